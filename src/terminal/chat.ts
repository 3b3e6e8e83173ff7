import { createInterface } from 'node:readline';
import { EXIT } from '../base/index.js';
import { MESSAGES, plain } from '../view/index.js';
import { pipedLines, typedLines } from './lines.js';
import { format } from './output.js';
import type { Session } from './session.js';

const HISTORY_LINES = 500;

/** Whole lines that start with what has been typed. */
function complete(line: string, { commands, locale }: Session): string[] {
  const [, slash, name, input] = /^(\/?)(\S*)(?: (.*))?$/.exec(line) ?? [];
  const command = commands.find((candidate) => candidate.name === name);
  let lines = commands.map((candidate) => `${candidate.name} `);
  if (command !== undefined && input !== undefined) {
    const inputs = command.suggest?.(input, locale).map(({ value }) => value) ?? [command.example];
    lines = inputs.map((value) => `${name} ${value}`);
  }
  return lines.map((whole) => slash + whole).filter((whole) => whole.startsWith(line));
}

/** Waits for the reader, so that a slow one does not fill the memory. False once it has gone. */
function print(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

/** A prompt on a terminal, and plain line by line on a pipe. Gives the exit code. */
export async function chat(session: Session): Promise<number> {
  const { json, locale } = session;
  // The prompt goes to stderr, which keeps stdout to the replies.
  const keyboard = process.stdin.isTTY
    ? createInterface({
        input: process.stdin,
        output: process.stderr,
        prompt: 'numhop> ',
        historySize: HISTORY_LINES,
        crlfDelay: Infinity,
        completer: (line: string): [string[], string] => [complete(line, session), line],
      })
    : undefined;
  let open = true;
  keyboard?.on('close', () => (open = false));
  const lines = keyboard
    ? typedLines(keyboard, (line) => session.startsCommand(line))
    : pipedLines(process.stdin.setEncoding('utf8'));

  if (keyboard) console.error(plain(MESSAGES[locale].terminal.greeting));
  for (;;) {
    if (open) keyboard?.prompt();
    const { done, value } = await lines.next();
    if (done) return value ? EXIT.ok : EXIT.badInput;
    if (value.trim() === '') continue;
    const leaves = keyboard && /^\/?(exit|quit)$/.test(value.trim());
    if (
      leaves ||
      !(await print(format(await session.replyTo(value), session) + (json ? '' : '\n')))
    )
      break;
  }
  keyboard?.close();
  return EXIT.ok;
}
