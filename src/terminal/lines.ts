/** The lines of a chat, from a keyboard or a pipe. */
import { on } from 'node:events';
import type { Interface } from 'node:readline';
import { MAX_INPUT_CHARACTERS, SYSTEM_CLOCK, within } from '../base/index.js';

/**
 * We keep this much of a long line: enough that the command still sees that it is too long, and
 * says so.
 */
const KEPT_CHARACTERS = 2 * MAX_INPUT_CHARACTERS;
/**
 * After this many characters without a line break, we take the input to be endless, like /dev/zero.
 */
const ENDLESS_CHARACTERS = 2 ** 27;
/** Nobody types two lines within this time. */
const PASTE_MS = 30;

/**
 * The lines of a pipe. One that is too long is cut short and given at once. At the end it returns
 * false if a line was endless.
 */
export async function* pipedLines(chunks: AsyncIterable<string>): AsyncGenerator<string, boolean> {
  let line = '';
  let length = 0;
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split(/[\r\n]/).entries()) {
      if (index > 0 && length <= KEPT_CHARACTERS) yield line;
      if (index > 0) {
        line = '';
        length = 0;
      }
      const wasShort = length <= KEPT_CHARACTERS;
      length += piece.length;
      if (wasShort) line += piece;
      if (wasShort && length > KEPT_CHARACTERS) yield line.slice(0, KEPT_CHARACTERS);
    }
    if (length > ENDLESS_CHARACTERS) return false;
  }
  if (length <= KEPT_CHARACTERS) yield line;
  return true;
}

/** Lines that are pasted together are one command, unless each starts one of its own. */
export async function* typedLines(
  keyboard: Interface,
  startsCommand: (line: string) => boolean,
): AsyncGenerator<string, boolean> {
  const events = on(keyboard, 'line', { close: ['close'] }) as AsyncIterator<[string], undefined>;
  let next = events.next();
  for (let first = await next; !first.done; first = await next) {
    let [command] = first.value;
    for (next = events.next(); ; next = events.next()) {
      const soon = await within(SYSTEM_CLOCK, PASTE_MS, next);
      // The last line of a paste often has no line break, and waits for Enter.
      const more =
        soon ?? (keyboard.line !== '' && !startsCommand(keyboard.line) ? await next : undefined);
      if (more === undefined || more.done || startsCommand(more.value[0])) break;
      command += `\n${more.value[0]}`;
    }
    yield command;
  }
  return true;
}
