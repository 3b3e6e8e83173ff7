/** Mistakes in the program around the search. Each is shown by an error message or an experiment. */
import { compare } from '../../base/index.js';
import { expectedOutput, pathOf, type Input } from '../../problems/index.js';
import { CannotRun, textOf, withoutComments, type LanguageName } from '../../sandbox/index.js';
import { trickyCases } from '../../problems/numbers/inputs/cases.js';
import type { Mistake } from '../../problems/numbers/mistakes/variant.js';
import type { Tester, Trial } from '../tester.js';

type Slip = (failure: Trial, tester: Tester) => Promise<Mistake | false> | Mistake | false;

const SHORT_CASES = 6;
const SAMPLES = 5;
const TOO_DEEP = /^RecursionError|Maximum call stack size exceeded|java\.lang\.StackOverflowError/m;
const NO_SUCH_FILE =
  /(?:FileNotFoundError: .*?|ENOENT: .*?open )'([^'\n]{1,80})'|(?:FileNotFoundException|NoSuchFileException): (\S{1,80})/;
const OPENS_FILE =
  /^[^/\n]{0,200}?\b(?:freopen|fopen|ifstream)\b[^"\n]{0,40}"(?!input\.txt"|\/dev\/)([^"\n]{1,80})"/m;
/** For each language, how the newest state is taken from a queue, and how the oldest is. */
const QUEUE_ENDS: Partial<Record<LanguageName, (text: string) => string>> = {
  python: (text) =>
    text.replace(/\.pop\(\s*\)/g, /\bdeque\s*\(/.test(text) ? '.popleft()' : '.pop(0)'),
  javascript: (text) => text.replace(/\.pop\(\s*\)/g, '.shift()'),
  java: (text) => text.replace(/\.(poll|remove)Last\(/g, '.$1First('),
  cpp: (text) => text.replace(/\.back\(\s*\)/g, '.front()').replace(/\.pop_back\(/g, '.pop_front('),
};

/** Runs with different right answers, by which a slip is told from a coincidence. */
async function sample(failure: Trial, tester: Tester): Promise<Trial[]> {
  const trials = new Map([[failure.answers[0].expected, failure]]);
  for (const { cases } of trickyCases(tester.problem, tester.budget)) {
    const trial = trials.size < SAMPLES ? await tester.probe(cases) : undefined;
    if (trial && !trials.has(trial.answers[0].expected))
      trials.set(trial.answers[0].expected, trial);
  }
  return [...trials.values()];
}

async function alwaysTheSame(failure: Trial, tester: Tester): Promise<boolean> {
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

const ownFile: Slip = async (failure, tester) => {
  const said = NO_SUCH_FILE.exec(failure.run.stderr);
  if (said) return { kind: 'ownFile', move: said[1] ?? said[2] };
  const text = tester.runner.source ? textOf(tester.runner.source) : '';
  const opened = text.includes('ONLINE_JUDGE') ? null : OPENS_FILE.exec(text);
  return (
    opened !== null &&
    (await alwaysTheSame(failure, tester)) && { kind: 'ownFile', move: opened[1] }
  );
};

const absentLine: Slip = async ({ run, input, answers }, tester) =>
  run.ending === 'crashed' &&
  (await tester.accepts(answers, `${input}\n\n`)) &&
  !(await tester.accepts(answers, `${input}\n`)) && { kind: 'absentLine' };

const debugPrints: Slip = async (failure, tester) => {
  const holdsAnswer =
    (end: 'first' | 'last') =>
    ({ run, answers, passed }: Trial): boolean => {
      const words = run.stdout.match(/\S+/g) ?? [];
      const { length } = expectedOutput(answers).match(/\S+/g) ?? [];
      const kept = end === 'first' ? words.slice(0, length) : words.slice(-length);
      return (
        passed ||
        (run.ending === 'finished' &&
          words.length > length &&
          !tester.rejectionOf(answers, kept.join(' ')))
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
    !tester.problem.input.call &&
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

/** True if each case passes alone, one fails when it comes twice, and two that share no states pass. */
const forgetsToReset: Slip = async ({ cases, run }, tester) => {
  const passes = async (...some: Input[]): Promise<boolean> =>
    (await tester.probe(some))?.passed === true;
  if (run.ending === 'too-large' || cases.length === 1 || cases.length > SHORT_CASES) return false;
  for (const one of cases) if (!(await passes(one))) return false;
  if (await passes(cases[0], cases[0])) return false;
  const lengthOf = ({ answers: [right] }: Trial): bigint => pathOf(right)?.path.length ?? 1000n;
  const short = tester.singles
    .filter((one) => one.passed && lengthOf(one) > 0n)
    .reverse()
    .sort((a, b) => compare(lengthOf(a), lengthOf(b)))
    .slice(0, SHORT_CASES);
  for (const a of short)
    for (const b of short)
      if (a !== b && (await passes(a.cases[0], b.cases[0]))) return { kind: 'notReset' };
  return false;
};

/** The program is mended to take from the other end. If it then passes, that was the mistake. */
const wrongEnd: Slip = async (failure, tester) => {
  const { runner } = tester;
  const text = runner.source && QUEUE_ENDS[runner.source.language]?.(textOf(runner.source));
  const mended =
    runner.source && text && text !== textOf(runner.source) ? runner.withText?.(text) : undefined;
  if (mended === undefined) return false;
  try {
    await mended.prepare();
    for (const { answers, input } of await sample(failure, tester))
      if (!(await tester.accepts(answers, `${input}\n`, mended))) return false;
    return { kind: 'wrongEnd' };
  } catch (error) {
    if (error instanceof CannotRun) return false;
    throw error;
  } finally {
    mended.dispose();
  }
};

export async function slipIn(failure: Trial, tester: Tester): Promise<Mistake | undefined> {
  for (const slip of [
    tooDeep,
    ownFile,
    absentLine,
    debugPrints,
    silent,
    forgetsToReset,
    wrongEnd,
  ]) {
    const found = await slip(failure, tester);
    if (found) return found;
  }
  return undefined;
}
