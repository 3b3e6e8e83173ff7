/** Reads a long input in the terminal: from standard input, or from a file. */
import { fstatSync, readFileSync, statSync } from 'node:fs';
import { decode, MAX_JUDGE_INPUT_BYTES, type Locale } from '../base/index.js';
import { MESSAGES } from '../view/index.js';
import { badInput } from './arguments.js';

const STDIN = 0;

function refuseIfOver(bytes: number, mostBytes: number, locale: Locale): void {
  if (bytes > mostBytes)
    throw badInput(MESSAGES[locale].terminal.tooMuchInput(mostBytes / 2 ** 20));
}

/** Whether stdin is a file or a shell's pipe. An empty one is then a mistake, and not a lack of input. */
export function isRedirected(): boolean {
  const stdin = fstatSync(STDIN);
  return stdin.isFile() || stdin.isFIFO();
}

/** All of standard input. It is empty if that is the keyboard. */
export async function readStdin(mostBytes: number, locale: Locale): Promise<string> {
  const stdin = fstatSync(STDIN);
  if (stdin.isFile()) {
    // A file's size is known, so one that is too large is refused unread, and any other is read in one go.
    refuseIfOver(stdin.size, mostBytes, locale);
    return decode(readFileSync(STDIN));
  }
  if (process.stdin.isTTY) return '';
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    refuseIfOver(bytes, mostBytes, locale);
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}

/** The text of the file that a word names. Undefined if the word is not meant as a file's name. */
export function readNamedFile(word: string, locale: Locale): string | undefined {
  try {
    const stats = statSync(word);
    if (!stats.isFile()) return undefined;
    refuseIfOver(stats.size, MAX_JUDGE_INPUT_BYTES, locale);
    return decode(readFileSync(word));
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    if (syscall === 'stat' && !/\.(txt|in|csv|map)$/i.test(word)) return undefined;
    throw badInput(MESSAGES[locale].stress.cannotRead(word, code ?? ''));
  }
}
