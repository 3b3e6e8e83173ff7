import type { Job } from '../dispatch/job.js';
import { troubleReply } from '../dispatch/request.js';
import type { Parsed } from '../dispatch/request.js';
import type { Locale } from '../locale.js';
import type { Reply } from '../reply/reply.js';
import type { Trouble } from '../reply/wording/delivery.js';
import type { Limits } from '../search/budget.js';
import { Lane, WaitedTooLong } from './lane.js';

/** Memory is what usually ends a trial, so the same input is always judged the same. */
const TRIAL: Limits = { timeMs: 100, memoryBytes: 2 ** 20 };
/** Short enough that "busy" is still the first response, and so can be private. */
const TRIAL_PATIENCE_MS = 700;
const MOST_WAITING_QUICK = 5000;
const WAITING_PER_WORKER = 4;

export interface Ticket extends Parsed {
  readonly userId: string;
  readonly locale: Locale;
  readonly fileBytes: number;
}

export interface Handled {
  readonly reply: Reply;
  readonly states: number;
  readonly trouble?: Trouble;
  /** Why the worker failed. */
  readonly error?: unknown;
}

export function refused(trouble: Trouble, locale: Locale, error?: unknown): Handled {
  return { reply: troubleReply(trouble, locale), states: 0, trouble, error };
}

/**
 * Keeps heavy searches from starving quick ones. Nobody can tell from its text how heavy a
 * search is, so each is first tried on the quick lane with a tiny budget. Only one that runs
 * out joins the heavy lane, where each user may have one job and the queue is bounded.
 */
export class Scheduler {
  private readonly quick: Lane;
  private readonly heavy: Lane;
  private readonly heavyUsers = new Set<string>();
  private phase: 'open' | 'draining' | 'closed' = 'open';

  constructor(
    worker: string,
    private readonly workers: number,
    private readonly limits: Limits,
  ) {
    this.quick = new Lane({ worker, threads: 1, background: false });
    this.heavy = new Lane({ worker, threads: workers, background: true });
  }

  get waiting(): { quick: number; heavy: number } {
    return { quick: this.quick.waiting, heavy: this.heavy.waiting };
  }

  /** Never rejects: whatever goes wrong becomes a reply. */
  async run(ticket: Ticket): Promise<Handled> {
    const { locale } = ticket;
    if (this.phase !== 'open') return refused('stopping', locale);
    if (this.quick.waiting >= MOST_WAITING_QUICK) return refused('queue-full', locale);
    try {
      return await this.route(ticket);
    } catch (error) {
      if (error instanceof WaitedTooLong) return refused('queue-full', locale);
      return this.closed ? refused('stopping', locale) : refused('failed', locale, error);
    }
  }

  /** Refuses new work, and lets what has been accepted go on. */
  drain(): void {
    this.phase = 'draining';
  }

  /** Ends what is still going on. Its users are told. */
  async close(): Promise<void> {
    this.phase = 'closed';
    await Promise.all([this.quick.close(), this.heavy.close()]);
  }

  private get closed(): boolean {
    return this.phase === 'closed';
  }

  private async route({ command, request, userId, locale, fileBytes }: Ticket): Promise<Handled> {
    const { limits, heavyUsers } = this;
    const job: Job = {
      command: command.name,
      request,
      locale,
      limits,
      fileBytes,
      withFacts: false,
    };
    if (command.alwaysQuick) return this.quick.run(job, { urgent: true });

    const trialLimits = {
      timeMs: Math.min(TRIAL.timeMs, limits.timeMs),
      memoryBytes: Math.min(TRIAL.memoryBytes, limits.memoryBytes),
    };
    const turn = { patienceMs: TRIAL_PATIENCE_MS };
    const trial = await this.quick.run({ ...job, limits: trialLimits }, turn);
    if (!trial.ranOut) return trial;

    if (heavyUsers.has(userId)) return refused('user-busy', locale);
    if (this.heavy.waiting >= this.workers * WAITING_PER_WORKER)
      return refused('queue-full', locale);
    heavyUsers.add(userId);
    return this.heavy.run(job).finally(() => heavyUsers.delete(userId));
  }
}
