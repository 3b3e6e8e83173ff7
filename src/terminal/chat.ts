import { createInterface } from 'node:readline';
import { GREETING } from '../reply/wording/terminal.js';
import { format, replyTo } from './session.js';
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

/** A prompt on a terminal, and plain line by line on a pipe. */
export async function chat(session: Session): Promise<void> {
  const { json, locale } = session;
  const interactive = process.stdin.isTTY === true;
  // The prompt goes to stderr, which keeps stdout to the replies.
  const lines = createInterface({
    input: process.stdin,
    output: interactive ? process.stderr : undefined,
    prompt: 'numhop> ',
    historySize: HISTORY_LINES,
    crlfDelay: Infinity,
    completer: (line: string): [string[], string] => [complete(line, session), line],
  });
  let open = true;
  lines.on('close', () => (open = false));
  const prompt = (): void => (interactive && open ? lines.prompt() : undefined);

  if (interactive) console.error(GREETING[locale]);
  prompt();
  for await (const line of lines) {
    if (interactive && /^\/?(exit|quit)$/.test(line.trim())) break;
    if (line.trim() !== '') {
      process.stdout.write(format(await replyTo(line, session), json) + (json ? '' : '\n'));
    }
    prompt();
  }
  lines.close();
}
