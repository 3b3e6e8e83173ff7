import type { Clock } from '../../base/index.js';

const PERIOD_MS = 10_000;
/**
 * Jobs that are quicker than this are not counted, so most users never get an entry in the maps.
 */
const NEGLIGIBLE_MS = 2;

/** How much thread time each user has taken lately: in this period and the one before. */
export class Usage {
  private recent = new Map<string, number>();
  private earlier = new Map<string, number>();
  private period = 0;

  constructor(private readonly clock: Clock) {}

  of(userId: string): number {
    return (this.recent.get(userId) ?? 0) + (this.earlier.get(userId) ?? 0);
  }

  add(userId: string, ms: number): void {
    const period = Math.floor(this.clock.now() / PERIOD_MS);
    if (period !== this.period) {
      this.earlier = period === this.period + 1 ? this.recent : new Map<string, number>();
      this.recent = new Map();
      this.period = period;
    }
    if (ms > NEGLIGIBLE_MS) this.recent.set(userId, (this.recent.get(userId) ?? 0) + ms);
  }
}
