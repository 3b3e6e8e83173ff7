/** A verdict as the terminal prints it. */
import type { Verdict } from '../../judge/index.js';
import {
  causeLabel,
  causeLines,
  observationText,
  plain,
  remarksOf,
  sectionsOf,
  type Text,
  type Wording,
} from '../../view/index.js';

export function sectionLines(verdict: Verdict, wording: Wording): Text[] {
  return sectionsOf(verdict, wording).map(([heading, text]) => [
    heading,
    '\n',
    text.replace(/^/gm, '  '),
  ]);
}

/** The fields of `--json`, for `stress` and for each file of `grade`. */
export function verdictJson(verdict: Verdict, wording: Wording): Record<string, unknown> {
  const { name, cases, ms, megabytes, failure, errors, line, change } = verdict;
  const observation = observationText(verdict, wording);
  const cause = causeLabel(verdict, wording);
  return {
    verdict: name,
    cases,
    ms,
    megabytes,
    input: failure?.input,
    output: failure?.output,
    expected: failure?.expected,
    stderr: errors,
    line: line?.number,
    change: change?.lines.map(({ sign, number, text }) => `${sign}${number} ${text}`).join('\n'),
    cause: cause && plain(cause),
    observation: observation && plain(observation),
    text: plain(...remarksOf(verdict, wording), ...causeLines(verdict, wording)),
  };
}

/** Rewrites the progress line, or clears it. */
export function showProgress(status: Text = ''): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${plain(status)}`);
}

/** Makes a signal end numhop in the ordinary way, so that its programs and files go with it. */
export function exitOnSignals(): void {
  const numbers = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };
  for (const [signal, number] of Object.entries(numbers))
    process.on(signal, () => process.exit(128 + number));
}
