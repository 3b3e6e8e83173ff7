/** Takes whatever a user did to the code that answers it. Both front ends go through here. */
import type { Clock, Locale } from '../base/index.js';
import { changesItsMessage, press } from '../features/game/index.js';
import { NewerDatabase, OutcomeUnknown, StoreTrouble, type Store } from '../store/index.js';
import { MESSAGES, type Reply } from '../view/index.js';
import type { Command } from './command.js';
import type { Incoming } from './incoming.js';
import type { Surroundings, Visit } from './interaction.js';
import { parseRequest } from './request.js';
import { refused, type Handled, type Ticket } from './ticket.js';

/** How a reply is to be shown. That must be known before the reply is, in case it is slow. */
export interface Plan {
  readonly private: boolean;
  /** It takes the place of the message whose button was pressed, unless it is an error. */
  readonly inPlace: boolean;
  /** It may have to wait for the store, which can take a while to fail. */
  readonly stores: boolean;
  /** Never rejects. */
  readonly handled: Promise<Handled>;
}

/** A worker's reply that ends a play command early. */
class Refusal extends Error {
  constructor(readonly handled: Handled) {
    super('Refused');
  }
}

export interface Services {
  readonly commands: readonly Command[];
  readonly run: (ticket: Ticket) => Promise<Handled>;
  readonly store: Store;
  readonly clock: Clock;
  readonly privacyUrl?: string;
  readonly onSolved?: (place: string, challengeId: string) => void;
}

export class Router {
  constructor(readonly services: Services) {}

  /** `limit` is the most characters that a command's input may have. */
  route(incoming: Incoming, limit?: number): Plan {
    const { name, text, locale, userId, fileBytes } = incoming;
    if (incoming.kind !== 'command') {
      return {
        private: true,
        inPlace: changesItsMessage(name),
        stores: true,
        handled: this.play(incoming, press),
      };
    }
    const plain = { private: incoming.private, inPlace: false, stores: false };
    try {
      const parsed = parseRequest(this.services.commands, name, text, locale, limit);
      if ('status' in parsed)
        return { ...plain, handled: Promise.resolve({ reply: parsed, states: 0 }) };
      const { command, request } = parsed;
      if ('run' in command)
        return {
          ...plain,
          handled: this.services.run({ work: command, request, userId, locale, fileBytes }),
        };
      const handled = this.play(incoming, (visit) => command.play(request, visit));
      return {
        private: incoming.private || command.private === true,
        inPlace: false,
        stores: true,
        handled,
      };
    } catch (error) {
      return { ...plain, handled: Promise.resolve(refused('failed', locale, error)) };
    }
  }

  surroundings(locale: Locale, userId = 'numhop', fileBytes = 2 ** 20): Surroundings {
    const { store, clock, run } = this.services;
    return {
      locale,
      say: MESSAGES[locale],
      store,
      now: clock.now(),
      async compute(work, request): Promise<Reply> {
        const handled = await run({ work, request, userId, locale, fileBytes });
        if (handled.reply.status !== 'ok')
          throw new Refusal({ ...handled, reply: { ...handled.reply, status: 'error' } });
        return handled.reply;
      },
    };
  }

  private async play(incoming: Incoming, act: (visit: Visit) => Promise<Reply>): Promise<Handled> {
    const { locale, userId, fileBytes, place } = incoming;
    const { privacyUrl, onSolved } = this.services;
    try {
      const solved = (id: string): void => onSolved?.(place, id);
      return {
        reply: await act({
          ...this.surroundings(locale, userId, fileBytes),
          incoming,
          privacyUrl,
          solved,
        }),
        states: 0,
      };
    } catch (error) {
      if (error instanceof Refusal) return error.handled;
      if (!(error instanceof StoreTrouble)) return refused('failed', locale, error);
      return refused(
        error instanceof OutcomeUnknown
          ? 'store-unsure'
          : error.cause instanceof NewerDatabase
            ? 'store-newer'
            : 'store-down',
        locale,
        error,
      );
    }
  }
}
