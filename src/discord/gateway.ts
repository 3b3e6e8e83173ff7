import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  Options,
  SimpleShardingStrategy,
} from 'discord.js';
import type { Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { EXIT, Fatal } from '../exit.js';
import { withBackOff } from '../service/waiting.js';
import type { Settings } from '../settings/settings.js';
import { restOptions, tokenOf, tokenRefused } from './connection.js';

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

/**
 * A shard whose socket fails goes on retrying by itself, and nothing can stop it. Were the login
 * to fail as well, the next attempt's client would run beside that one's leftover shards. The
 * errors still arrive as events.
 */
class PatientShards extends SimpleShardingStrategy {
  override async connect(): Promise<void> {
    await super.connect().catch(() => undefined);
  }
}

/** The connection to Discord. discord.js itself resumes one that drops. */
export class Gateway {
  private client?: Client;
  private readonly readyShards = new Set<number>();

  constructor(
    private readonly settings: Settings,
    private readonly log: Logger,
    private readonly onInteraction: (interaction: Interaction) => void,
    private readonly onFatal: (fatal: Fatal) => void,
  ) {}

  get connected(): boolean {
    return this.readyShards.size === this.settings.shardIds.length;
  }

  /** Logs in, and keeps trying through failures that may pass. */
  connect(): Promise<Client<true>> {
    return withBackOff('Connecting', this.log, async () => {
      // A failed login destroys its client, so each attempt has a new one.
      const client = (this.client = this.createClient());
      const ready = new Promise<Client<true>>((resolve) =>
        client.once(Events.ClientReady, resolve),
      );
      await client.login(tokenOf(this.settings)).catch((error: unknown) => {
        const { code } = error as { code?: unknown };
        throw code === DiscordjsErrorCodes.TokenInvalid ? tokenRefused() : error;
      });
      return ready;
    });
  }

  async close(): Promise<void> {
    await this.client?.destroy();
  }

  private createClient(): Client {
    const { settings, log, readyShards } = this;
    const client = new Client({
      intents: [],
      shardCount: settings.shardCount,
      shards: settings.shardIds,
      allowedMentions: { parse: [] },
      rest: restOptions(settings),
      ws: { buildStrategy: (manager): PatientShards => new PatientShards(manager) },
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
    client.on(Events.InteractionCreate, (interaction) => {
      // Every DM brings a channel, and discord.js has no setting that limits their cache.
      if (interaction.channelId !== null) client.channels.cache.delete(interaction.channelId);
      this.onInteraction(interaction);
    });
    // discord.js retries these silently.
    client.rest.on('response', ({ method, route }, { status }) => {
      if (status === 429 || status >= 500)
        log.warn({ method, route, status }, 'Discord is in trouble');
    });
    return client;
  }
}
