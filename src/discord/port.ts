import type { Suggestion } from '../problems/index.js';
import type { Form, Reply } from '../view/index.js';

/** The first response to an interaction. */
export type Response =
  | { readonly kind: 'reply'; readonly reply: Reply; readonly private: boolean }
  | { readonly kind: 'defer'; readonly private: boolean }
  /** `update` and `deferUpdate` replace the message whose button was pressed. */
  | { readonly kind: 'update'; readonly reply: Reply }
  | { readonly kind: 'deferUpdate' }
  | { readonly kind: 'form'; readonly form: Form }
  | { readonly kind: 'suggest'; readonly suggestions: readonly Suggestion[] };

/**
 * What became of a request. `acknowledged`: an earlier first response took effect. `gone`:
 * nothing more can be sent. `refused`: the same request would be refused again. `failed`: it
 * may work the next time.
 */
export type Delivery = 'sent' | 'acknowledged' | 'gone' | 'refused' | 'failed';

/** The ways to answer one interaction. None of them rejects. */
export interface Port {
  respond(response: Response): Promise<Delivery>;
  edit(reply: Reply): Promise<Delivery>;
  /** A further message, which only the user sees. */
  followUp(reply: Reply): Promise<Delivery>;
  /** The id of the message that the reply became, or undefined if Discord does not give it. */
  messageId(): Promise<string | undefined>;
}
