import { mistakeReply } from '../dispatch/request.js';
import { EXIT, Fatal } from '../exit.js';
import { DEFAULT_CASE_COUNT, DEFAULT_SEED } from '../judging/cases.js';
import type { Locale } from '../locale.js';
import { readPuzzleName } from '../puzzles/lookup.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { plain } from '../reply/markup.js';
import { MISSING_PROGRAM } from '../reply/wording/stress.js';
import { badFlagValue } from '../reply/wording/terminal.js';
import { attempt, UserError } from '../user-error.js';
import type { Arguments } from './arguments.js';

export interface StressOptions {
  readonly puzzle: Puzzle;
  readonly program: readonly string[];
  readonly count: number;
  readonly seed: number;
  readonly timeoutMs: number;
  readonly locale: Locale;
}

const NUMBER_FLAGS = {
  cases: { low: 1, high: 100_000, usual: DEFAULT_CASE_COUNT, example: '500' },
  seed: { low: 0, high: 2 ** 32 - 1, usual: DEFAULT_SEED, example: '7' },
  // The floor catches `--timeout 2`, typed for two seconds.
  timeout: { low: 20, high: 600_000, usual: 2000, example: '500 (ms), --timeout 2s' },
};

function milliseconds(text: string): string {
  const seconds = /^([\d.]+)s$/.exec(text);
  return seconds ? `${Math.round(Number(seconds[1]) * 1000)}` : text.replace(/ms$/, '');
}

export function readStressOptions({ words, rest, flags, locale }: Arguments): StressOptions {
  const number = (flag: keyof typeof NUMBER_FLAGS): number => {
    const { low, high, usual, example } = NUMBER_FLAGS[flag];
    const typed = flags.get(flag) ?? `${usual}`;
    const text = flag === 'timeout' ? milliseconds(typed) : typed;
    if (/^\d+$/.test(text) && +text >= low && +text <= high) return +text;
    throw new Fatal(badFlagValue(flag, low, high, example)[locale], EXIT.badInput);
  };
  if (!rest[0]) throw new Fatal(MISSING_PROGRAM[locale], EXIT.badInput);
  const puzzle = attempt(() => readPuzzleName(words.join(' ')));
  if (puzzle instanceof UserError) {
    const { text } = mistakeReply(puzzle, 'numhop stress atob -- ./a.out', locale);
    throw new Fatal(plain(text), EXIT.badInput);
  }
  const [count, seed, timeoutMs] = [number('cases'), number('seed'), number('timeout')];
  return { puzzle, program: rest, count, seed, timeoutMs, locale };
}
