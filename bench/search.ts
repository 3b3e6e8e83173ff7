/** `npm run bench`: the search core beside its peers. docs/benchmarks.md has the method. */
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Bench } from 'tinybench';
import { readSolveLine } from '../src/input/solve-line.js';
import { puzzleById } from '../src/puzzles/catalogue.js';
import { replay, solve } from '../src/rules/task.js';
import { Budget } from '../src/search/budget.js';
import { acceptedOutput } from '../src/terminal/submission.js';
import { fromRoot, NUMHOP } from '../test/support/process.js';
import { NPM_PEERS, PEERS } from './peers.js';
import { figure, percentile, printMachine, printTable, printTargets } from './report.js';
import { dslrCases, WORKLOADS } from './workloads.js';

const DEFAULT_LIMITS = { timeMs: 5000, memoryBytes: 256 * 2 ** 20 };
const ROUNDS = 5;
const DSLR_CASES = 10_000;
const folder = mkdtempSync(join(tmpdir(), 'numhop-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** The median milliseconds of `work`, and what it returns. */
function time(work, iterations = 1) {
  let value;
  const bench = new Bench({ time: 300, iterations, warmup: false, throws: true });
  const [task] = bench.add('', () => void (value = work()), { async: false }).runSync();
  return { ms: task.result.latency.p50, value };
}

function compileBaseline() {
  const program = join(folder, 'baseline');
  const { status } = spawnSync(process.env.CXX ?? 'c++', [
    '-O2',
    '-std=c++17',
    '-o',
    program,
    fromRoot('bench/baseline.cpp'),
  ]);
  if (status !== 0) return void console.log('No C++ compiler works here, so C++ is skipped.\n');
  return (id, start, goal) => {
    const [value, ms] = `${execFileSync(program, [id, start, goal])}`.split(' ').map(Number);
    return { value, ms };
  };
}

/** Takes turns with the C++ program, so that a noisy spell on the machine hits both. */
function race(work, rival) {
  const before = performance.now();
  const moves = work();
  const first = performance.now() - before;
  const rounds = Array.from({ length: ROUNDS }, () => [time(work), rival?.()]);
  for (const result of rounds.flat()) if (result) assert.equal(result.value, moves);
  const median = (side) =>
    percentile(
      rounds.map((round) => round[side]?.ms),
      0.5,
    );
  return { moves, first, ours: median(0), cpp: median(1) };
}

function measureCore({ id, line, start, goal }, baseline) {
  let budget, result;
  const run = (options) => () => {
    result = solve(readSolveLine(line), (budget = new Budget(DEFAULT_LIMITS)), options);
    assert.equal(result.kind, 'found');
    return result.cost;
  };
  const raced = race(run({}), goal && baseline && (() => baseline(id, start, goal)));
  const bytesPerState = budget.usedBytes / result.states;
  const counting = time(run({ countWays: true }), 3).ms;
  const task = readSolveLine(line);
  assert.equal([...replay(task, result.moves)].at(-1), task.goal);
  assert.ok(result.ways > 0n);
  return { id, ...raced, counting, states: result.states, bytesPerState, peers: {} };
}

function measureDslr(baseline) {
  const input = [DSLR_CASES, ...dslrCases(DSLR_CASES).map((pair) => pair.join(' '))].join('\n');
  const submission = { puzzle: puzzleById('boj-9019'), input };
  const letters = () => acceptedOutput(submission, DEFAULT_LIMITS, 'en').length - DSLR_CASES;
  return {
    id: 'DSLR',
    ...race(letters, baseline && (() => baseline('DSLR', 0, DSLR_CASES))),
    peers: {},
  };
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
  console.log(`numhop calc 10: ${figure(ours)} ms. node -e 0: ${figure(bare)} ms.\n`);
  return ours / bare;
}

printMachine();
const startUp = measureStartUp();
const baseline = compileBaseline();
const rows = [
  ...WORKLOADS.map((workload) => measureCore(workload, baseline)),
  measureDslr(baseline),
];

// The peers come last: their garbage would slow whatever ran after them.
for (const [index, workload] of WORKLOADS.entries()) {
  for (const [name, prepare] of workload.next ? Object.entries(PEERS) : []) {
    const { ms, value } = time(prepare(workload));
    assert.equal(value, rows[index].moves, `${name} disagrees on ${workload.id}`);
    rows[index].peers[name] = ms;
  }
}

printTable(
  [
    'Workload',
    'Moves',
    'States',
    'numhop',
    'first solve',
    'with ways',
    'C++',
    ...Object.keys(PEERS),
  ],
  rows.map(({ id, moves, states, ours, first, counting, cpp, peers }) => [
    id,
    ...[moves, states].map((count) => count?.toLocaleString('en-US') ?? '-'),
    ...[ours, first, counting, cpp, ...Object.keys(PEERS).map((name) => peers[name])].map(figure),
  ]),
);

const { A, B, C, D, F, DSLR } = Object.fromEntries(rows.map((row) => [row.id, row]));
const overPeers = ({ peers, ours }) => Math.min(...NPM_PEERS.map((name) => peers[name])) / ours;
printTargets([
  ['A: speed over the fastest npm peer', overPeers(A), 'at least', 30],
  ['B: speed over C++', B.cpp / B.ours, 'at least', 10],
  ['C: speed over the fastest npm peer', overPeers(C), 'at least', 30],
  ['C: time over C++', C.ours / C.cpp, 'at most', 2],
  ['D: time over C++', D.ours / D.cpp, 'at most', 3],
  ['F: time over C++', F.ours / F.cpp, 'at most', 2],
  ['F: bytes a state', F.bytesPerState, 'at most', 20],
  ['DSLR: time over C++', DSLR.ours / DSLR.cpp, 'at most', 2],
  ['Start-up: time over `node -e 0`', startUp, 'at most', 4],
]);
