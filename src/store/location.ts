import { fileURLToPath } from 'node:url';

/** A SQLite file, or a PostgreSQL server. */
export type Location = { readonly path: string } | { readonly url: string };

export function locationOf(url = 'file:data/numhop.db'): Location {
  if (!url.startsWith('file:')) return { url };
  return {
    path: url.startsWith('file:///') ? fileURLToPath(url) : url.replace(/^file:(\/\/)?/, ''),
  };
}

/** How long a statement waits for another process's lock before it fails, and changes nothing. */
export const LOCK_WAIT_MS = 10_000;
