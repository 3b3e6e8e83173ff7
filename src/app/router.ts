/** Takes whatever a user did to the code that answers it. Both front ends go through here. */
import { attempt, UserError, type Clock, type Locale } from '../base/index.js';
import { mayNameSaved, type SavedRef } from '../problems/index.js';
import {
  DeletedMeanwhile,
  NewerDatabase,
  OutcomeUnknown,
  StoreTrouble,
  type Store,
} from '../store/index.js';
import { MESSAGES, saying, type Display, type Reply, type Text } from '../view/index.js';
import type { Backend } from './backend.js';
import { unknownButton } from './buttons/handler.js';
import { readButtonId } from './buttons/id.js';
import type { Command } from './command.js';
import { errorReply } from './error-reply.js';
import { isGroup, type Incoming } from './incoming.js';
import type { ButtonHandler, Feature, Interaction } from './interaction.js';
import { refused, type Job, type JobResult } from './job.js';
import { findCommand, parseRequest } from './request.js';
import { savedPuzzleIn } from './saved-puzzles.js';
import type { Work } from './work.js';

/**
 * A reply that is being made. A slow reply has to be deferred, and Discord then needs to know
 * already how it will be shown.
 */
export interface Pending {
  readonly private: boolean;
  /** The reply replaces the message whose button was pressed, unless it is an error. */
  readonly inPlace: boolean;
  /** The reply may have to wait for the store, so it gets a little longer before it is deferred. */
  readonly stores: boolean;
  /** Never rejects. */
  readonly result: Promise<JobResult>;
}

/** Thrown when a worker gives an error or is too busy, to end the command with that reply. */
class Refusal extends Error {
  constructor(readonly result: JobResult) {
    super('Refused');
  }
}

export interface Services {
  readonly commands: readonly Command[];
  readonly features: readonly Feature[];
  readonly run: (job: Job) => Promise<JobResult>;
  readonly store: Store;
  readonly clock: Clock;
  readonly settings: Interaction['settings'];
  /**
   * Whether members' programs are run in this server or DM. Left out where none are, as in the
   * terminal.
   */
  readonly runsCodeIn?: (place: string) => boolean;
  /** Only `--json` needs the facts of an answer. */
  readonly withFacts?: boolean;
  readonly display?: Display;
  readonly redraw?: Interaction['redraw'];
  readonly namesIn?: (server: string, userIds: readonly string[]) => Promise<Map<string, string>>;
}

type Progress = Interaction['progress'];
type Recipient = Pick<Incoming, 'userId' | 'locale' | 'fileBytes'>;

export class Router {
  private readonly buttons = new Map<string, ButtonHandler>();

  constructor(readonly services: Services) {
    for (const handler of services.features.flatMap(({ buttons = [] }) => buttons)) {
      if (this.buttons.has(handler.verb))
        throw new Error(`Two kinds of button have the verb ${handler.verb}`);
      this.buttons.set(handler.verb, handler);
    }
  }

  /** `limit` is the most characters that a command's input may have. */
  route(incoming: Incoming, limit?: number, progress: Progress = (): void => undefined): Pending {
    if (incoming.kind !== 'command') return this.press(incoming, progress);
    const { name, text, locale } = incoming;
    const { commands, store } = this.services;
    const inMenu = commands.find(({ inMessageMenu }) => inMessageMenu === name);
    const command = inMenu ?? attempt(() => findCommand(commands, name));
    if (command instanceof UserError) {
      const result = Promise.resolve({ reply: errorReply(command, '/help', locale) });
      return { private: true, inPlace: false, stores: false, result };
    }

    const carryOut = async (saved?: SavedRef): Promise<JobResult> => {
      const parsed = inMenu
        ? { request: undefined }
        : parseRequest([command], command.name, text, locale, limit, saved);
      if ('status' in parsed) return { reply: parsed };
      if (!('respond' in command)) return this.run(command, parsed.request, incoming);
      const respond = (interaction: Interaction): Promise<Reply> =>
        command.respond(parsed.request, interaction);
      return this.interact(incoming, progress, respond, `/${command.name} ${command.example}`);
    };
    const looksUp =
      !inMenu && command.takesProblem && isGroup(incoming) && store.exists && mayNameSaved(text);
    const result = looksUp ? this.savedPuzzleOf(incoming).then(carryOut) : carryOut();
    const usesStore = 'respond' in command;
    return {
      private: Boolean(
        incoming.private || (usesStore && command.private) || command.isPrivate?.(text),
      ),
      inPlace: false,
      stores: Boolean(usesStore || looksUp),
      result: result.catch((error: unknown) => refused('failed', locale, error)),
    };
  }

  /** Has a worker do one piece of work. */
  run(
    { name, alwaysQuick, patient }: Work,
    request: unknown,
    { userId, locale, fileBytes }: Recipient,
  ): Promise<JobResult> {
    const {
      run,
      settings: { limits },
      withFacts = false,
      display,
    } = this.services;
    return run({
      work: { name, alwaysQuick, patient },
      request,
      userId,
      locale,
      limits,
      fileBytes,
      withFacts,
      display,
    });
  }

  readonly backendFor = (locale: Locale, userId = 'numhop', fileBytes = 2 ** 20): Backend => ({
    locale,
    say: MESSAGES[locale],
    store: this.services.store.forRequest(),
    now: this.services.clock.now(),
    compute: async <Request, Data>(
      work: Work<Request, Data>,
      request: Request,
    ): Promise<Reply<Data> & { data: Data }> => {
      const result = await this.run(work, request, { userId, locale, fileBytes });
      if (result.reply.status === 'ok') return result.reply as Reply<Data> & { data: Data };
      throw new Refusal({ ...result, reply: { ...result.reply, status: 'error' } });
    },
  });

  /** While the store is down, the problems of the catalogue can still be asked for by their titles. */
  private async savedPuzzleOf({ text, place }: Incoming): Promise<SavedRef | undefined> {
    try {
      return await savedPuzzleIn(text, place, this.services.store.forRequest());
    } catch (error) {
      if (error instanceof StoreTrouble) return undefined;
      throw error;
    }
  }

  /** A button that has an owner changes its own message. Any other opens a new, private one. */
  private press(incoming: Incoming, progress: Progress): Pending {
    const { verb = '', userId: owner = '' } = readButtonId(incoming.name) ?? {};
    const handler = this.buttons.get(verb);
    const result = this.interact(incoming, progress, async (interaction) => {
      if (handler === undefined) throw unknownButton();
      if (owner === '' || owner === incoming.userId) return handler.respond(interaction);
      return saying('error', interaction.say.delivery.notYours);
    });
    return { private: !handler?.public, inPlace: owner !== '', stores: true, result };
  }

  /** Runs code that may use the store, and turns whatever it throws into a reply. */
  private async interact(
    incoming: Incoming,
    progress: Progress,
    act: (interaction: Interaction) => Promise<Reply>,
    example?: string,
  ): Promise<JobResult> {
    const { locale, userId, fileBytes } = incoming;
    const { settings, runsCodeIn, features, redraw = (): void => undefined } = this.services;
    const interaction: Interaction = {
      incoming,
      settings,
      runsCode: runsCodeIn?.(incoming.place) ?? false,
      redraw,
      progress,
      namesOf: async (userIds) =>
        (await this.services.namesIn?.(incoming.place, userIds)) ?? new Map<string, string>(),
      answer: async (work, request) => {
        const result = await this.run(work, request, incoming);
        if (result.trouble) throw new Refusal(result);
        return result.reply;
      },
      async announce(attempt) {
        const notes: Text[] = [];
        for (const { onAttempt } of features) {
          const note = await onAttempt?.(attempt, interaction);
          if (note) notes.push(note);
        }
        return notes;
      },
      async announceMistake(mistake) {
        for (const { onMistake } of features) await onMistake?.(mistake, interaction);
      },
      async announceZone(zone) {
        const notes = features.flatMap(({ onNewZone }) => onNewZone?.(zone, interaction) ?? []);
        return (await Promise.all(notes)).flat();
      },
      ...this.backendFor(locale, userId, fileBytes),
    };
    try {
      return { reply: await act(interaction) };
    } catch (error) {
      if (error instanceof Refusal) return error.result;
      if (error instanceof UserError) return { reply: errorReply(error, example, locale) };
      if (!(error instanceof StoreTrouble)) return refused('failed', locale, error);
      if (error.cause instanceof DeletedMeanwhile)
        return { reply: saying('error', MESSAGES[locale].privacy.notKept) };
      if (error instanceof OutcomeUnknown) return refused('store-unsure', locale, error);
      return refused(
        error.cause instanceof NewerDatabase ? 'store-newer' : 'store-down',
        locale,
        error,
      );
    }
  }
}
