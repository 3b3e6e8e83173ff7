/** `npm run bench:load`: the built bot beside a bare one. docs/benchmarks.md has the method. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { PUZZLES } from '../src/problems/catalogue.js';
import { fromRoot, NUMHOP } from '../test/support/process.js';
import { awaited, flood, paced, start, summary } from './drive.js';
import {
  BIG_SERVER,
  filledStore,
  fillHomework,
  member,
  PROBLEMS_SET,
  WEEKS_SET,
} from './filled-store.js';
import { figure, printMachine, printTable } from './report.js';
import { soak } from './soak.js';
import { dslrCases } from './workloads.js';

const WARM_UP = 10_000;
const TIMED = 30_000;
const TOTAL = 100_000;
const RATE = 200;
const SECONDS = 32;
/** Long enough that the first five searches, which arrive together, do not make the p99. */
const HEAVY_SECONDS = 60;
const PRESSES = 100;
const ENDLESS_LOOPS = 6;
const PATIENCE_MS = 60_000;
/** With one worker, these fill its slot and its queue. */
const HEAVY_USERS = 5;
const HEAVY = '1 10^15 using (x*x+1)%(10^15+37), (3x+7)%(10^15+37)';
const LARGE = '0 10^9 using +1 if x*x>=0';

const DSLR = dslrCases(550).map((pair) => pair.join(' '));
/** One for each user who floods. */
const COSTLY = [
  ['judge', `1697 ${'- '.repeat(15)}${'-'.repeat(5960)}`],
  ['check', `9 9 using x, ${Array(68).fill('digits(x^999)').join('+')} =${' 9'.repeat(2500)}`],
  ['solve', `0 1000000 using ${Array(16).fill('+1').join(', ')}`],
  ...Array(12).fill(['judge', `9019 ${DSLR.length} ${DSLR.join(' ')}`]),
];

const runs = {};

async function besideHeavy({ discord, askNext, memory }) {
  let going = true;
  const replies = [];
  const users = Array.from({ length: HEAVY_USERS }, async () => {
    while (going) replies.push(await awaited(discord.ask('solve', HEAVY), PATIENCE_MS));
  });
  runs['numhop, heavy slots full'] = {
    ...(await paced(RATE, HEAVY_SECONDS, askNext)),
    ...(await memory()),
  };
  going = false;
  await Promise.all(users);
  runs['- the heavy searches'] = summary(replies, HEAVY_SECONDS);
}

async function besideCostly({ discord, memory }) {
  const trivial = [
    ['calc', '10'],
    ['judge', 'boj-1697 5 17'],
  ];
  const [others, flooders] = await Promise.all([
    paced(RATE, SECONDS, (index) => awaited(discord.ask(...trivial[index % 2]))),
    paced(COSTLY.length, SECONDS, (index) => {
      const user = index % COSTLY.length;
      return awaited(discord.ask(...COSTLY[user], { user: member(user) }), PATIENCE_MS);
    }),
  ]);
  runs['numhop, costly messages'] = { ...others, ...(await memory()) };
  runs['- the costly messages'] = flooders;
}

/** Each player makes the four moves that solve the challenge, so one press in four is a result. */
async function besidePlay({ discord, memory }) {
  const who = (index) => ({ user: member(index), guild: BIG_SERVER });
  const card = await discord.ask('challenge', 'atob 2 162', who(9999));
  const moves = ['x*2', 'x*2', 'x*10+1', 'x*2'];
  const players = (PRESSES * SECONDS) / moves.length;
  const boards = [];
  while (boards.length < players)
    boards.push(await discord.press(card, 'Play', who(boards.length)));
  const press = async (index) => {
    const player = Math.floor(index / (PRESSES * moves.length)) * PRESSES + (index % PRESSES);
    const move = moves[Math.floor(index / PRESSES) % moves.length];

    return (boards[player] = await awaited(discord.press(boards[player], move, who(player))));
  };

  const [calcs, presses, leaderboards] = await Promise.all([
    paced(RATE, SECONDS, (index) =>
      awaited(discord.ask('calc', `${1 + ((index * 7919) % 99_999)}`)),
    ),
    paced(PRESSES, SECONDS, press),
    paced(1, SECONDS, (index) =>
      awaited(discord.ask('leaderboard', index % 2 ? 'all' : 'week', who(index))),
    ),
  ]);
  const solved = boards.filter((board) => board?.content.includes('Solved!'));
  assert.equal(solved.length, players);
  runs['numhop, people playing'] = { ...calcs, ...(await memory()) };
  runs['- the presses'] = presses;
  runs['- the leaderboards'] = leaderboards;
}

/** Each is asked twice a second, by members and then by an organiser, who also gets the export. */
async function besideHomework({ discord }, url) {
  const who = (index, permissions = '0') => ({
    user: member(index),
    guild: BIG_SERVER,
    permissions,
  });
  const problems = PUZZLES.filter(({ id }) => id.startsWith('boj')).slice(0, PROBLEMS_SET);
  const list = problems.map(({ id }) => id).join(', ');
  for (let week = 1; week <= WEEKS_SET; week++)
    await discord.ask('assign', `Week ${week}: ${list} by tomorrow`, who(0, '32'));
  await fillHomework(url);
  for (const [name, input, expected, permissions] of [
    ['leaderboard', '', /#1/],
    ['progress', '', /✅/],
    ['progress', 'term', /80\/100/],
    ['progress', '', /✅/, '32'],
  ]) {
    const ask = async (index) => ({
      ...(await discord.ask(name, input, who(index, permissions))),
      secret: false,
    });
    assert.match((await ask(0)).content, expected);
    const label = `/${name} ${input}`.trim() + (permissions ? ' by an organiser' : '');
    runs[`numhop, ${label}`] = await paced(2, 10, ask);
  }
}

/** Enough of them to keep the judge busy for the whole run. */
async function besideEndlessLoops({ discord, askNext, memory }) {
  const submit = (index) =>
    discord.ask('submit', '1697', {
      user: member(index),
      guild: BIG_SERVER,
      file: discord.upload('a.py', 'while 1: pass'),
    });
  const verdicts = Array.from({ length: ENDLESS_LOOPS }, (_, index) => submit(index));
  runs['numhop, endless loops queued'] = {
    ...(await paced(RATE, SECONDS, askNext)),
    ...(await memory()),
  };
  for (const { content } of await Promise.all(verdicts))
    assert.match(content, /Time limit exceeded/);
}

printMachine();
await soak();
if (process.argv.includes('--soak')) process.exit();

const DATABASE_URL = await filledStore();
const bare = await start([fromRoot('bench/bare-bot.js')], 'Ready');
await flood(bare, WARM_UP);
runs['bare bot, flat out'] = await flood(bare, TIMED);
runs['bare bot'] = { ...(await paced(RATE, SECONDS, bare.askNext)), ...(await bare.memory()) };
bare.stop();

const numhop = await start([NUMHOP, 'bot'], 'Registered', {
  DATABASE_URL,
  SUBMIT_GUILD_IDS: BIG_SERVER,
});
const early = await flood(numhop, WARM_UP);
runs['numhop, flat out'] = await flood(numhop, TIMED);
const late = await flood(numhop, TOTAL - WARM_UP - TIMED);
await besidePlay(numhop);
await besideHomework(numhop, DATABASE_URL);
await besideEndlessLoops(numhop);
await besideHeavy(numhop);
await besideCostly(numhop);

await sleep(3000);
const idle = await numhop.memory();
await awaited(numhop.discord.ask('solve', LARGE), PATIENCE_MS);
const afterSearch = await numhop.memory();
await sleep(3000);
const rested = await numhop.memory();

const COLUMNS = {
  rate: 'Answers/s',
  p50: 'p50 ms',
  p99: 'p99 ms',
  lost: 'Lost',
  late: 'Late',
  deferred: 'Deferred',
  rss: 'Resident MiB',
};
printTable(
  ['Run', ...Object.values(COLUMNS)],
  Object.entries(runs).map(([run, row]) => [
    run,
    ...Object.keys(COLUMNS).map((key) => figure(row[key])),
  ]),
);
console.log(
  `Heap MiB after ${WARM_UP} users and after ${TOTAL}: ${figure(early.heap)}, ${figure(late.heap)}.`,
  `Lost in those floods: ${early.lost + late.lost}.`,
);
const resident = [idle, afterSearch, rested].map(({ rss }) => figure(rss));
console.log(
  `Resident MiB before a search that fills its budget, just after, and 3 s later: ${resident.join(', ')}`,
);
process.exit();
