/** The requests that are no reply to a user: scheduled posts, redrawn cards, and looking up names. */
import {
  DiscordAPIError,
  RateLimitError,
  REST,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
  type APIGuildMember,
  type APIMessage,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Channels, Posted, Settings } from '../app/index.js';
import { backOffMs, sleep, type Clock, type Fatal } from '../base/index.js';
import type { Reply } from '../view/index.js';
import { restOptions, tokenOf, watchToken } from './connection.js';
import { messageOf } from './message.js';
import { Throttle } from './throttle.js';

const GONE: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.UnknownGuild,
];
const REQUEST_MS = 10_000;
/** How far this machine's clock may be from Discord's. */
const CLOCK_SLACK_MS = 300_000;
const MESSAGES_A_PAGE = 100;
const MOST_PAGES = 20;
const SERVERS_A_PAGE = 200;
/** How long an export may spend on looking up its members' names. */
const NAMES_MS = 120_000;
const NAME_TRIES = 4;
const NAME_PAUSE_MS = 250;
const NOT_A_MEMBER: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownMember,
  RESTJSONErrorCodes.UnknownUser,
];

export class RestChannels implements Channels {
  private readonly rest: REST;
  private readonly throttle: Throttle;
  private pausedUntil = 0;

  constructor(
    settings: Settings,
    private readonly log: Logger,
    private readonly clock: Clock,
    onFatal: (fatal: Fatal) => void,
  ) {
    // discord.js must neither queue nor repeat a request. The outbox does its own retries, and a
    // request that went out late, after the outbox had tried again, would post a message twice.
    const once = { retries: 0, timeout: REQUEST_MS, rejectOnRateLimit: (): boolean => true };
    this.rest = new REST({ ...restOptions(settings), ...once }).setToken(tokenOf(settings));
    this.throttle = new Throttle(clock);
    watchToken(this.rest, onFatal);
  }

  async post(channelId: string, reply: Reply, nonce: string): Promise<Posted> {
    const { body, files } = messageOf(reply, false);
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    const posted = await this.outcomeOf(
      this.paced(() => this.rest.post(Routes.channelMessages(channelId), request)),
    );
    // Attaching a file needs a permission of its own, so try again with the text alone.
    return posted === 'refused' && reply.files.length > 0
      ? this.post(channelId, { ...reply, files: [] }, nonce)
      : posted;
  }

  edit(channelId: string, messageId: string, reply: Reply): Promise<Posted> {
    return this.outcomeOf(
      this.paced(() =>
        this.rest.patch(Routes.channelMessage(channelId, messageId), messageOf(reply, true)),
      ),
    );
  }

  async find(
    channelId: string,
    buttonId: string,
    since: number,
  ): Promise<Posted | 'absent' | 'hidden'> {
    const found = await this.search(channelId, buttonId, since - CLOCK_SLACK_MS).catch(
      (error: unknown) => this.failure(error),
    );
    return found === 'refused' ? 'hidden' : found;
  }

  async servers(): Promise<string[]> {
    const ids: string[] = [];
    for (let full = true; full;) {
      const page = await this.get<{ id: string }[]>(Routes.userGuilds(), {
        limit: `${SERVERS_A_PAGE}`,
        after: ids.at(-1) ?? '0',
      }).catch(async (error: unknown) => {
        if (!(error instanceof RateLimitError)) throw error;
        await sleep(this.clock, error.retryAfter);
      });
      ids.push(...(page ?? []).map(({ id }) => id));
      full = page === undefined || page.length === SERVERS_A_PAGE;
    }
    return ids;
  }

  /**
   * What members are called in a server. One who has left gets the empty name, and one whom Discord
   * would not tell us about is left out. It takes a request for each, because listing all members
   * needs a privileged intent, which an app has to apply for.
   */
  async namesIn(server: string, userIds: readonly string[]): Promise<Map<string, string>> {
    const names = new Map<string, string>();
    const end = this.clock.now() + NAMES_MS;
    // A request that has to be repeated is appended, so that it holds up no other name.
    const queue = userIds.map((id) => ({ id, failures: 0 }));
    for (const { id, failures } of queue) {
      if (this.clock.now() >= end) break;
      try {
        const { nick, user } = await this.get<APIGuildMember>(Routes.guildMember(server, id), {});
        names.set(id, nick ?? user.global_name ?? user.username);
      } catch (error) {
        if (error instanceof DiscordAPIError && NOT_A_MEMBER.includes(error.code)) {
          names.set(id, '');
          continue;
        }
        const outcome = this.failure(error);
        // The bot may not look into this server, so the other names would be refused too.
        if (outcome === 'gone' || outcome === 'refused') break;
        const isRateLimit = typeof outcome === 'object';
        const waitMs = isRateLimit ? outcome.waitMs : backOffMs(failures + 1, NAME_PAUSE_MS);
        if (this.clock.now() + waitMs > end) break;
        if (!isRateLimit && failures + 1 >= NAME_TRIES) continue;
        queue.push({ id, failures: failures + Number(!isRateLimit) });
        await sleep(this.clock, waitMs);
      }
    }
    return names;
  }

  /**
   * Looks for a message with this button, from the newest message back to the time `since`.
   * Without Read Message History, Discord gives an empty list and no error. The id of the channel's
   * last message then shows whether anything at all was posted since.
   */
  private async search(
    channelId: string,
    buttonId: string,
    since: number,
  ): Promise<'sent' | 'absent' | 'hidden'> {
    const isOld = (id: string): boolean => SnowflakeUtil.timestampFrom(id) < since;
    const isIt = ({ components }: APIMessage): boolean =>
      JSON.stringify(components ?? []).includes(JSON.stringify(buttonId));
    let before: string | undefined;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const page = await this.get<APIMessage[]>(Routes.channelMessages(channelId), {
        limit: `${MESSAGES_A_PAGE}`,
        ...(before && { before }),
      });
      if (page.some(isIt)) return 'sent';
      before = page.at(-1)?.id ?? before;
      if (before === undefined) break;
      if (page.length < MESSAGES_A_PAGE || isOld(before)) return 'absent';
    }
    const { last_message_id: last } = await this.get<{ last_message_id?: string | null }>(
      Routes.channel(channelId),
      {},
    );
    return last === null || (last !== undefined && isOld(last)) ? 'absent' : 'hidden';
  }

  private get<T>(route: `/${string}`, query: Record<string, string>): Promise<T> {
    return this.paced(() =>
      this.rest.get(route, { query: new URLSearchParams(query) }),
    ) as Promise<T>;
  }

  private async paced(request: () => Promise<unknown>): Promise<unknown> {
    if (this.clock.now() >= this.pausedUntil) await this.throttle.turn();
    if (this.clock.now() < this.pausedUntil) throw new Paused();
    return request();
  }

  private outcomeOf(request: Promise<unknown>): Promise<Posted> {
    return request.then(
      () => 'sent',
      (error: unknown) => this.failure(error),
    );
  }

  private failure(error: unknown): Posted {
    if (error instanceof Paused) return { waitMs: this.pausedUntil - this.clock.now() };
    this.log.warn({ err: error }, 'Discord did not take a request for a channel');
    if (error instanceof RateLimitError) {
      if (error.global) this.pausedUntil = this.clock.now() + error.retryAfter;
      return { waitMs: error.retryAfter };
    }
    // 401 means that the bot's token was refused, which says nothing about this channel.
    if (!(error instanceof DiscordAPIError) || error.status === 401) return 'failed';
    return GONE.includes(error.code) ? 'gone' : 'refused';
  }
}

/** Discord has told the whole bot to wait, so the request was not made. */
class Paused extends Error {}
