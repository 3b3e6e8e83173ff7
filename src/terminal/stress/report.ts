import type { Report, Tester, Trial } from '../../judge/index.js';
import { expectedOutput } from '../../puzzles/index.js';
import {
  clip,
  faultText,
  fit,
  mistakeWords,
  oneLine,
  plain,
  printable,
  quote,
  solutionDraft,
  type Context,
  type Text,
} from '../../view/index.js';
import { format } from '../output.js';

const LONGEST_SECTION = 1000;

function whatWentWrong(
  { run, rejection, cases }: Trial,
  { limits }: Tester,
  context: Context,
): Text[] {
  const { stress, verdicts } = context.say;
  if (rejection) {
    const { caseNumber, output } = rejection.answered.question;
    const missing =
      (run.stdout.match(/\S+/g) ?? []).length <= (caseNumber - 1) * output.parts.length;
    const why = stress.wrongAnswer(faultText(rejection, context));
    if (cases.length === 1) return [why];
    return missing
      ? [stress.wrongAnswer(verdicts.missingCase(caseNumber, cases.length))]
      : [why, verdicts.whichCase(caseNumber, cases.length)];
  }
  if (run.ending === 'timed-out') return [stress.timedOut(limits.ms)];
  if (run.ending === 'too-large')
    return [stress.tooMuchMemory(Math.ceil(run.megabytes), limits.megabytes)];
  return [run.ending === 'flooded' ? stress.flooded : stress.crashed(run.how)];
}

export function failureReport(
  { trial, causes }: NonNullable<Report['failure']>,
  tester: Tester,
  context: Context,
): string {
  const { input, answers, run, rejection } = trial;
  const { stress } = context.say;
  const { sections, nothing } = stress;
  const words =
    typeof causes === 'string' ? [] : causes.slice(0, 3).map((one) => mistakeWords(one, context));
  const section = (name: keyof typeof sections, text: string): Text => {
    const shown = printable(clip(text.trimEnd(), LONGEST_SECTION).replaceAll('\r\n', '\n'));
    return [sections[name], '\n', (shown || nothing).replace(/^/gm, '  ')];
  };
  const lines = [
    ...whatWentWrong(trial, tester, context),
    ...(typeof causes === 'string'
      ? [stress[causes]]
      : words.map(([, cause, remedy], at) =>
          at ? stress.orElse(cause) : stress.likelyCause(cause, remedy),
        )),
    section('input', input),
    section('output', run.stdout),
    ...(run.stderr.trim() === '' ? [] : [section('errors', run.stderr)]),
    section('expected', expectedOutput(answers)),
  ];
  const solution = fit(solutionDraft([rejection?.answered ?? answers[0]], context), context.locale);
  return `${plain(...lines)}\n\n${format(solution, { json: false, locale: context.locale })}`;
}

export function usageReport({ trials }: Tester, { say: { stress } }: Context): Text[] {
  const all = [...trials.values()];
  const slowest = all.reduce((a, b) => (b.run.ms > a.run.ms ? b : a));
  const peak = all.reduce((most, { run }) => Math.max(most, run.megabytes), 0);
  return [
    stress.slowest(Math.round(slowest.run.ms), quote(oneLine(slowest.input))),
    ...(peak > 0 ? [stress.peakMemory(Math.ceil(peak))] : []),
  ];
}
