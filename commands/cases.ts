import type { SolvingCommand } from '../src/app/index.js';
import { unlessLimit } from '../src/base/index.js';
import {
  DEFAULT_CASE_COUNT,
  DEFAULT_SEED,
  expectedOutput,
  isNumberRef,
  problemOf,
  readProblemRef,
  someTests,
  suggestLines,
  type ProblemRef,
  type SolvedTest,
} from '../src/problems/index.js';
import { casesDraft } from '../src/view/index.js';

/** A random case that is longer would only bury the others in the file. */
const LONGEST_RANDOM_CASE = 10_000;
/** The largest boards take megabytes each, which no message can carry. */
const LONGEST_TRICKY_INPUT = 50_000;
/** Where each case is a large search, the random ones end after a second or two. */
const MOST_TICKS = 300e6;

export const cases: SolvingCommand<{ ref: ProblemRef; count?: number; seed?: number }> = {
  name: 'cases',
  group: 'debug',
  takesProblem: true,
  example: 'atob',
  exampleFor: ({ id }) => id,
  parse: (text, saved) => ({ ref: readProblemRef(text, saved) }),
  run({ ref, count = DEFAULT_CASE_COUNT, seed = DEFAULT_SEED }, context) {
    const { budget } = context;
    const problem = problemOf(ref);
    const tests: SolvedTest[] = [];
    let tooLarge = 0;
    const gather = (): void => {
      for (const test of someTests(problem, { count, seed }, budget)) {
        const length = test.input.length + expectedOutput(test.solved).length;
        if (test.shows && test.input.length > LONGEST_TRICKY_INPUT && !isNumberRef(ref)) tooLarge++;
        else if (test.shows || length <= LONGEST_RANDOM_CASE) tests.push(test);
        if (!test.shows && tests.some(({ shows }) => shows) && budget.ticks > MOST_TICKS) return;
      }
    };
    unlessLimit(gather);
    const savedName = ref.kind === 'saved' ? ref.name : undefined;
    return casesDraft(problem, { tests, tooLarge, savedName }, context);
  },
  suggest: (text, locale) => suggestLines(text, locale, () => ''),
};
