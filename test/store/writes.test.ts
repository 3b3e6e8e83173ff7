/** A write that the store confirmed is never lost, and one that it refused is never kept. */
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { emptyDatabase, KINDS } from '../support/databases.js';
import { openStore } from '../support/game.js';
import { SWEEP } from '../support/sweep.js';
import fc from 'fast-check';

const SHORT_WAIT_MS = 20;
const NO_END_MS = 3_600_000;

const insert = (db, place) => db.insertInto('servers').values({ place }).execute();
const fail = (db) => sql`insert into nowhere values (1)`.execute(db);
const placesIn = async (store) =>
  (await store.use((db) => db.selectFrom('servers').select('place').execute()))
    .map(({ place }) => place)
    .sort();

/** Each writes one row. Those that end in a failure must leave no row. */
const WRITES = {
  single: insert,
  transaction: (db, place) => db.transaction().execute((inner) => insert(inner, place)),
  failing: (db) => fail(db),
  'failing in a transaction': (db, place) =>
    db.transaction().execute((inner) => insert(inner, place).then(() => fail(inner))),
  'failure that the caller swallows': (db, place) =>
    db.transaction().execute(async (inner) => {
      await insert(inner, place);
      await fail(inner).catch(() => undefined);
    }),
};

describe.each(KINDS)('on %s', (kind) => {
  /** Runs `work` while `holder` keeps everybody else from writing. */
  const whileLocked = (holder, work) =>
    holder.use((db) =>
      db.transaction().execute(async (inner) => {
        if (kind === 'postgres') await sql`lock table servers in exclusive mode`.execute(inner);
        return work();
      }),
    );

  test('among lock time-outs and failed statements, exactly the confirmed writes are stored', async () => {
    const url = await emptyDatabase(kind);
    const store = openStore(url, SHORT_WAIT_MS);
    const other = openStore(url);
    await placesIn(other);
    await placesIn(store);
    const round = fc.record({
      locked: fc.boolean(),
      writes: fc.array(fc.constantFrom(...Object.values(WRITES)), { minLength: 1, maxLength: 4 }),
    });
    const confirmed = [];
    let timeOuts = 0;
    for (const [at, { locked, writes }] of fc.sample(round, SWEEP ? 400 : 20).entries()) {
      const writeAll = () =>
        Promise.all(
          writes.map((write, index) =>
            (index % 2 === 0 ? store : store.forRequest())
              .use((db) => write(db, `${at}-${index}`))
              .then(
                () => confirmed.push(`${at}-${index}`),
                (error) => (timeOuts += Number(/lock/.test(error.message))),
              ),
          ),
        );
      await (locked ? whileLocked(other, writeAll) : writeAll());
      expect(await placesIn(other)).toEqual(confirmed.toSorted());
    }
    expect(Math.min(confirmed.length, timeOuts)).toBeGreaterThan(0);
  });

  test('a read is answered while writes wait for the lock', async () => {
    const url = await emptyDatabase(kind);
    const store = openStore(url, NO_END_MS);
    await store.use((db) => insert(db, 'first'));
    const ended = [];
    let writes;
    await whileLocked(openStore(url), async () => {
      // This is more than a PostgreSQL pool has connections.
      writes = Array.from({ length: 12 }, (_, at) =>
        store.use((db) => insert(db, `${at}`)).finally(() => ended.push(at)),
      );
      expect(await placesIn(store)).toEqual(['first']);
      expect(ended).toEqual([]);
    });
    await Promise.all(writes);
    expect(await placesIn(store)).toHaveLength(13);
  });
});

test('SQLite is 3.51.3 or later, which fixed the corruption of a file that two processes write', async () => {
  const store = openStore(await emptyDatabase('sqlite'));
  const { rows } = await store.use((db) => sql`select sqlite_version() as version`.execute(db));
  expect(rows[0].version.localeCompare('3.51.3', 'en', { numeric: true })).not.toBe(-1);
});
