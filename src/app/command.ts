import type { Locale } from '../base/index.js';
import type { Puzzle, Suggestion } from '../problems/index.js';
import type { Context, Draft, Messages, Part, Reply } from '../view/index.js';
import type { Interaction } from './interaction.js';

/** Something that a worker can do. */
export interface Work<Request = unknown, Data = unknown> {
  readonly name: string;
  /** No input can make it slow, so it never has to wait among the heavy searches. */
  readonly alwaysQuick?: boolean;
  /** It waits for its turn on a crowded lane, where another job would be told "busy". */
  readonly patient?: boolean;
  /** A right input, shown with errors and in /help. */
  readonly example?: string;
  /** @throws UserError */
  run(request: Request, context: Context): Draft<Data>;
}

/** What every slash command has. It knows nothing of Discord or the terminal. */
export interface CommandBase<Request = unknown> {
  /** The messages hold the command's description under this name. */
  readonly name: keyof Messages['commands'];
  readonly inputOptional?: boolean;
  /** Discord offers it only in servers, to those who manage them. */
  readonly forManagers?: boolean;
  /** It has a `file` option. */
  readonly takesFile?: boolean;
  /** It is also in each message's Apps menu, under this name. The message is then not parsed. */
  readonly inMessageMenu?: string;
  /** Where /help lists it. */
  readonly group: keyof Messages['help']['groups'];
  /** True for an input whose reply only the user may see. */
  isPrivate?(text: string): boolean;
  readonly example: string;
  /** A right input for a given puzzle. */
  exampleFor?(puzzle: Puzzle): string;
  /** What `/help NAME` adds to the command's words. */
  guide?(context: Context): Part[];
  /**
   * Runs on the main thread, and so only reads. The result is plain data for a worker.
   * @throws UserError
   */
  parse(text: string): Request;
  suggest?(text: string, locale: Locale): Suggestion[];
}

/** A command that only solves: it runs in a worker, and has no effects. */
export type SolvingCommand<Request = unknown> = CommandBase<Request> & Work<Request>;

/** A command that uses the store. It runs on the main thread, and hands its searches to a worker. */
export interface PlayCommand<Request = unknown> extends CommandBase<Request> {
  /** Only the user ever sees the reply. */
  readonly private?: boolean;
  play(request: Request, interaction: Interaction): Promise<Reply>;
}

export type Command = SolvingCommand | PlayCommand;
