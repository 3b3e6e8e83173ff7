import { readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { decode, EXIT, Fatal, type Limits } from '../../base/index.js';
import { locationOf, type Location } from '../../store/index.js';
import type { Checked } from './schema.js';

export interface Settings {
  readonly token?: string;
  readonly guildId?: string;
  readonly apiUrl?: string;
  readonly logLevel: string;
  readonly limits: Limits;
  readonly workers: number;
  readonly health?: { readonly host: string; readonly port: number };
  readonly database: Location;
  readonly privacyUrl?: string;
  /** The servers in which programs may be submitted. It may hold `all`. */
  readonly submitIn: readonly string[];
  readonly shardCount: number;
  readonly shardIds: readonly number[];
}

const OUR_NAMES =
  /^((DISCORD|SOLVE|HEALTH|SUBMIT|SHARD)_\w+|LOG_LEVEL|WORKERS|DATABASE_URL|PRIVACY_URL)$/;
const MOST_DEFAULT_WORKERS = 4;

/** `docker run --env-file` hands over a value with the quotes that dotenv would remove. */
function unquoted(value: string): string {
  return /^(["']).*\1$/.test(value) ? value.slice(1, -1).trim() : value;
}

async function readDotEnv(): Promise<Record<string, string>> {
  try {
    if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return {};
    const { parse } = await import('dotenv');
    return parse(decode(readFileSync('.env')));
  } catch (error) {
    throw new Fatal(`The file .env cannot be read (${(error as Error).message}).`, EXIT.badInput);
  }
}

/**
 * Reads the environment, then `.env` for what that leaves unset. An empty value is unset.
 * dotenv and zod load only when they have work, as they take longer than most commands do.
 */
export async function loadSettings(): Promise<Settings> {
  const given = [...Object.entries(await readDotEnv()), ...Object.entries(process.env)]
    .map(([name, value = '']) => [name, unquoted(value.trim())] as const)
    .filter(([name, value]) => OUR_NAMES.test(name) && value !== '');
  const set: Checked =
    given.length === 0 ? {} : (await import('./schema.js')).check(Object.fromEntries(given));

  const shardCount = set.SHARD_COUNT ?? 1;
  const spareCores = Math.max(1, availableParallelism() - 1);
  const port = set.HEALTH_PORT;
  return {
    token: set.DISCORD_TOKEN,
    guildId: set.DISCORD_GUILD_ID,
    apiUrl: set.DISCORD_API_URL,
    logLevel: set.LOG_LEVEL ?? 'info',
    limits: {
      timeMs: set.SOLVE_TIMEOUT_MS ?? 5000,
      memoryBytes: (set.SOLVE_MEMORY_MB ?? 256) * 2 ** 20,
    },
    workers: set.WORKERS ?? Math.min(spareCores, MOST_DEFAULT_WORKERS),
    health: port === undefined ? undefined : { host: set.HEALTH_HOST ?? '127.0.0.1', port },
    database: locationOf(set.DATABASE_URL),
    privacyUrl: set.PRIVACY_URL,
    submitIn: set.SUBMIT_GUILD_IDS ?? [],
    shardCount,
    shardIds: set.SHARD_IDS ?? Array.from({ length: shardCount }, (_, id) => id),
  };
}
