/** `npm run bench:posts`: 2,000 daily posts that are due at once, with two processes on one store. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Store } from '../src/store/store.js';
import { scheduleAll } from '../test/support/databases.js';
import { fromRoot, NUMHOP, startNode } from '../test/support/process.js';
import { BOT_TOKEN, StandIn } from '../test/support/stand-in.js';
import { figure, printMachine } from './report.js';

const SERVERS = 2000;
const folder = mkdtempSync(join(tmpdir(), 'numhop-bench-'));
const path = join(folder, 'numhop.db');
const store = new Store({ path }, fromRoot('dist/sqlite.cjs'));
const discord = await StandIn.start();
await store.use(() => Promise.resolve());
const bots = [0, 1].map((id) =>
  startNode([NUMHOP, 'bot'], {
    env: {
      DISCORD_TOKEN: BOT_TOKEN,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: `file:${path}`,
      SHARD_COUNT: '2',
      SHARD_IDS: `${id}`,
    },
  }),
);
process.on('exit', () => {
  for (const { child } of bots) child.kill('SIGKILL');
  rmSync(folder, { recursive: true });
});
await Promise.all(bots.map((bot) => bot.logged('Invite')));
const began = Date.now();
await scheduleAll(
  store,
  (discord.servers = Array.from({ length: SERVERS }, (_, at) => `${at + 1}`)),
);
while (discord.channelMessages.length < SERVERS && Date.now() - began < 180_000) await sleep(100);
const { times, messages } = discord.channels;
const busiest = Math.max(
  ...times.map((from) => times.filter((time) => time >= from && time < from + 1000).length),
);
printMachine();
console.log(
  `${messages.length} posts to ${new Set(messages.map(({ channel }) => channel)).size} servers in ${figure((Date.now() - began) / 1000)} s. The busiest second had ${busiest} requests.`,
);
process.exit();
