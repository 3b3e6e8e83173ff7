/** Replies as a terminal prints them. */
import { EXIT, type Locale } from '../base/index.js';
import { markdown, MESSAGES, plain, type Reply } from '../view/index.js';

export const TERMINAL_FILE_BYTES = 64 * 2 ** 20;
/** On a screen, a file this long would scroll the answer away. */
const MOST_LINES_ON_SCREEN = 12;
const SCREEN_COLUMNS = 200;

export interface Style {
  readonly json: boolean;
  readonly locale: Locale;
}

function glimpse(content: string, locale: Locale): string {
  const lines = content.trimEnd().split('\n');
  const shown = lines
    .slice(0, MOST_LINES_ON_SCREEN)
    .map((line) => (line.length > SCREEN_COLUMNS ? `${line.slice(0, SCREEN_COLUMNS)}...` : line));
  const whole = shown.join('\n') === content.trimEnd();
  return whole
    ? content
    : `${plain(...shown, MESSAGES[locale].terminal.restOfFile(lines.length - shown.length))}\n`;
}

export function format(
  { status, facts, lines, files: all, rows = [] }: Reply,
  { json, locale }: Style,
  onScreen = process.stdout.isTTY,
): string {
  const files = all.flatMap(({ name, content }) =>
    typeof content === 'string' ? { name, content } : [],
  );
  const actions = rows.flatMap((row) => row.actions.map(({ label }) => label));
  if (json) {
    const attached =
      files.length > 0 ? files.map(({ name, content }) => ({ name, text: content })) : undefined;
    return `${JSON.stringify({ status, ...facts, text: markdown(...lines), files: attached, actions: actions.length > 0 ? actions : undefined })}\n`;
  }
  const choices =
    actions.length > 0
      ? [
          ...actions.map((label, at) => `  [${at + 1}] ${label}`),
          MESSAGES[locale].terminal.howToPress,
        ]
      : [];
  const message = `${plain(...lines, ...choices)}\n`;
  const printed = files.map(
    (file) => `--- ${file.name} ---\n${onScreen ? glimpse(file.content, locale) : file.content}`,
  );
  // On a screen the message comes last, where the eye is.
  return (onScreen ? [...printed, message] : [message, ...printed]).join('\n');
}

/** Prints the reply to a single command, and gives the exit code. */
export function finish(reply: Reply, style: Style): number {
  const { status, failed } = reply;
  (status === 'error' && !style.json ? process.stderr : process.stdout).write(format(reply, style));
  if (status === 'error' && !failed) return EXIT.badInput;
  return status === 'limit' || failed ? EXIT.failed : EXIT.ok;
}
