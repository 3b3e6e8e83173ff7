import type { Logger } from 'pino';
import { backOffMs, Fatal, sleep, type Clock } from '../../base/index.js';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 120_000;

/** Tries until `work` succeeds or fails with a Fatal, doubling the pause each time. */
export async function withBackOff<T>(
  what: string,
  log: Logger,
  clock: Clock,
  work: () => Promise<T>,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Fatal) throw error;
      const pauseMs = backOffMs(failures, FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
      log.warn({ err: error, pauseMs }, `${what} failed and will be retried`);
      await sleep(clock, pauseMs);
    }
  }
}
