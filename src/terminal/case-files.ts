import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Budget, type Limits } from '../base/index.js';
import { DEFAULT_CASE_COUNT, expectedOutput, problemOf, someTests } from '../problems/index.js';
import { MESSAGES, saying, type Reply } from '../view/index.js';
import type { CaseOptions } from './stress/options.js';

/** `numhop cases --out`: a pair of files for each case, numbered so that they sort. */
export function writeCaseFiles(
  { ref, count = DEFAULT_CASE_COUNT, seed, locale }: CaseOptions,
  folder: string,
  limits: Limits,
): Reply {
  const say = MESSAGES[locale];
  const budget = new Budget({ ...limits, timeMs: Infinity });
  let written = 0;
  let older: number;
  try {
    mkdirSync(folder, { recursive: true });
    for (const { input, solved } of someTests(
      problemOf(ref),
      { count, seed, aimed: true },
      budget,
    )) {
      const name = join(folder, `${++written}`.padStart(`${count}`.length, '0'));
      writeFileSync(`${name}.in`, `${input}\n`);
      writeFileSync(`${name}.out`, `${expectedOutput(solved)}\n`);
    }
    older = readdirSync(folder).filter((name) => name.endsWith('.in')).length - written;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    return saying('error', say.terminal.cannotWrite(folder, code));
  }
  return written > 0
    ? saying(
        'ok',
        say.cases.written(written, folder),
        ...(older > 0 ? [say.cases.older(older)] : []),
      )
    : saying('limit', say.cases.none);
}
