/** Databases as each release left them. */
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { emptyDatabase, query } from './databases.js';
import { fromRoot } from './process.js';

export const FIXTURES = fromRoot('test/store/fixtures');
export const EXTENSIONS = { sqlite: '.db', postgres: '.sql' };

/** The DATABASE_URL of a copy of a fixture. `more` names a file of further rows in the same format. */
export async function restored(kind, name, more = undefined) {
  const url = await emptyDatabase(kind);
  const rows = more ? readFileSync(join(FIXTURES, 'more', more), 'utf8') : '';
  if (kind === 'postgres') {
    await query(url, readFileSync(join(FIXTURES, name), 'utf8'));
    if (more) await query(url, rows);
    return url;
  }
  const path = url.slice('file:'.length);
  cpSync(join(FIXTURES, name), path);
  if (more) {
    const database = new DatabaseSync(path);
    database.exec(rows);
    database.close();
  }
  return url;
}
