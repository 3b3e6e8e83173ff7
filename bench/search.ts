/** `npm run bench`: the search core beside its peers. docs/benchmarks.md has the method. */
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';

import { Budget } from '../src/base/budget.js';
import { breadthFirst } from '../src/engine/methods/search.js';
import { solve } from '../src/engine/planner.js';
import { afterRun } from '../src/engine/replay.js';
import { withSpace } from '../src/engine/space.js';
import { catalogueRef } from '../src/problems/index.js';
import { readSolveLine } from '../src/rules/line/solve-line.js';
import { acceptedOutput } from '../src/terminal/piped-judge.js';
import { NUMHOP } from '../test/support/process.js';
import { ENGINE_LINES } from './lines.js';
import { measureMazes } from './maze.js';
import { PEERS } from './peers.js';
import { measureReading } from './reading.js';
import { figure, percentile, printMachine, printTable } from './report.js';
import { compiled, folder, time } from './timing.js';
import { measureWaves } from './waves.js';
import { dslrCases, WORKLOADS } from './workloads.js';

const DEFAULT_LIMITS = { timeMs: 5000, memoryBytes: 256 * 2 ** 20 };
const ROUNDS = 5;
const DSLR_CASES = 10_000;

function compileBaseline() {
  const program = compiled('baseline');
  if (program === undefined) return undefined;
  return (id, start, goal) => {
    const [value, ms] = `${execFileSync(program, [id, start, goal])}`.split(' ').map(Number);
    return { value, ms };
  };
}

/** Takes turns with the C++ program, so that a noisy spell on the machine hits all alike. */
function race(works, rival) {
  const before = performance.now();
  const moves = works[0]();
  const first = performance.now() - before;
  const rounds = Array.from({ length: ROUNDS }, () => [
    rival?.(),
    ...works.map((work) => time(work)),
  ]);
  for (const result of rounds.flat()) if (result) assert.equal(result.value, moves);
  const [cpp, withWays, pathOnly] = [0, 1, 2].map((side) =>
    percentile(
      rounds.map((round) => round[side]?.ms),
      0.5,
    ),
  );
  return { moves, first, withWays, pathOnly, cpp };
}

/** The 8-puzzle's deepest level, which is what the C++ prints for I. */
const DEEPEST_TILES = 31;

function measureCore({ id, line, start, goal, states }, baseline, solver = solve) {
  let budget;
  let result;
  const run = (withWays) => () => {
    result = solver(readSolveLine(line), (budget = new Budget(DEFAULT_LIMITS)), withWays);
    assert.equal(result.kind, states ? 'unreachable' : 'found');
    if (states) assert.equal(budget.states, states);
    else if (withWays) assert.ok(result.ways > 0n);
    return states ? DEEPEST_TILES : Number(result.cost);
  };
  const raced = race(
    [run(true), run(false)],
    goal && baseline && (() => baseline(id[0], start, goal)),
  );
  const task = readSolveLine(line);
  const end = [...(result.path?.runs() ?? [])].reduce(
    (state, one) => afterRun(task, state, one, budget),
    task.start,
  );
  if (!states) assert.deepEqual(end, task.goal);
  return { id, ...raced, states: budget.states, mebibytes: budget.usedBytes / 2 ** 20, peers: {} };
}

/** Leaves the arithmetic out, to show what a thin search costs where it does not apply. */
const searching = (task, budget, withWays) =>
  withSpace(task, budget, (space) => breadthFirst(task, space, budget, withWays));

function measureDslr(baseline) {
  const input = [DSLR_CASES, ...dslrCases(DSLR_CASES).map((pair) => pair.join(' '))].join('\n');
  const submission = { ref: catalogueRef('boj-9019'), input };
  const letters = () => acceptedOutput(submission, DEFAULT_LIMITS, 'en').length - DSLR_CASES;
  return {
    id: 'DSLR',
    ...race([letters], baseline && (() => baseline('DSLR', 0, DSLR_CASES))),
    peers: {},
  };
}

/** The whole of `numhop solve`, in a new process, so that nothing is compiled or warm. */
function measureLines() {
  const rows = ENGINE_LINES.map(([line, expected, method]) => {
    const times = Array.from({ length: 3 }, () => {
      const before = performance.now();
      const { stdout } = spawnSync(process.execPath, [NUMHOP, '--json', 'solve', line], {
        cwd: folder,
        env: {},
      });
      const reply = JSON.parse(stdout);
      assert.deepEqual([reply.answer, reply.method], [expected, method]);
      return performance.now() - before;
    });
    return [`\`${line}\``, method, figure(percentile(times, 0.5))];
  });
  printTable(['Line', 'Method', 'Whole command'], rows);
}

/** The time of `numhop calc 10` over that of `node -e 0`, in a bare environment. */
function measureStartUp() {
  const once = (...args) => {
    const before = performance.now();
    execFileSync(process.execPath, args, { cwd: folder, env: {} });
    return performance.now() - before;
  };
  const pairs = Array.from({ length: 31 }, () => [once(NUMHOP, 'calc', '10'), once('-e', '0')]);
  const [ours, bare] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side]),
      0.5,
    ),
  );
  console.log(
    `numhop calc 10: ${figure(ours)} ms. node -e 0: ${figure(bare)} ms. Ratio: ${figure(ours / bare)}.\n`,
  );
}

// `npm run bench -- C J` measures only those workloads, and no peers. The other parts have names:
// `npm run bench -- start reading mazes waves lines DSLR`.
const only = process.argv.slice(2);
const wanted = (id) => only.length === 0 || only.includes(id[0]) || only.includes(id);
printMachine();
if (wanted('start')) measureStartUp();
if (wanted('reading')) measureReading();
if (wanted('mazes')) measureMazes();
if (wanted('waves')) measureWaves();
if (wanted('lines')) measureLines();
const baseline = compileBaseline();
const rows = [
  ...WORKLOADS.filter(({ id }) => wanted(id)).map((workload) => measureCore(workload, baseline)),
  ...(wanted('D')
    ? [measureCore({ ...WORKLOADS[3], id: 'D, searched' }, baseline, searching)]
    : []),
  ...(only.length === 0 || only.includes('DSLR') ? [measureDslr(baseline)] : []),
];

// The peers come last: their garbage would slow whatever ran after them.
for (const [index, workload] of only.length === 0 ? WORKLOADS.entries() : []) {
  for (const [name, prepare] of workload.next ? Object.entries(PEERS) : []) {
    const { ms, value } = time(prepare(workload));
    assert.equal(value, rows[index].moves, `${name} disagrees on ${workload.id}`);
    rows[index].peers[name] = ms;
  }
}

const count = (value) => value?.toLocaleString('en-US') ?? '-';
const ratio = (ours, cpp) => (ours && cpp ? figure(ours / cpp) : '-');
printTable(
  [
    'Workload',
    'With ways',
    'over C++',
    'Path only',
    'over C++',
    'C++',
    'First solve',
    'Moves',
    'States',
    'MiB',
  ],
  rows.map(({ id, withWays, pathOnly, cpp, first, moves, states, mebibytes }) => [
    id,
    figure(withWays),
    ratio(withWays, cpp),
    figure(pathOnly),
    ratio(pathOnly, cpp),
    figure(cpp),
    figure(first),
    count(moves),
    count(states),
    figure(mebibytes),
  ]),
);
const compared = rows.filter(({ peers }) => Object.keys(peers).length > 0);
printTable(
  ['Workload', ...Object.keys(PEERS)],
  compared.map(({ id, peers }) => [id, ...Object.values(peers).map(figure)]),
);
