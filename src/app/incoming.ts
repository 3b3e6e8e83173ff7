import type { Locale } from '../base/index.js';

export interface Upload {
  readonly name: string;
  readonly bytes: number;
  readonly url: string;
}

/** Something that a user did, as plain data, whichever front end it came through. */
export interface Incoming {
  readonly kind: 'command' | 'suggest' | 'press' | 'submit';
  /** Identifies the interaction. If Discord delivers one twice, both copies have the same id. */
  readonly id: string;
  /** A command's name, or the id of a button or form. */
  readonly name: string;
  /** What was typed. */
  readonly text: string;
  /** A form's other fields, by name. */
  readonly fields?: Readonly<Partial<Record<string, string>>>;
  /** Files that came with a command, a form or a message. */
  readonly uploads?: readonly Upload[];
  /**
   * Set for a command from a message's menu, where `text` is the message's content. `byUser` says
   * whether the user is known to have written it.
   */
  readonly message?: { readonly byUser: boolean };
  readonly userId: string;
  readonly locale: Locale;
  /** The user asked that only they see the reply. */
  readonly private: boolean;
  /** The largest file that the front end can deliver. */
  readonly fileBytes: number;
  /**
   * The id of the server, the DM or the terminal. Each such place has its own results and homework.
   */
  readonly place: string;
  readonly inServer: boolean;
  /** The Discord channel that the request came from. The terminal has none. */
  readonly channelId?: string;
  /** The user may manage the server. */
  readonly canManage: boolean;
  /** numhop may post in the channel unasked. */
  readonly canPost: boolean;
  /** The public message whose button was pressed, with the detail in its buttons' ids. */
  readonly card?: { readonly id: string; readonly detail?: string };
}

/**
 * Whether features for groups work here. They do in a server, and in the terminal so that one user
 * can try them out.
 */
export function isGroup({ inServer, channelId }: Incoming): boolean {
  return inServer || channelId === undefined;
}
