/**
 * Slips in the code around the search, such as reading the wrong file or printing too much. Each is
 * shown by an error message, or by an experiment on the program.
 */
import { compare } from '../../base/index.js';
import { DEFAULT_SEED, expectedOutput, type Mistake, type Solved } from '../../problems/index.js';
import { withoutComments } from '../../sandbox/index.js';
import type { Tester, Trial } from '../tester.js';

type Slip = (failure: Trial, tester: Tester) => Promise<Mistake | false> | Mistake | false;

const SHORT_CASES = 6;
const SAMPLES = 5;
const TOO_DEEP = /^RecursionError|Maximum call stack size exceeded|java\.lang\.StackOverflowError/m;
const NO_SUCH_FILE =
  /(?:FileNotFoundError: .*?|ENOENT: .*?open )'([^'\n]{1,80})'|(?:FileNotFoundException|NoSuchFileException): (\S{1,80})/;

/** A few runs whose right answers all differ, by which a slip is told from a coincidence. */
async function sample(failure: Trial, tester: Tester): Promise<Trial[]> {
  const trials = new Map([[failure.solved[0].expected, failure]]);
  const add = (trial: Trial): void => {
    if (!trials.has(trial.solved[0].expected)) trials.set(trial.solved[0].expected, trial);
  };
  for (const trial of tester.singles) if (trials.size < SAMPLES) add(trial);
  for (const { solved } of tester.newTests(DEFAULT_SEED).tricky()) {
    if (trials.size >= SAMPLES || tester.isSpent) break;
    const trial = trials.has(solved[0].expected) ? undefined : await tester.probe(solved);
    if (trial) add(trial);
  }
  return [...trials.values()];
}

/** True if the program ends in the same way and prints the same, whatever the input. */
export async function alwaysTheSame(failure: Trial, tester: Tester): Promise<boolean> {
  const same = ({ run }: Trial): boolean =>
    run.ending === failure.run.ending && run.stdout === failure.run.stdout;
  return (
    [...tester.trials.values()].every(same) &&
    (await sample(failure, tester)).length > 1 &&
    [...tester.trials.values()].every(same)
  );
}

const tooDeep: Slip = ({ run }, { trials }) =>
  // Recursion that fails on every input has no way out, and a higher limit would not help.
  TOO_DEEP.test(run.stderr) &&
  [...trials.values()].some(({ passed }) => passed) && { kind: 'recursionLimit' };

const ownFile: Slip = ({ run }) => {
  const said = NO_SUCH_FILE.exec(run.stderr);
  return said !== null && { kind: 'ownFile', move: said[1] ?? said[2] };
};

const absentLine: Slip = async ({ run, input, solved }, tester) =>
  run.ending === 'crashed' &&
  (await tester.accepts(solved, `${input}\n\n`)) &&
  !(await tester.accepts(solved, `${input}\n`)) && { kind: 'absentLine' };

const debugPrints: Slip = async (failure, tester) => {
  const holdsAnswer =
    (end: 'first' | 'last') =>
    ({ run, solved, passed }: Trial): boolean => {
      const words = run.stdout.match(/\S+/g) ?? [];
      const { length } = expectedOutput(solved).match(/\S+/g) ?? [];
      const kept = end === 'first' ? words.slice(0, length) : words.slice(-length);
      return (
        passed ||
        (run.ending === 'finished' &&
          words.length > length &&
          !tester.check(solved, kept.join(' ')))
      );
    };
  const ends = (['first', 'last'] as const).filter((end) => holdsAnswer(end)(failure));
  const trials = ends.length > 0 ? await sample(failure, tester) : [];
  return (
    trials.length > 1 &&
    ends.some((end) => trials.every(holdsAnswer(end))) && { kind: 'debugPrints' }
  );
};

const silent: Slip = async (failure, tester) => {
  const { source } = tester.runner;
  const deaf =
    source !== undefined &&
    !tester.problem.signature &&
    !/\b(?:input|read|open|getchar|gets|fgets|fread|getline|scanf(?:_s)?|cin|stdin|Scanner|BufferedReader)\b|readFile|readline|System\.in/.test(
      withoutComments(source),
    );
  const mute = failure.run.stdout.trim() === '';
  return (
    failure.run.ending === 'finished' &&
    (mute || deaf) &&
    (await alwaysTheSame(failure, tester)) && { kind: mute ? 'printedNothing' : 'ignoresInput' }
  );
};

/**
 * True if each case passes alone, one fails when it comes twice, and yet some two different cases pass
 * together. The last shows that the program can read several cases at all.
 */
const forgetsToReset: Slip = async ({ solved, run }, tester) => {
  const passes = async (...cases: Solved[]): Promise<boolean> =>
    (await tester.probe(cases))?.passed === true;
  if (run.ending === 'too-large' || solved.length === 1 || solved.length > SHORT_CASES)
    return false;
  for (const one of solved) if (!(await passes(one))) return false;
  if (await passes(solved[0], solved[0])) return false;
  // Cases with small answers visit few states, so two of them are the likeliest not to overlap.
  const reach = ({ score }: Solved): number => Number(score) || Infinity;
  const short = tester.singles
    .flatMap((trial) => (trial.passed ? trial.solved : []))
    .reverse()
    .sort((a, b) => compare(reach(a), reach(b)))
    .slice(0, SHORT_CASES);
  for (const a of short)
    for (const b of short) if (a !== b && (await passes(a, b))) return { kind: 'notReset' };
  return false;
};

export async function slipIn(failure: Trial, tester: Tester): Promise<Mistake | undefined> {
  for (const slip of [tooDeep, ownFile, absentLine, debugPrints, silent, forgetsToReset]) {
    const found = await slip(failure, tester);
    if (found) return found;
  }
  return undefined;
}
