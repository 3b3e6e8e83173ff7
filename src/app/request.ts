import { distance } from 'fastest-levenshtein';
import {
  attempt,
  keystrokes,
  MAX_INPUT_CHARACTERS,
  tidy,
  UserError,
  type InputError,
  type Locale,
} from '../base/index.js';
import { puzzleById } from '../problems/index.js';
import { MESSAGES, saying, type Reply, type Text } from '../view/index.js';
import type { Command, CommandBase } from './command.js';

const LONGEST_NAME = 32;
const KOREAN_NAMES = new Map([['도움말', 'help']]);

/**
 * Also finds a name that was typed with the Korean keyboard on.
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

export function errorReply(
  { detail }: UserError,
  exampleLine: string | undefined,
  locale: Locale,
): Reply {
  const { errors, hints } = MESSAGES[locale];
  const cause = (errors[detail.code] as (error: InputError) => Text)(detail);
  return saying('error', cause, ...(exampleLine ? [hints.example(exampleLine.trim())] : []));
}

/** The `data` of the reply to a line that names no puzzle of the catalogue. */
export const UNKNOWN_PUZZLE = 'unknownPuzzle';

/** What every front end does first. Gives work to do, or the reply to a mistake. */
export function parseRequest(
  commands: readonly Command[],
  name: string,
  text: string,
  locale: Locale,
  limit = MAX_INPUT_CHARACTERS,
): { command: Command; request: unknown } | Reply {
  const command = attempt(() => findCommand(commands, name));
  if (command instanceof UserError) return errorReply(command, '/help', locale);
  const request = attempt(() => {
    if (text.length <= limit) return command.parse(text);
    throw new UserError({ code: 'tooLong', limit });
  });
  if (!(request instanceof UserError)) return { command, request };
  const input =
    (request.about && command.exampleFor?.(puzzleById(request.about))) ?? command.example;
  const reply = errorReply(request, `/${command.name} ${input}`, locale);
  return request.detail.code === UNKNOWN_PUZZLE ? { ...reply, data: UNKNOWN_PUZZLE } : reply;
}
