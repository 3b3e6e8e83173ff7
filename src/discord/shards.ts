import { SimpleShardingStrategy, WebSocketShardStatus, type SessionInfo } from 'discord.js';
import type { Logger } from 'pino';
import type { Clock } from '../base/index.js';
import { Pacer, type LoginAllowance } from './pacer.js';

type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** The shards of this process, each of which waits for its pacer before it opens a socket. */
export class PacedShards extends SimpleShardingStrategy {
  constructor(
    private readonly owner: Manager,
    private readonly log: Logger,
    private readonly clock: Clock,
  ) {
    super(owner);
  }

  override async spawn(shardIds: number[]): Promise<void> {
    await super.spawn(shardIds);
    const { owner, log, clock } = this;
    const allowance = async (): Promise<LoginAllowance> =>
      (await owner.fetchGatewayInformation(true)).session_start_limit;
    const pacers = new Map(
      shardIds.map((id) => [
        id,
        new Pacer(allowance, shardIds.length - 1, log.child({ shard: id }), clock),
      ]),
    );
    const retrieveSessionInfo = owner.options.retrieveSessionInfo.bind(owner.options);
    // discord.js has no hook before it opens a socket. But an idle shard asks for its session only
    // at that moment, so we make it wait there.
    owner.options.retrieveSessionInfo = async (id): Promise<SessionInfo | null> => {
      const session = await retrieveSessionInfo(id);
      if ((await this.fetchStatus()).get(id) === WebSocketShardStatus.Idle)
        await pacers.get(id)?.wait(Boolean(session));
      return session;
    };
    // discord.js hides the name of this event behind an enum of its own.
    (owner as unknown as NodeJS.EventEmitter).on('hello', ({ shardId }: { shardId: number }) => {
      void Promise.resolve(retrieveSessionInfo(shardId)).then(
        (session) => session ?? pacers.get(shardId)?.noteLogin(),
      );
    });
  }

  /**
   * A shard whose socket fails goes on retrying by itself, and nothing can stop it. Were the
   * login to fail as well, the next attempt's client would run beside this one's leftover
   * shards. The errors still arrive as events.
   */
  override async connect(): Promise<void> {
    await super.connect().catch(() => undefined);
  }
}
