import { sleep, type Clock } from '../base/index.js';

/** At most 45 requests in any second, where Discord allows a bot 50. */
const WINDOW_MS = 210;
const PER_WINDOW = 9;

/** Spaces out the requests that count toward Discord's global limit. */
export class Throttle {
  private readonly times: number[] = [];
  private queue = Promise.resolve();

  constructor(private readonly clock: Clock) {}

  /** Settles when the caller may send. Callers go in the order in which they came. */
  turn(): Promise<void> {
    const { clock, times } = this;
    return (this.queue = this.queue.then(async () => {
      const waitMs = times.length < PER_WINDOW ? 0 : (times.shift() ?? 0) + WINDOW_MS - clock.now();
      if (waitMs > 0) await sleep(clock, Math.min(waitMs, WINDOW_MS));
      times.push(clock.now());
    }));
  }
}
