import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import type { ChatInputCommandInteraction } from 'discord.js';
import type { Logger } from 'pino';
import type { Locale } from '../locale.js';
import { withoutFiles } from '../reply/fit.js';
import type { Reply } from '../reply/reply.js';
import { within } from '../service/waiting.js';

/** The first response is due in 3 s. This leaves two of them for the network and its retries. */
const DEFER_AFTER_MS = 1000;
const ATTEMPTS = 3;
const PAUSE_MS = 250;

/** After one of these, nothing more can be sent for the interaction. */
const GONE: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.InvalidWebhookToken,
];

type Result = 'sent' | 'acknowledged' | 'gone' | 'refused' | 'passing';

/** Gets one reply to its user, through whatever faults Discord lets it recover from. */
export class Responder {
  /** Tracked here: discord.js believes a defer failed when only its response was lost. */
  private acknowledged = false;

  constructor(
    private readonly interaction: ChatInputCommandInteraction,
    private readonly locale: Locale,
    private readonly log: Logger,
  ) {}

  /** Replies directly if the answer is quick, and defers if not. False if it was not delivered. */
  async deliver(work: Promise<Reply>): Promise<boolean> {
    const early = await within(DEFER_AFTER_MS, work);
    if (early === undefined && (await this.defer()) === 'gone') return false;
    let reply = await work;
    for (let attempt = 1; attempt <= ATTEMPTS + 1; attempt++) {
      const result = await this.try(this.acknowledged ? 'edit' : 'reply', () => this.send(reply));
      if (result === 'sent') return true;
      if (result === 'gone' || (result === 'refused' && reply.files.length === 0)) return false;
      const blameFiles = result === 'refused' || attempt === ATTEMPTS;
      if (blameFiles && reply.files.length > 0) reply = withoutFiles(reply, this.locale);
      if (result === 'passing') await sleep(PAUSE_MS * attempt);
    }
    return false;
  }

  private flags(forcePrivate: boolean): MessageFlags.Ephemeral | undefined {
    const asked = this.interaction.options.getBoolean('private');
    return forcePrivate || asked ? MessageFlags.Ephemeral : undefined;
  }

  private async defer(): Promise<Result> {
    let result: Result = 'passing';
    for (let attempt = 0; attempt < ATTEMPTS && result === 'passing'; attempt++) {
      await sleep(PAUSE_MS * attempt);
      result = await this.try('defer', () =>
        this.interaction.deferReply({ flags: this.flags(false) }),
      );
    }
    return result;
  }

  private send({ status, text, files }: Reply): Promise<unknown> {
    const message = {
      content: text,
      files: files.map((file) => ({ name: file.name, attachment: Buffer.from(file.text) })),
    };
    return this.acknowledged
      ? this.interaction.webhook.editMessage('@original', message)
      : this.interaction.reply({ ...message, flags: this.flags(status === 'error') });
  }

  private async try(step: string, request: () => Promise<unknown>): Promise<Result> {
    try {
      await request();
      this.acknowledged = true;
      return 'sent';
    } catch (error) {
      this.log.warn({ err: error, step }, 'Discord did not take a response');
      if (!(error instanceof DiscordAPIError)) return 'passing';
      if (error.code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) {
        return GONE.includes(error.code) ? 'gone' : 'refused';
      }
      this.acknowledged = true;
      return 'acknowledged';
    }
  }
}
