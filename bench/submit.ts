/** `npm run bench:submit`: what a member waits for a verdict. docs/benchmarks.md has the method. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromRoot, NUMHOP } from '../test/support/process.js';
import { start } from './drive.js';
import { builtAt } from './earlier-release.js';
import { figure, percentile, printMachine, printTable } from './report.js';

const EARLIER_COMMIT = 'c39bde6';
const ROUNDS = 3;
const RUSH = { users: 100, withinMs: 60_000 };
const GUILD = '2200000000000000002';
const FIRST_USER = 7_000_000_000_000_000_000n;
const ONLY = process.argv.slice(2);

const modelProgram = (extension) =>
  readFileSync(fromRoot(`content/solutions/boj-1697.${extension}`), 'utf8');
const JAVA = { name: 'Right, Java', file: 'Main.java', text: modelProgram('java') };
const PYTHON = { name: 'Right, Python', file: 'a.py', text: modelProgram('py') };
const CPP = { name: 'Right, C++', file: 'a.cpp', text: modelProgram('cpp') };
const ENDLESS = { name: 'Endless loop, Python', file: 'a.py', text: 'while True:\n    pass\n' };
const VERDICT = /Accepted|Wrong answer|Time limit/;

let users = 0n;

/** Starts a bot, and gives a function that submits a program for 1697 as a new user. */
async function startBot(numhop, workers) {
  const bot = await start([numhop, 'bot'], 'Registered', {
    SUBMIT_GUILD_IDS: 'all',
    WORKERS: workers,
  });
  const submit = ({ file, text }) =>
    bot.discord.ask('submit', '1697', {
      user: `${FIRST_USER + users++}`,
      guild: GUILD,
      file: bot.discord.upload(file, text),
    });
  // The first submission waits for the sandbox to test itself, which happens once at start-up.
  await submit(CPP);
  return { submit, stop: bot.stop };
}

async function compareWithEarlier() {
  const bots = [await startBot(builtAt(EARLIER_COMMIT), '1'), await startBot(NUMHOP, '1')];
  const rows = [];
  // The endless loop goes last, since the search for its cause goes on after its verdict.
  for (const program of [CPP, JAVA, PYTHON, ENDLESS]) {
    const replies = bots.map(() => []);
    for (let round = 0; round < (program === ENDLESS ? 1 : ROUNDS); round++)
      for (const [at, bot] of bots.entries()) replies[at].push(await bot.submit(program));
    const [earlier, now] = replies.map((all) => {
      for (const { content } of all)
        assert.match(content, program === ENDLESS ? /Time limit/ : /Accepted/);
      const { ms, content } = all.toSorted((a, b) => a.ms - b.ms)[all.length >> 1];
      return { seconds: ms / 1000, cases: /([\d,]+) cases/.exec(content)?.[1] ?? '-' };
    });
    const ratio = now.seconds / earlier.seconds;
    rows.push([
      program.name,
      ...[figure(now.seconds), now.cases, figure(earlier.seconds), earlier.cases, figure(ratio)],
    ]);
  }
  for (const bot of bots) bot.stop();
  printTable(['Program', 'Seconds', 'Cases', `At ${EARLIER_COMMIT}`, 'Cases', 'Ratio'], rows);
}

/** Of ten programs, five are Java, three Python and two C++. Three are wrong, and one never ends. */
async function rush() {
  const wrong = (program) => ({
    ...program,
    text: program.text.replace(/\* 2|2 \*/, (doubling) => doubling.replace('2', '3')),
  });
  const mix = [
    JAVA,
    PYTHON,
    CPP,
    wrong(JAVA),
    PYTHON,
    JAVA,
    wrong(CPP),
    JAVA,
    ENDLESS,
    wrong(JAVA),
  ];
  const bot = await startBot(NUMHOP, '2');
  const replies = await Promise.all(
    Array.from({ length: RUSH.users }, async (_, at) => {
      await sleep((at * RUSH.withinMs) / RUSH.users);
      return bot.submit(mix[at % mix.length]);
    }),
  );
  bot.stop();
  const waits = replies.filter(({ content }) => VERDICT.test(content)).map(({ ms }) => ms / 1000);
  printTable(
    ['Sent within a minute', 'Verdicts', 'Median wait, s', 'Longest wait, s'],
    [[RUSH.users, waits.length, figure(percentile(waits, 0.5)), figure(percentile(waits, 1))]],
  );
}

printMachine();
if (ONLY.length === 0 || ONLY.includes('compare')) await compareWithEarlier();
if (ONLY.length === 0 || ONLY.includes('rush')) await rush();
process.exit();
