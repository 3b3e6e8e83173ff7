import type { SelfTest } from '../sandbox/index.js';
import type { Wording } from './messages/wording.js';
import { quote, t, type Text } from './text.js';

/** The sandbox's report on itself, for the terminal and the log. */
export function selfTestLines(
  { safe, guards, languages }: SelfTest,
  { say: { sandbox } }: Wording,
): Text[] {
  const line = ({ name, failure }: { name: string; failure?: string }): Text =>
    failure === undefined
      ? `${name.padEnd(12)} ${sandbox.holds}`
      : t`${name.padEnd(12)} ${sandbox.fails} ${quote(failure, 200)}`;
  const failed = guards.find(({ failure }) => failure !== undefined)?.name;
  return [
    ...[...guards, ...languages].map(line),
    safe ? sandbox.safe : sandbox.unsafe,
    ...(failed
      ? [sandbox.advice[failed === 'bubblewrap' || failed === 'start' ? failed : 'other']]
      : []),
    ...(languages.some(({ failure }) => failure !== undefined) ? [sandbox.advice.language] : []),
  ];
}
