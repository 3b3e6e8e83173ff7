/** Builds an earlier commit of numhop, so that a benchmark can measure both in the same run. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../test/support/process.js';

/** Gives the path of that commit's `numhop`. The build is kept for the next run. */
export function builtAt(commit) {
  const folder = join(tmpdir(), `numhop-${commit}`);
  const numhop = join(folder, 'dist/numhop.cjs');
  if (existsSync(numhop)) return numhop;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const archive = join(folder, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, commit], { cwd: fromRoot('.') });
  execFileSync('tar', ['xf', archive], { cwd: folder });
  execFileSync('npm', ['ci', '--silent'], { cwd: folder, stdio: 'inherit' });
  return numhop;
}
