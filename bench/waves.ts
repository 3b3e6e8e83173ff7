/** The largest grid and graph problems beside plain C++. Part of `npm run bench`. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Budget } from '../src/base/index.js';
import { catalogueRef, expectedOutput, waveProblemOf } from '../src/problems/index.js';
import { Chance } from '../src/problems/wave/chance.js';
import { NUMHOP } from '../test/support/process.js';
import { figure, percentile, printTable } from './report.js';
import { compiled, folder, time } from './timing.js';

const LIMITS = { timeMs: 60_000, memoryBytes: 256 * 2 ** 20 };
const SEARCH_ROUNDS = 5;
const COMMAND_ROUNDS = 11;
const SIDE = 1000;

/** A full-size board with so many walls in a hundred cells. Both corners are free of walls. */
function board({ first, wall, between }, percentWalls) {
  const chance = new Chance(1);
  const rows = Array.from({ length: SIDE }, () =>
    Array.from({ length: SIDE }, () => (chance.percent(percentWalls) ? wall : 0)),
  );
  rows[0].fill(0, 0, 9)[0] = first;
  rows[SIDE - 1].fill(0, -9);
  return `${SIDE} ${SIDE}\n${rows.map((row) => row.join(between)).join('\n')}\n`;
}

/** Five graphs of the largest size. Each edge joins an odd node to an even one, so no search ends early. */
function bipartiteGraphs() {
  const chance = new Chance(1);
  const edge = () => `${2 * chance.between(1, 10_000) - 1} ${2 * chance.between(1, 10_000)}\n`;
  const graph = () => `20000 200000\n${Array.from({ length: 200_000 }, edge).join('')}`;
  return `5\n${Array.from({ length: 5 }, graph).join('')}`;
}

const TOMATOES = { first: 1, wall: -1, between: ' ' };
const MAZE = { first: 0, wall: 1, between: '' };
const WORKLOADS = [
  ['7576', 'no walls', () => board(TOMATOES, 0)],
  ['7576', '20% walls', () => board(TOMATOES, 20)],
  ['2206', 'no walls', () => board(MAZE, 0)],
  ['2206', '20% walls', () => board(MAZE, 20)],
  ['1707', '5 graphs', bipartiteGraphs],
];

/** Runs a program with a file as its standard input, as `program < file` does. */
function runOn(file, program, ...args) {
  const input = openSync(file, 'r');
  const began = performance.now();
  const output = execFileSync(program, args, { stdio: [input], cwd: folder, env: {} });
  const ms = performance.now() - began;
  closeSync(input);
  return { ms, value: `${output}`.trim() };
}

/** The two take turns, so that a noisy spell hits both alike. They must give the same answer. */
function race(rounds, ours, cpp) {
  const pairs = Array.from({ length: rounds }, () => [ours(), cpp()]);
  for (const [one, other] of pairs) assert.equal(one.value, other.value);
  const [oursMs, cppMs] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side].ms),
      0.5,
    ),
  );
  return [oursMs, cppMs, oursMs / cppMs].map(figure);
}

export function measureWaves() {
  const cpp = compiled('waves');
  if (cpp === undefined) return;
  const file = join(folder, 'input.txt');
  const rows = WORKLOADS.map(([number, name, make]) => {
    const text = make();
    writeFileSync(file, text);
    const problem = waveProblemOf(catalogueRef(`boj-${number}`));
    const cases = problem.read(text);
    const search = race(
      SEARCH_ROUNDS,
      () => time(() => expectedOutput(problem.solve(cases, new Budget(LIMITS)))),
      () => {
        const [ms, value] = runOn(file, cpp, number, 'search').value.split(';');
        return { ms: Number(ms), value };
      },
    );
    const command = race(
      COMMAND_ROUNDS,
      () => runOn(file, process.execPath, NUMHOP, 'judge', number),
      () => runOn(file, cpp, number),
    );
    return [`${number}, ${name}`, ...search, ...command];
  });
  printTable(['Workload', 'Search', 'C++', 'Ratio', '`numhop judge`', 'C++', 'Ratio'], rows);
}
