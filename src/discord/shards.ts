import { SimpleShardingStrategy } from 'discord.js';
import type { Logger } from 'pino';
import type { Clock } from '../base/index.js';
import { Pacer, type Allowance } from './pacer.js';

type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** The parts of a shard that are used here. discord.js has no public hook before a socket opens. */
interface Shard {
  internalConnect(): Promise<void>;
  on(event: string, listener: () => void): void;
}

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
    const allowance = async (): Promise<Allowance> =>
      (await owner.fetchGatewayInformation(true)).session_start_limit;
    for (const [id, shard] of Reflect.get(this, 'shards') as Map<number, Shard>) {
      const pacer = new Pacer(allowance, shardIds.length - 1, log.child({ shard: id }), clock);
      const open = shard.internalConnect.bind(shard);
      let resuming = false;
      shard.on('hello', () => resuming || pacer.noteLogin());
      shard.internalConnect = async (): Promise<void> => {
        resuming = Boolean(await owner.options.retrieveSessionInfo(id));
        await pacer.wait(resuming);
        return open();
      };
    }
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
