import { distance } from 'fastest-levenshtein';
import {
  attempt,
  keystrokes,
  MAX_INPUT_CHARACTERS,
  tidy,
  UserError,
  type Locale,
} from '../base/index.js';
import { listingById, type SavedRef } from '../problems/index.js';
import type { Reply } from '../view/index.js';
import type { Command, CommandBase } from './command.js';
import { errorReply } from './error-reply.js';

const LONGEST_NAME = 32;
const KOREAN_NAMES = new Map([['도움말', 'help']]);

/**
 * Finds a command by its name, even one that was typed with the Korean keyboard switched on.
 * @throws UserError
 */
export function findCommand<T extends CommandBase>(commands: readonly T[], name: string): T {
  const bare = name.slice(0, LONGEST_NAME).replace(/^\//, '');
  const typed = KOREAN_NAMES.get(bare) ?? keystrokes(bare).toLowerCase();
  const command = commands.find((candidate) => candidate.name === typed);
  if (command !== undefined) return command;
  const near = commands.filter((candidate) => distance(candidate.name, typed) <= 2);
  throw new UserError({
    code: 'unknownCommand',
    text: name,
    suggestions: near.map((one) => `/${one.name}`),
  });
}

/** The `parse` of a command that takes no input. */
export function nothing(text: string): undefined {
  if (tidy(text) !== '') throw new UserError({ code: 'unexpectedText', text: tidy(text) });
}

/**
 * Finds the command and reads its text. Gives the request, or else the reply to the mistake.
 * `limit` is the most characters that the text may have.
 */
export function parseRequest(
  commands: readonly Command[],
  name: string,
  text: string,
  locale: Locale,
  limit = MAX_INPUT_CHARACTERS,
  saved?: SavedRef,
): { command: Command; request: unknown } | Reply {
  const command = attempt(() => findCommand(commands, name));
  if (command instanceof UserError) return errorReply(command, '/help', locale);
  const request = attempt(() => {
    if (text.length <= limit) return command.parse(text, saved);
    throw new UserError({ code: 'tooLong', limit });
  });
  if (!(request instanceof UserError)) return { command, request };
  const input =
    (request.about && command.exampleFor?.(listingById(request.about))) ?? command.example;
  return errorReply(request, `/${command.name} ${input}`, locale);
}
