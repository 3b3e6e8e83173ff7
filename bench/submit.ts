/** `npm run bench:submit`: what a member waits for a verdict. docs/benchmarks.md has the method. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Budget } from '../src/base/budget.js';
import { DEFAULT_SEED } from '../src/problems/numbers/inputs/cases.js';
import { examine } from '../src/judge/judge-program.js';
import { limitsFor } from '../src/judge/limits.js';
import { Tester } from '../src/judge/tester.js';
import { puzzleById } from '../src/problems/catalogue.js';
import { LocalRunner } from '../src/sandbox/local-runner.js';
import { fromRoot, NUMHOP } from '../test/support/process.js';
import { start } from './drive.js';
import { filledStore } from './filled-store.js';
import { figure, printMachine, printTable } from './report.js';

const WHO = { user: '7000000000000000001', guild: '2200000000000000002' };
const PROGRAMS = [
  ['cpp', 'a.cpp', readFileSync(fromRoot('bench/solutions/boj-1697.cpp'), 'utf8')],
  ['python', 'a.py', readFileSync(fromRoot('bench/others/boj-1697.py'), 'utf8')],
  ['java', 'Main.java', readFileSync(fromRoot('bench/others/Main.java'), 'utf8')],
];

/** Compiles and runs the first cases with no sandbox. The time that numhop takes to make them is left out. */
async function unconfined(source, count) {
  const puzzle = puzzleById('boj-1697');
  const budget = new Budget({ timeMs: 5000, memoryBytes: 2 ** 28 });
  const runner = new LocalRunner(source, puzzle.input);
  const began = performance.now();
  await runner.prepare();
  const compiledMs = performance.now() - began;
  const tester = new Tester(puzzle, runner, limitsFor(puzzle, source.language), budget);
  await examine(tester, { seed: DEFAULT_SEED, count }, budget, () => undefined);
  runner.dispose();
  return compiledMs + tester.runningMs;
}

printMachine();
const bot = await start([NUMHOP, 'bot'], 'Registered', {
  SUBMIT_GUILD_IDS: 'all',
  DATABASE_URL: await filledStore(1),
});
const submit = (name, text) =>
  bot.discord.ask('submit', '1697', { ...WHO, file: bot.discord.upload(name, text) });
// The first waits for the sandbox's test of itself.
await submit('a.py', 'print(');
const rows = [];
for (const [language, name, text] of PROGRAMS) {
  const { ms, content } = await submit(name, text);
  assert.match(content, /Accepted/);
  const count = Number(/([\d,]+) cases/.exec(content)[1].replace(',', ''));
  const plainMs = await unconfined({ language, bytes: Buffer.from(text) }, count);
  rows.push([language, count, ...[ms / 1000, plainMs / 1000, ms / plainMs].map(figure)]);
}
printTable(['Language', 'Cases', 'Seconds to the verdict', 'Unconfined', 'Ratio'], rows);
process.exit();
