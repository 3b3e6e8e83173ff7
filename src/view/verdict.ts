/** A judge's report on a program, as plain data with its sentences. */
import {
  inputOf,
  type Mistake,
  type Pattern,
  type Report,
  type Tester,
  type Trial,
} from '../judge/index.js';
import { expectedOutput, isPuzzle, writeCaseInline } from '../problems/index.js';
import { writeSolveLine } from '../rules/index.js';
import { faultText, mistakeWords } from './fault.js';
import type { Wording } from './messages/wording.js';
import { oneLine, printable } from './render.js';
import { clip, joined, type Text } from './text.js';

export type VerdictName =
  | 'accepted'
  | 'wrong-answer'
  | 'time-limit'
  | 'memory-limit'
  | 'output-limit'
  | 'runtime-error'
  | 'compile-error'
  | 'not-judged';

const BY_ENDING = {
  finished: 'wrong-answer',
  crashed: 'runtime-error',
  'timed-out': 'time-limit',
  'too-large': 'memory-limit',
  flooded: 'output-limit',
} as const;
const LONGEST_SECTION = 1000;

export interface Verdict {
  readonly name: VerdictName;
  readonly cases: number;
  /** Of the failing run, or else the most of any. */
  readonly ms: number;
  readonly megabytes: number;
  /** What went wrong, or for an accepted program any warnings. */
  readonly remarks: readonly Text[];
  readonly mistakes: readonly Mistake[];
  readonly observation?: Text;
  /** The compiler's or the program's own messages. */
  readonly errors?: string;
  readonly failure?: {
    readonly input: string;
    readonly output: string;
    readonly expected: string;
    readonly shrunk: boolean;
  };
  /** The input of the slowest run that passed. */
  readonly slowest?: string;
  /** What `/explain` takes to show the failing case. */
  readonly explainLine?: string;
}

export function verdictWithoutRuns(name: VerdictName, remarks: Text[], errors?: string): Verdict {
  return { name, cases: 0, ms: 0, megabytes: 0, remarks, mistakes: [], errors };
}

function whatWentWrong(
  { run, rejection, cases, answers }: Trial,
  tester: Tester,
  wording: Wording,
): Text[] {
  const { stress, verdicts } = wording.say;
  const { limits } = tester;
  if (rejection) {
    const { caseNumber, output } = rejection.answered.question;
    const missing =
      (run.stdout.match(/\S+/g) ?? []).length <= (caseNumber - 1) * output.parts.length;
    const why = stress.wrongAnswer(faultText(rejection, wording));
    if (cases.length === 1) return [why];
    return missing
      ? [stress.wrongAnswer(verdicts.missingCase(caseNumber, cases.length))]
      : [why, verdicts.whichCase(caseNumber, cases.length)];
  }
  const how = {
    'timed-out': stress.timedOut(Math.round(limits.ms), limits.statedMs),
    'too-large':
      run.megabytes > limits.megabytes
        ? stress.tooMuchMemory(Math.ceil(run.megabytes), limits.megabytes)
        : stress.refusedMemory(limits.megabytes),
    flooded: stress.flooded,
    crashed: stress.crashed(run.how),
    finished: '',
  }[run.ending];
  return run.ending !== 'flooded' && !tester.rejectionOf(answers, run.stdout)
    ? [how, stress.rightButUnfinished]
    : [how];
}

/** A stack trace's lines inside Node or Java would bury the one in the user's own program. */
function withoutRuntimeFrames(errors: string): string {
  return errors
    .split('\n')
    .filter((line) => !/^\s+at (?:[^(]*\()?(?:node:|java\.base\/)|^Node\.js v/.test(line))
    .join('\n');
}

function patternText(pattern: Pattern, { say }: Wording): Text {
  return (say.patterns[pattern.kind] as (one: Pattern) => Text)(pattern);
}

export function verdictOf(report: Report, tester: Tester, wording: Wording): Verdict {
  const { done, failure, unchecked, cutShort, mistakes = [], patterns = [] } = report;
  const { stress } = wording.say;
  const { problem, limits } = tester;
  if (done === 0) return verdictWithoutRuns('not-judged', [wording.say.cases.none]);
  if (failure) {
    const { run, input, answers, rejection } = failure;
    const blamed = rejection?.answered ?? answers[0];
    const short = (text: string): string =>
      clip(text.trimEnd(), LONGEST_SECTION).replaceAll('\r\n', '\n');
    return {
      name: BY_ENDING[run.ending],
      cases: done,
      ms: Math.round(run.ms),
      megabytes: Math.ceil(run.megabytes),
      remarks: whatWentWrong(failure, tester, wording),
      mistakes: mistakes.map(({ kind, move, instead }) => ({ kind, move, instead })),
      observation:
        patterns.length > 0
          ? joined(
              patterns.map((one) => patternText(one, wording)),
              ' ',
            )
          : undefined,
      errors: short(withoutRuntimeFrames(run.stderr)) || undefined,
      failure: {
        input,
        output: short(run.stdout),
        expected: short(expectedOutput(answers)),
        shrunk: report.shrunk === true,
      },
      explainLine: isPuzzle(problem)
        ? `${problem.id} ${writeCaseInline(problem, inputOf(blamed))}`
        : writeSolveLine(blamed.question.task),
    };
  }
  const passed = [...tester.trials.values()].filter((trial) => trial.passed);
  const slowest = passed.reduce<Trial | undefined>(
    (a, b) => (a && a.run.ms >= b.run.ms ? a : b),
    undefined,
  );
  const ms = Math.round(slowest?.run.ms ?? 0);
  return {
    name: 'accepted',
    cases: done - Number(unchecked !== undefined),
    ms,
    megabytes: Math.ceil(passed.reduce((most, { run }) => Math.max(most, run.megabytes), 0)),
    slowest: slowest && clip(oneLine(slowest.input), 60),
    mistakes: [],
    remarks: [
      ...(ms > limits.warnMs ? [stress.nearLimit(ms, limits.statedMs)] : []),
      ...(unchecked ? [stress.slowOnLargest(unchecked.cases.length, limits.statedMs)] : []),
      ...(cutShort ? [stress.cutShort] : []),
    ],
  };
}

/** The likely cause, or else what was observed. */
export function causeLines(
  { mistakes, observation }: Pick<Verdict, 'mistakes' | 'observation'>,
  wording: Wording,
): Text[] {
  const { stress } = wording.say;
  const named = mistakes
    .map((one) => mistakeWords(one, wording))
    .map(([, cause, remedy], at) =>
      at > 0 ? stress.orElse(cause) : stress.likelyCause(cause, remedy),
    );
  return observation ? [stress.observed(observation)] : named;
}

/** The texts to show of a failure, under their headings. */
export function sectionsOf(
  { failure, errors }: Verdict,
  {
    say: {
      stress: { sections, nothing },
    },
  }: Wording,
): [Text, string][] {
  const all: [Text, string | undefined][] = [
    [sections.input, failure && clip(failure.input, LONGEST_SECTION)],
    [sections.output, failure?.output],
    [sections.errors, errors],
    [sections.expected, failure?.expected],
  ];
  return all.flatMap(([heading, text]): [Text, string][] =>
    text === undefined ? [] : [[heading, printable(text) || nothing]],
  );
}
