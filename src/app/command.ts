/** What a slash command is. It knows nothing of Discord or the terminal. */
import type { Locale } from '../base/index.js';
import type { Listing, SavedRef, Suggestion } from '../problems/index.js';
import type { Context, Messages, Part, Reply } from '../view/index.js';
import type { Interaction } from './interaction.js';
import type { Work } from './work.js';

/** What both kinds of command have. */
export interface CommandBase<Request = unknown> {
  /** The messages hold the command's description under this name. */
  readonly name: keyof Messages['commands'];
  /** The command may be sent without any text. */
  readonly inputOptional?: boolean;
  /** Its text may start with a problem's name, so the router looks for a saved puzzle there. */
  readonly takesProblem?: boolean;
  /** Discord offers it only in servers, to those who manage them. */
  readonly forManagers?: boolean;
  /** It has a `file` option. */
  readonly takesFile?: boolean;
  /** It is also in each message's Apps menu, under this name. Its request is then undefined. */
  readonly inMessageMenu?: string;
  /** Where /help lists it. */
  readonly group: keyof Messages['help']['groups'];
  /** True for an input whose reply only the user may see. */
  isPrivate?(text: string): boolean;
  /** A right input, shown with errors and in /help. */
  readonly example: string;
  /** A right input for a given problem, or undefined if the command does not take that one. */
  exampleFor?(listing: Listing): string | undefined;
  /** What `/help NAME` adds to the command's words. */
  guide?(context: Context): Part[];
  /**
   * Turns the typed text into a request. It runs on the main thread, so it must not search, and its
   * result must be plain data that can be sent to a worker. `saved` is the saved puzzle whose name
   * the text starts with.
   * @throws UserError
   */
  parse(text: string, saved?: SavedRef): Request;
  suggest?(text: string, locale: Locale): Suggestion[];
}

/** A command that only solves: it runs in a worker, and has no effects. */
export type SolvingCommand<Request = unknown> = CommandBase<Request> & Work<Request>;

/** A command that uses the store. It runs on the main thread, and hands its searches to a worker. */
export interface StoreCommand<Request = unknown> extends CommandBase<Request> {
  /** Only the user ever sees the reply. */
  readonly private?: boolean;
  respond(request: Request, interaction: Interaction): Promise<Reply>;
}

export type Command = SolvingCommand | StoreCommand;
