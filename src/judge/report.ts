/** Turns the runs that were made into a verdict. */
import { expectedOutput, type Problem, type Solved } from '../problems/index.js';
import type { Execution } from '../sandbox/index.js';
import { reportedCrash } from './causes/crashes.js';
import type { Tester, Trial } from './tester.js';
import type { TestResult } from './testing.js';
import { verdictWithoutRuns, type Verdict, type VerdictName } from './verdict.js';

const LONGEST_BOARD = 300;
const NAME_BY_ENDING: Record<Execution['ending'], VerdictName> = {
  finished: 'wrong-answer',
  crashed: 'runtime-error',
  'timed-out': 'time-limit',
  'too-large': 'memory-limit',
  flooded: 'output-limit',
};
/** An output may be megabytes long. A verdict keeps this many characters from each of its ends. */
const KEPT_AT_EACH_END = 500;

function shortened(whole: string): string {
  const text = whole.trimEnd();
  const short =
    text.length <= 2 * KEPT_AT_EACH_END
      ? text
      : `${text.slice(0, KEPT_AT_EACH_END)}...${text.slice(-KEPT_AT_EACH_END)}`;
  return short.replaceAll('\r\n', '\n');
}

/** A stack trace's lines inside Node or Java would bury the line in the student's own program. */
function withoutRuntimeFrames(errors: string): string {
  return errors
    .split('\n')
    .filter((line) => !/^\s+at (?:[^(]*\()?(?:node:|java\.base\/)|^Node\.js v/.test(line))
    .join('\n');
}

/** A board is shown only if it is small enough to be followed by hand, and adds something to the input. */
function boardOf(problem: Problem, { input }: Solved, text: string): string | undefined {
  const board = problem.asBoard?.(input);
  return board && board.length <= LONGEST_BOARD && !text.includes(board) ? board : undefined;
}

export function failedVerdict(
  { input, solved, run, wrong }: Trial,
  cases: number,
  shrunk: boolean,
  tester: Tester,
): Verdict {
  const caseNumber = wrong?.caseNumber ?? 1;
  // The error output of Python, Java and JavaScript names the line, so the first verdict can have it.
  const symptom = reportedCrash(run, tester.runner.source);
  return {
    ...verdictWithoutRuns(NAME_BY_ENDING[run.ending]),
    cases,
    symptom,
    line: symptom?.line,
    ms: Math.round(run.ms),
    megabytes: Math.ceil(run.megabytes),
    limits: tester.limits,
    errors: shortened(withoutRuntimeFrames(run.stderr)) || undefined,
    failure: {
      input,
      board: boardOf(tester.problem, solved[caseNumber - 1], input),
      output: shortened(run.stdout),
      expected: shortened(expectedOutput(solved)),
      shrunk,
      caseCount: solved.length,
      caseNumber,
      fault: wrong?.fault,
      how: run.how,
      printedRightAnswer: !wrong && run.ending !== 'flooded' && !tester.check(solved, run.stdout),
      explainLine: tester.problem.lineFor(solved[caseNumber - 1]),
    },
  };
}

export function acceptedVerdict({ done, unchecked }: TestResult, tester: Tester): Verdict {
  const measured = [...tester.trials.values()].filter(({ passed, run }) => passed && !run.shared);
  const slowest = measured.reduce((a, b) => (b.run.ms > a.run.ms ? b : a));
  return {
    ...verdictWithoutRuns('accepted'),
    cases: done,
    ms: Math.round(slowest.run.ms),
    megabytes: Math.ceil(measured.reduce((most, { run }) => Math.max(most, run.megabytes), 0)),
    limits: tester.limits,
    slowestInput: shortened(slowest.input),
    uncheckedCases: unchecked?.solved.length,
  };
}
