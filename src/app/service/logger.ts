import type { Logger } from 'pino';

import { LogSink } from './log-sink.js';

/**
 * The URLs that answer an interaction contain its token, with which anybody could answer in the
 * bot's name.
 */
const TOKEN_IN_URL = /((?:interactions|webhooks)\/\d+\/)[^/"\\\s]+/g;

/** An error from discord.js also carries its URL and request body, which stay out of the log. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, status } = error as { code?: unknown; status?: unknown };
  const stack = status === undefined ? error.stack : undefined;
  return { type: error.name, message: error.message, code, status, stack };
}

export interface Logging {
  readonly log: Logger;
  /** Settles once every line so far has been written. */
  readonly written: () => Promise<unknown>;
}

/** JSON lines on stderr. Each finished line is scrubbed, so that no call can leak a token. */
export async function createLogging(level: string, token: string): Promise<Logging> {
  const { pino } = await import('pino');
  const streamWrite = (line: string): string =>
    line.replaceAll(token, '[token]').replace(TOKEN_IN_URL, '$1[token]');
  const sink = new LogSink();
  return {
    log: pino({ level, serializers: { err: describe }, hooks: { streamWrite } }, sink),
    written: () => sink.written(),
  };
}
