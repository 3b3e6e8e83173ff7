/** Takes whatever a user did to the code that answers it. Both front ends go through here. */
import { UserError, type Clock, type Locale } from '../base/index.js';
import {
  DeletedMeanwhile,
  NewerDatabase,
  OutcomeUnknown,
  StoreTrouble,
  type Store,
} from '../store/index.js';
import { MESSAGES, saying, type Display, type Reply } from '../view/index.js';
import { readButtonId } from './button-id.js';
import type { Command, Work } from './command.js';
import type { Incoming } from './incoming.js';
import type { Backend, Button, Feature, Interaction } from './interaction.js';
import { refused, type Job, type JobResult } from './job.js';
import type { JudgeQueue } from './lanes/judge-queue.js';
import { errorReply, findCommand, parseRequest, UNKNOWN_PUZZLE } from './request.js';
import type { Settings } from './settings/settings.js';

/** A reply that is on its way. How it is shown has to be known first, in case it is slow. */
export interface Pending {
  readonly private: boolean;
  /** It takes the place of the message whose button was pressed, unless it is an error. */
  readonly inPlace: boolean;
  /** It may have to wait for the store. */
  readonly stores: boolean;
  /** Never rejects. */
  readonly result: Promise<JobResult>;
}

/** A worker's reply that ends a command early. */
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
  readonly settings: Pick<Settings, 'limits' | 'privacyUrl' | 'apiUrl'>;
  readonly judges?: JudgeQueue;
  /** Only `--json` needs the facts of an answer. */
  readonly withFacts?: boolean;
  readonly display?: Display;
  readonly redraw?: Interaction['redraw'];
  readonly namesIn?: (server: string, userIds: readonly string[]) => Promise<Map<string, string>>;
}

type Progress = Interaction['progress'];
type Recipient = Pick<Incoming, 'userId' | 'locale' | 'fileBytes'>;

export class Router {
  private readonly buttons: ReadonlyMap<string, Button>;

  constructor(readonly services: Services) {
    this.buttons = new Map(
      services.features.flatMap(({ buttons = {} }) => Object.entries(buttons)),
    );
  }

  /** `limit` is the most characters that a command's input may have. */
  route(incoming: Incoming, limit?: number, progress: Progress = (): void => undefined): Pending {
    const { name, text, locale } = incoming;
    if (incoming.kind !== 'command') return this.press(incoming, progress);
    const secret = this.services.commands.some(
      (command) =>
        command.name === name &&
        (('play' in command && command.private) || command.isPrivate?.(text)),
    );
    const plain = { private: incoming.private || secret, inPlace: false, stores: false };
    try {
      const fromMenu = this.services.commands.find(({ inMessageMenu }) => inMessageMenu === name);
      const parsed = fromMenu
        ? { command: fromMenu, request: undefined }
        : parseRequest(this.services.commands, name, text, locale, limit);
      if ('status' in parsed)
        return parsed.data === UNKNOWN_PUZZLE
          ? { ...plain, stores: true, result: this.askFeatures(incoming, progress, parsed) }
          : { ...plain, result: Promise.resolve({ reply: parsed }) };
      const { command, request } = parsed;
      if ('run' in command) return { ...plain, result: this.run(command, request, incoming) };
      const result = this.play(
        incoming,
        progress,
        (interaction) => command.play(request, interaction),
        `/${command.name} ${command.example}`,
      );
      return { ...plain, private: plain.private || command.private === true, stores: true, result };
    } catch (error) {
      return { ...plain, result: Promise.resolve(refused('failed', locale, error)) };
    }
  }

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

  /** A name that the catalogue lacks may mean something in this place. If not, the error stands. */
  private async askFeatures(
    incoming: Incoming,
    progress: Progress,
    error: Reply,
  ): Promise<JobResult> {
    const { features, commands } = this.services;
    const result = await this.play(incoming, progress, async (interaction) => {
      for (const { onUnknownPuzzle } of features) {
        const reply = await onUnknownPuzzle?.(
          findCommand(commands, incoming.name).name,
          interaction,
        );
        if (reply) return reply;
      }
      return error;
    });
    return result.trouble === 'store-down' ? { reply: error } : result;
  }

  /** A button that has an owner changes its own message. Any other opens a new, private one. */
  private press(incoming: Incoming, progress: Progress): Pending {
    const button = readButtonId(incoming.name);
    const handle = button && this.buttons.get(button.verb);
    const result = this.play(incoming, progress, async (interaction) => {
      const { unknownButton, notYours } = interaction.say.delivery;
      if (!button || !handle) return saying('error', unknownButton);
      return (button.userId ?? incoming.userId) === incoming.userId
        ? handle(button, interaction)
        : saying('error', notYours);
    });
    return {
      private: !handle?.public,
      inPlace: button?.userId !== undefined,
      stores: true,
      result,
    };
  }

  private async play(
    incoming: Incoming,
    progress: Progress,
    act: (interaction: Interaction) => Promise<Reply>,
    example?: string,
  ): Promise<JobResult> {
    const { locale, userId, fileBytes } = incoming;
    const { settings, judges, features, redraw = (): void => undefined } = this.services;
    const interaction: Interaction = {
      incoming,
      settings,
      judges,
      redraw,
      progress,
      namesOf: async (userIds) =>
        (await this.services.namesIn?.(incoming.place, userIds)) ?? new Map<string, string>(),
      answer: async (work, request) => {
        const result = await this.run(work, request, incoming);
        if (result.trouble) throw new Refusal(result);
        return result.reply;
      },
      ask: async (name, text, savedRules) => {
        const asked = { ...incoming, kind: 'command', name, text, savedRules } as const;
        const result = await this.route(asked, Infinity, progress).result;
        if (result.trouble) throw new Refusal(result);
        return result.reply;
      },
      async announce(attempt) {
        for (const { onAttempt } of features) await onAttempt?.(attempt, interaction);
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
