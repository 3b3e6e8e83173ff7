import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { launch, openStandIn } from '../support/bot.js';
import { emptyDatabase, KINDS, query } from '../support/databases.js';
import { startGame } from '../support/game.js';
import { fromRoot } from '../support/process.js';
import { run } from '../support/run-command.js';
import { SWEEP } from '../support/sweep.js';

describe.each(KINDS)('on %s', (kind) => {
  test('one bad query fails alone', async () => {
    const { store } = startGame(await emptyDatabase(kind));
    const ask = (table) =>
      store.use(async (db) => {
        for (let count = 0; count < 3; count++) await db.selectFrom(table).selectAll().execute();
      });
    await ask('places');
    const outcomes = await Promise.allSettled(['nowhere', ...Array(39).fill('places')].map(ask));
    expect(outcomes.filter(({ status }) => status === 'rejected')).toHaveLength(1);
  });

  test('a right form that races wrong ones is counted', async () => {
    const url = await emptyDatabase(kind);
    const { user, store } = startGame(url);
    const ann = user('ann');
    const twin = startGame(url).user('ann');
    const form = await ann.press(await user('cy').say('challenge atob 2 162'), 'Answer');
    // Another process saves a wrong form after each of the right form's visits to the store.
    const wrong = Array.from({ length: 12 }, (_, at) => `${10 + at}`);
    const use = store.use.bind(store);
    vi.spyOn(store, 'use').mockImplementation(async (...args) => {
      const result = await use(...args);
      if (wrong.length > 0) await twin.submit(form, wrong.pop());
      return result;
    });
    expect((await ann.submit(form, '2 4 8 81 162')).text).toContain('Solved!');
    expect(wrong).toEqual([]);
  });

  test("Delete takes a DM's challenges, but not where somebody else has played", async () => {
    const { user, store } = startGame(await emptyDatabase(kind));
    await user('ann', { place: 'dm-1' }).say('daily');
    await user('ann', { place: 'dm-1' }).say('challenge easy');
    await user('bob', { place: 'dm-2' }).press(
      await user('ann', { place: 'dm-2' }).say('daily'),
      'Play',
      'Hint',
    );
    await user('ann').press(await user('ann').say('privacy'), 'Delete');
    expect(
      await store.use((db) =>
        db.selectFrom('challenges').select(['place', 'started_by']).execute(),
      ),
    ).toEqual([{ place: 'dm-2', started_by: null }]);
  });
});

test("after Delete no file holds the user's id", async () => {
  const url = await emptyDatabase('sqlite');
  const { user } = startGame(url);
  const card = await user('cy').say('challenge atob 2 162');
  const ids = Array.from({ length: 90 }, (_, at) => `70000000000000${1000 + ((at * 37) % 90)}7`);
  for (const id of ids) await user(id).answer(card, '5');
  await user(ids[0], { place: `dm-${ids[0]}` }).say('daily');
  // Another process looks, since closing a file here would drop this one's locks.
  const holds = (id) =>
    spawnSync('grep', ['-rq', id, dirname(url.slice('file:'.length))]).status === 0;
  for (const id of ids.slice(0, 12)) {
    expect(holds(id)).toBe(true);
    await user(id).press(await user(id).say('privacy'), 'Delete');
    expect(holds(id)).toBe(false);
  }
});

test('a full disk is reported as one', async () => {
  const { store } = startGame(await emptyDatabase('sqlite'));
  await store.use((db) => sql`pragma max_page_count = 1`.execute(db));
  const fill = (db) =>
    db
      .insertInto('menus')
      .values({ place: 'a', buttons: 'x'.repeat(1e6) })
      .execute();
  await expect(store.use((db) => db.transaction().execute(fill))).rejects.toThrow('disk is full');
});

test.runIf(SWEEP)(
  'a write that has to wait is waited for, and 100 answers at once all count',
  async () => {
    const discord = await openStandIn();
    const DATABASE_URL = await emptyDatabase('sqlite');
    await launch(discord, { DATABASE_URL }).logged('Registered');
    const who = (at) => ({ user: `${7000 + at}`, guild: '22' });
    const card = await discord.ask(
      'challenge',
      '1 77 using (x*x+1)%100003, (3x+7)%100003 in 0..100002',
      who(100),
    );
    const { answer } = run('solve 1 77 using (x*x+1)%100003, (3x+7)%100003 in 0..100002');
    const forms = await Promise.all(
      Array.from({ length: 100 }, (_, at) => discord.press(card, 'Answer', who(at))),
    );
    let replies;
    await startGame(DATABASE_URL).store.use((db) =>
      db.transaction().execute(async () => {
        const deferred = new Promise(
          (resolve) => (discord.chooseFault = (kind) => void (kind === 'defer' && resolve())),
        );
        replies = forms.map((form, at) => discord.submit(form, card, answer, who(at)));
        await deferred;
      }),
    );
    expect(
      (await Promise.all(replies)).filter(({ content }) => !content.includes('Solved! 3 points')),
    ).toEqual([]);
  },
);

describe.runIf(KINDS.includes('postgres'))('on a PostgreSQL server', () => {
  test('one broken connection fails one request', async () => {
    const { store } = startGame(await emptyDatabase('postgres'));
    const queries = [
      sql`select pg_terminate_backend(pg_backend_pid())`,
      ...Array(39).fill(sql`select pg_sleep(0.02)`),
    ];
    const outcomes = await Promise.allSettled(
      queries.map((one) => store.use((db) => one.execute(db))),
    );
    expect(outcomes.filter(({ status }) => status === 'rejected')).toHaveLength(1);
  });

  test('a connection that breaks in the commit is not answered with "try again"', async () => {
    const url = await emptyDatabase('postgres');
    const ann = startGame(url).user('ann');
    const board = await ann.press(await ann.say('daily'), 'Play');
    await query(
      url,
      `create function die() returns trigger language plpgsql as 'begin perform pg_terminate_backend(pg_backend_pid()); perform pg_sleep(9); return null; end';
      create constraint trigger die after insert on boards initially deferred for each row execute function die()`,
    );
    expect((await ann.press(board, 'Hint')).text).toContain('cannot tell whether it counted');
  });

  const FORMAT_ONE = readFileSync(fromRoot('test/store/fixtures/format-1.sql'), 'utf8');
  const theirs = (schema, name) => `create schema if not exists ${schema};
    create table if not exists ${schema}.kysely_migration (name varchar(255) primary key, timestamp varchar(255));
    insert into ${schema}.kysely_migration values ('${name}', 'then');`;
  test.each([
    ['public', '001', ''],
    ['public', '2024_users', ''],
    ['other', '2024_users', ''],
    ['other', '999', FORMAT_ONE],
    ['public', '2024_users', FORMAT_ONE],
  ])("another program's migration in %s, %s, is left alone (%#)", async (schema, name, before) => {
    const url = await emptyDatabase('postgres');
    await query(url, before + theirs(schema, name));
    const rows = async () =>
      (await query(url, `select * from ${schema}.kysely_migration where timestamp = 'then'`)).rows;
    const untouched = await rows();
    for (const { user } of [startGame(url), startGame(url)])
      expect((await user('ann').say('daily')).status).toBe('ok');
    expect(await rows()).toEqual(untouched);
  });
});
