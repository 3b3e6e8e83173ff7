import * as z from 'zod/mini';
import { EXIT, Fatal } from '../../base/index.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function whole(low: number, high: number, example: number): z.ZodMiniType<number, string> {
  const error = `must be a whole number from ${low} to ${high}, such as ${example}`;
  const inRange = (text: string): boolean => /^\d+$/.test(text) && +text >= low && +text <= high;
  return z.pipe(z.string().check(z.refine(inRange, error)), z.transform(Number));
}

function matching(pattern: RegExp, error: string): z.ZodMiniString<string> {
  return z.string().check(z.regex(pattern, error));
}

const SCHEMA = z.partial(
  z.object({
    DISCORD_TOKEN: z.pipe(
      matching(/^(Bot +)?[!-~]+$/i, 'must be the token from the developer portal, with no spaces'),
      z.transform((token) => token.replace(/^Bot +/i, '')),
    ),
    DISCORD_GUILD_ID: matching(/^\d{1,20}$/, 'must be a server id, such as 123456789012345678'),
    DISCORD_API_URL: z.pipe(
      z.url({ protocol: /^https?$/, error: 'must be a URL, such as http://127.0.0.1:8080/api' }),
      z.transform((url) => url.replace(/\/+$/, '')),
    ),
    LOG_LEVEL: z.pipe(
      z.string().check(z.toLowerCase()),
      z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`),
    ),
    // Discord takes a reply for 15 minutes, and a search may have to wait for four others before
    // its own turn.
    SOLVE_TIMEOUT_MS: whole(1, 120_000, 5000),
    SOLVE_MEMORY_MB: whole(1, 4096, 256),
    WORKERS: whole(1, 64, 2),
    HEALTH_PORT: whole(1, 65_535, 8080),
    HEALTH_HOST: matching(/^[\w.:-]+$/, 'must be an address, such as 0.0.0.0'),
    DATABASE_URL: matching(
      /^(file:|postgres(ql)?:\/\/)./,
      'must be file:PATH or a postgres:// address',
    ),
    PRIVACY_URL: matching(
      /^https?:\/\/[^\s<>]{1,400}$/,
      'must be a URL, such as https://example.org/privacy',
    ),
    SUBMIT_GUILD_IDS: z.pipe(
      matching(
        /^(all|\d{1,20}([ ,]+\d{1,20})*,?)$/i,
        'must be all, or a list of server ids such as 123456789012345678,234567890123456789',
      ),
      z.transform((list) => list.toLowerCase().match(/\w+/g) ?? []),
    ),
    SHARD_COUNT: whole(1, 10_000, 4),
    SHARD_IDS: z.pipe(
      matching(/^\d+( *, *\d+)*$/, 'must be a list of shard numbers, such as 0,1'),
      z.transform((list) => [...new Set(list.split(',').map(Number))]),
    ),
  }),
);

export type Checked = z.infer<typeof SCHEMA>;

/** Names each setting that is wrong, but never its value, which may be a secret. */
export function check(values: Record<string, string>): Checked {
  const { data, error } = z.safeParse(SCHEMA, values);
  if (data === undefined) {
    const lines = error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
    throw new Fatal(lines.join('\n'), EXIT.badInput);
  }
  if (data.SHARD_IDS?.some((id) => id >= (data.SHARD_COUNT ?? 0))) {
    const message = 'SHARD_IDS must be below SHARD_COUNT, as in SHARD_COUNT=4 and SHARD_IDS=0,1.';
    throw new Fatal(message, EXIT.badInput);
  }
  return data;
}
