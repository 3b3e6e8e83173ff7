import { once } from 'node:events';
import pino from 'pino';
import type { Logger } from 'pino';

/** An interaction's token is part of the URLs that answer it. */
const TOKEN_IN_URL = /((?:interactions|webhooks)\/\d+\/)[^/"\\\s]+/g;

/** An error from discord.js also carries its URL and request body, which stay out of the log. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, status } = error as { code?: unknown; status?: unknown };
  const stack = status === undefined ? error.stack : undefined;
  return { type: error.name, message: error.message, code, status, stack };
}

/** While nothing reads the log, this much waits in memory. Further lines are dropped. */
const MOST_UNWRITTEN_BYTES = 16 * 2 ** 20;

export interface Logging {
  readonly log: Logger;
  /** Settles once every line so far has been written. */
  readonly written: () => Promise<unknown>;
}

/** JSON lines on stderr. Each finished line is scrubbed, so that no call can leak a token. */
export function createLogging(level: string, token: string): Logging {
  const streamWrite = (line: string): string =>
    line.replaceAll(token, '[token]').replace(TOKEN_IN_URL, '$1[token]');
  // Writing in the background keeps a slow reader of the log from holding up replies.
  const stream = pino.destination({ fd: 2, sync: false, maxLength: MOST_UNWRITTEN_BYTES });
  return {
    log: pino({ level, serializers: { err: describe }, hooks: { streamWrite } }, stream),
    written(): Promise<unknown> {
      const drained = once(stream, 'drain').catch(() => undefined);
      stream.write('');
      return drained;
    },
  };
}
