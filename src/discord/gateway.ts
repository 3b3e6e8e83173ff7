import {
  Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  DiscordjsRangeError,
  DiscordjsTypeError,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  Options,
  type APIInteraction,
  type REST,
} from 'discord.js';
import type { Logger } from 'pino';
import { withBackOff, type Settings } from '../app/index.js';
import { EXIT, Fatal, type Clock } from '../base/index.js';
import { restOptions, tokenOf, tokenRefused, watchToken } from './connection.js';
import { PacedShards } from './shards.js';

const CLOSE_ADVICE: Partial<Record<number, [reason: string, advice: string]>> = {
  [GatewayCloseCodes.InvalidShard]: ['invalid shard', 'check SHARD_COUNT and SHARD_IDS'],
  [GatewayCloseCodes.ShardingRequired]: ['sharding required', 'raise SHARD_COUNT'],
};

function fatalClose(code: GatewayCloseCodes): Fatal {
  if (code === GatewayCloseCodes.AuthenticationFailed) return tokenRefused(` (${code})`);
  const [reason, advice] = CLOSE_ADVICE[code] ?? [GatewayCloseCodes[code], 'update numhop'];
  return new Fatal(
    `Discord closed the connection for good (${code}, ${reason}): ${advice}.`,
    EXIT.failed,
  );
}

/** A wrong token, address or option stays wrong, so it is not retried. */
function loginError(error: unknown): unknown {
  if ((error as { code?: unknown }).code === DiscordjsErrorCodes.TokenInvalid)
    return tokenRefused();
  const kinds = [DiscordAPIError, DiscordjsTypeError, DiscordjsRangeError];
  if (!kinds.some((kind) => error instanceof kind)) return error;
  const advice = 'check DISCORD_API_URL and the SHARD settings';
  return new Fatal(`Logging in is not possible (${String(error)}): ${advice}.`, EXIT.failed);
}

/** The connection to Discord. discord.js itself resumes one that drops. */
export class Gateway {
  private client?: Client;
  private readonly readyShards = new Set<number>();

  constructor(
    private readonly settings: Settings,
    private readonly log: Logger,
    private readonly clock: Clock,
    private readonly onInteraction: (interaction: APIInteraction, rest: REST) => void,
    private readonly onFatal: (fatal: Fatal) => void,
  ) {}

  get connected(): boolean {
    return this.readyShards.size === this.settings.shardIds.length;
  }

  /** Logs in, and keeps trying through failures that may pass. */
  connect(): Promise<Client<true>> {
    return withBackOff('Connecting', this.log, this.clock, async () => {
      // A failed login destroys its client, so each attempt has a new one.
      const client = (this.client = this.createClient());
      const ready = new Promise<Client<true>>((resolve) =>
        client.once(Events.ClientReady, resolve),
      );
      await client.login(tokenOf(this.settings)).catch((error: unknown) => {
        throw loginError(error);
      });
      return ready;
    });
  }

  async close(): Promise<void> {
    await this.client?.destroy();
  }

  private createClient(): Client {
    const { settings, log, readyShards } = this;
    // discord.js lets these override its options, and reads an empty one as 0.
    for (const name of ['SHARD_COUNT', 'SHARDS', 'SHARDING_MANAGER']) delete process.env[name];
    const client = new Client({
      intents: [],
      shardCount: settings.shardCount,
      shards: settings.shardIds,
      allowedMentions: { parse: [] },
      rest: restOptions(settings),
      ws: { buildStrategy: (manager): PacedShards => new PacedShards(manager, log, this.clock) },
      // By default everyone who ever used a command would be kept for good.
      makeCache: Options.cacheWithLimits({
        UserManager: 0,
        GuildMemberManager: 0,
        MessageManager: 0,
        EntitlementManager: 0,
      }),
    });
    const up = (shard: number): void => {
      readyShards.add(shard);
      log.info({ shard }, 'Connected');
    };
    client.on(Events.ShardReady, up).on(Events.ShardResume, up);
    client.on(Events.ShardReconnecting, (shard) => {
      if (readyShards.delete(shard)) log.warn({ shard }, 'Disconnected');
    });
    // A close that cannot be recovered from throws nothing: this event is the only sign.
    client.on(Events.ShardDisconnect, ({ code }, shard) => {
      readyShards.delete(shard);
      this.onFatal(fatalClose(code));
    });
    client.on(Events.ShardError, (error, shard) =>
      log.warn({ err: error, shard }, 'Gateway error'),
    );
    client.on(Events.Error, (error) => log.error({ err: error }, 'Client error'));
    // We listen for the raw payload, because discord.js holds back its own event until every shard
    // is ready.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (payload: APIInteraction) =>
      this.onInteraction(payload, client.rest),
    );
    client.on(Events.InteractionCreate, (interaction) => {
      // Every DM brings a channel, and discord.js has no setting that limits their cache.
      if (interaction.channelId !== null) client.channels.cache.delete(interaction.channelId);
    });
    watchToken(client.rest, this.onFatal);
    // discord.js retries these silently.
    client.rest.on('response', ({ method, route }, { status }) => {
      if (status === 429 || status >= 500)
        log.warn({ method, route, status }, 'Discord is in trouble');
    });
    return client;
  }
}
