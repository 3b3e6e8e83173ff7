import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

/** `.ci/run` starts a PostgreSQL server, and names it here. */
const SERVER = process.env.TEST_POSTGRES_URL;

export const KINDS = SERVER ? ['sqlite', 'postgres'] : ['sqlite'];

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'numhop-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function query(connectionString, text) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** Gives each of these servers a schedule that is due, in a channel with the server's own id. */
export async function scheduleAll(store, places, now = Date.now()) {
  const time = new Date(now).toISOString().slice(11, 16);
  const next_at = new Date(now).toISOString();
  const rows = places.map((place) => ({
    place,
    channel_id: place,
    zone: 'UTC',
    locale: 'en',
    time,
    next_at,
  }));
  await store.use((db) => db.insertInto('places').values(rows).execute());
}

/** The DATABASE_URL of a new, empty database. */
export async function emptyDatabase(kind) {
  if (kind === 'sqlite') return `file:${join(scratchFolder(), 'data', 'numhop.db')}`;
  const name = `numhop_${crypto.randomUUID().replaceAll('-', '')}`;
  await query(SERVER, `create database ${name}`);
  return new URL(name, SERVER).href;
}
