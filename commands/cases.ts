import type { SolvingCommand } from '../src/app/index.js';
import { unlessLimit } from '../src/base/index.js';
import { DEFAULT_CASE_COUNT, DEFAULT_SEED, solvedCases } from '../src/judge/index.js';
import {
  expectedOutput,
  numberProblemOf,
  readProblemRef,
  suggestLines,
  type ProblemRef,
} from '../src/problems/index.js';
import { casesDraft, type SolvedCase } from '../src/view/index.js';

/** A random case with a longer output would only bury the others in the file. */
const LONGEST_RANDOM_OUTPUT = 10_000;
/** Where each case is a large search, the random ones end after a second or two. */
const MOST_TICKS = 300e6;

export const cases: SolvingCommand<{ ref: ProblemRef; count?: number; seed?: number }> = {
  name: 'cases',
  group: 'debug',
  example: 'atob',
  exampleFor: ({ id }) => id,
  parse: (text) => ({ ref: readProblemRef(text) }),
  run({ ref, count = DEFAULT_CASE_COUNT, seed = DEFAULT_SEED }, context) {
    const { budget } = context;
    const puzzle = numberProblemOf(ref);
    const solved: SolvedCase[] = [];
    const gather = (): void => {
      for (const { answers, ...test } of solvedCases(puzzle, { count, seed }, () => budget)) {
        const expected = expectedOutput(answers);
        if (test.shows || expected.length <= LONGEST_RANDOM_OUTPUT)
          solved.push({ ...test, expected });
        if (!test.shows && solved.some(({ shows }) => shows) && budget.ticks > MOST_TICKS) return;
      }
    };
    unlessLimit(gather);
    return casesDraft(puzzle, solved, context);
  },
  suggest: (text, locale) => suggestLines(text, locale, () => ''),
};
