import { expect, test } from 'vitest';
import { PLACES_TABLES, USERS_TABLES } from '../../src/store/index.js';
import { emptyDatabase } from '../support/databases.js';
import { openStore } from '../support/game.js';

test('/privacy and Delete reach every table with a user, and dropping a server every table with a place', async () => {
  const store = openStore(await emptyDatabase('sqlite'));
  const tables = await store.use((db) => db.introspection.getTables());
  const having = (column) =>
    tables
      .filter(({ columns }) => columns.some(({ name }) => name === column))
      .map(({ name }) => name);
  expect(having('user_id').sort()).toEqual([...USERS_TABLES].sort());
  // Results go with their challenge, and menus are only the terminal's.
  expect(having('place').sort()).toEqual([...PLACES_TABLES, 'results', 'menus'].sort());
});
