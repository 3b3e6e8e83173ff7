import type { Logger } from 'pino';
import { backOffMs, sleep, type Clock } from '../base/index.js';

const FIRST_SOCKET_PAUSE_MS = 500;
const FIRST_LOGIN_PAUSE_MS = 5000;
const LONGEST_SOCKET_PAUSE_MS = 120_000;
/** Discord resets the token of a bot that logs in 1000 times in a day. This allows 144. */
const LONGEST_LOGIN_PAUSE_MS = 600_000;
/** After a connection that lasted this long, the pauses start from nothing again. */
const SOUND_AFTER_MS = 300_000;

/** What is left of the day's logins, as Discord reports it. */
export interface LoginAllowance {
  readonly remaining: number;
  readonly reset_after: number;
}

/** Spaces out the connections of one shard, which discord.js would retry at once, for ever. */
export class Pacer {
  private sockets = 0;
  private logins = 0;
  private openedAt = 0;

  /** `reserve` logins are left for the other shards, which may be asking at the same moment. */
  constructor(
    private readonly allowance: () => Promise<LoginAllowance>,
    private readonly reserve: number,
    private readonly log: Logger,
    private readonly clock: Clock,
  ) {}

  /**
   * Call this when a socket opens with no session to resume, since that uses up one of the day's
   * logins.
   */
  noteLogin(): void {
    this.logins++;
  }

  /** Settles when the next socket may be opened. */
  async wait(resuming: boolean): Promise<void> {
    const first = this.sockets === 0;
    if (this.clock.now() - this.openedAt > SOUND_AFTER_MS) {
      this.sockets = 0;
      this.logins = 0;
    }
    const pauseMs = Math.max(
      backOffMs(this.sockets - 1, FIRST_SOCKET_PAUSE_MS, LONGEST_SOCKET_PAUSE_MS),
      resuming ? 0 : backOffMs(this.logins, FIRST_LOGIN_PAUSE_MS, LONGEST_LOGIN_PAUSE_MS),
    );
    this.sockets++;
    if (pauseMs > 0) await this.pause(pauseMs, 'The gateway keeps refusing or dropping us');
    if (!first && !resuming) await this.awaitAllowance();
    this.openedAt = this.clock.now();
  }

  /**
   * Waits for the next day if the logins are used up. If Discord does not say how many are left,
   * the pauses alone keep their number low.
   */
  private async awaitAllowance(): Promise<void> {
    const left = await this.allowance().catch(() => undefined);
    if (left === undefined || left.remaining > this.reserve) return;
    await this.pause(left.reset_after, "The day's logins are used up");
  }

  private pause(pauseMs: number, why: string): Promise<void> {
    this.log.warn({ pauseMs }, `${why}: waiting before the next attempt`);
    return sleep(this.clock, pauseMs);
  }
}
