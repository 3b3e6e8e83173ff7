import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Fatal } from '../exit.js';

const FIRST_PAUSE_MS = 1000;
/** Discord resets the token of a bot that identifies more than 1000 times in a day. */
const LONGEST_PAUSE_MS = 120_000;

/** The result of `work`, or undefined if it takes longer. The work itself goes on. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Tries until `work` succeeds or fails with a Fatal, doubling the pause each time. */
export async function withBackOff<T>(
  what: string,
  log: Logger,
  work: () => Promise<T>,
): Promise<T> {
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Fatal) throw error;
      log.warn({ err: error, pauseMs }, `${what} failed and will be retried`);
      await sleep(pauseMs);
    }
  }
}
