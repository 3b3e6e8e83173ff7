/** What the parts of `npm run bench` share: a stopwatch, a scratch folder and a C++ compiler. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Bench } from 'tinybench';
import { fromRoot } from '../test/support/process.js';

export const folder = mkdtempSync(join(tmpdir(), 'numhop-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** The median milliseconds of `work`, and what it returns. */
export function time(work, iterations = 1) {
  let value;
  const bench = new Bench({ time: 300, iterations, warmup: false, throws: true });
  const [task] = bench.add('', () => void (value = work()), { async: false }).runSync();
  return { ms: task.result.latency.p50, value };
}

/** Compiles `bench/NAME.cpp`, and gives the program's path. Undefined if there is no compiler. */
export function compiled(name) {
  const program = join(folder, name);
  const args = ['-O2', '-std=c++17', '-o', program, fromRoot(`bench/${name}.cpp`)];
  if (spawnSync(process.env.CXX ?? 'c++', args).status === 0) return program;
  console.log('No C++ compiler works here, so C++ is skipped.\n');
  return undefined;
}
