/** A long run of mixed commands, to show that the bot's memory stays level. Part of `npm run bench:load`. */
import assert from 'node:assert/strict';
import { NUMHOP } from '../test/support/process.js';
import { awaited, start } from './drive.js';
import { figure, printTable } from './report.js';

const COMMANDS = Number(process.env.SOAK_COMMANDS ?? 5000);
const READINGS = 5;
const PATIENCE_MS = 60_000;
/** docs/operating.md allows the idle bot's memory and this much for its one worker. */
const SOLVE_MEMORY_MB = 256;

const WITH_PICTURE = [
  (n) => ['explain', `calc ${n}`],
  (n) => ['explain', `13549 ${n % 50} ${60 + (n % 40)}`],
  (n) => ['map', `${1 + (n % 90)} using *2, /3, +7 in 0..99`],
  (n) => ['map', `14867 3 ${4 + (n % 20)}`],
];
const WITHOUT_PICTURE = [
  (n) => ['calc', `${n}`],
  (n) => ['atob', `${n} ${(n * 20 + 1) * 4}`],
  (n) => ['judge', `1697 ${n % 100} ${n}`],
  (n) => ['solve', `1 ${n} using +1, *3`],
  () => ['problem', '1697'],
];

/** Every fifth command draws a picture. */
function commandAt(index) {
  const makers = index % 5 === 0 ? WITH_PICTURE : WITHOUT_PICTURE;
  return makers[Math.floor(index / 5) % makers.length](2 + ((index * 7919) % 997));
}

export async function soak() {
  const bot = await start([NUMHOP, 'bot'], 'Registered', { SOLVE_MEMORY_MB: `${SOLVE_MEMORY_MB}` });
  const idle = (await bot.memory()).rss;
  const rows = [[0, 0, idle]];
  let pictures = 0;
  for (let index = 0; index < COMMANDS; index++) {
    const reply = await awaited(bot.discord.ask(...commandAt(index)), PATIENCE_MS);
    pictures += reply.files.filter(({ name }) => name.endsWith('.png')).length;
    if ((index + 1) % (COMMANDS / READINGS) === 0)
      rows.push([index + 1, pictures, (await bot.memory()).rss]);
  }
  bot.stop();
  printTable(
    ['Soak: commands', 'Pictures', 'Resident MiB'],
    rows.map((row) => row.map(figure)),
  );
  assert.equal(pictures, COMMANDS / 5);
  for (const [, , resident] of rows) assert.ok(resident <= idle + SOLVE_MEMORY_MB);
}
