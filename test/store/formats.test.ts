import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { emptyDatabase, KINDS, query } from '../support/databases.js';
import { FakeClock } from '../support/fake-clock.js';
import { startGame } from '../support/game.js';
import { EXTENSIONS, FIXTURES, restored } from '../support/fixtures.js';

describe.each(KINDS)('on %s', (kind) => {
  // These files and the ids in this test stand for what users have. Never change them.
  test.each(readdirSync(FIXTURES).filter((name) => name.endsWith(EXTENSIONS[kind])))(
    '%s opens whole',
    async (name) => {
      const { user, poster, posts } = startGame(
        await restored(kind, name),
        new FakeClock('2027-01-05T00:00:00Z'),
      );
      expect((await user('ann').say('leaderboard')).text).toContain(
        '#1 <@ann> 6 points, 1-day streak',
      );
      expect((await user('bob').pressId('n1:move:1001:bob:2:0')).text).toMatch(
        /Now: 8[^]*hints: 1/,
      );
      expect((await user('author').say('privacy')).text).toContain('1 challenge');
      await poster.look();
      expect(posts.map(({ text }) => text).filter((text) => !text.includes('duel'))).toEqual([
        expect.stringMatching(/2027-01-05[^]*Yesterday: \*\*7 -> 22 in 3[^]*<@ann>/),
      ]);
    },
  );

  test('a card that was posted is still brought up to date', async () => {
    const url = await restored(kind, `format-1${EXTENSIONS[kind]}`);
    const { user, clock, edits } = startGame(url, new FakeClock('2027-01-04T12:00:00Z'));
    const form = await user('di').pressId('n1:answer:2027-01-04@server:::en+');
    await user('di').submit(form, '3');
    await clock.advance(1000);
    await expect
      .poll(() => edits)
      .toMatchObject([
        { channel: 'channel', messageId: 'message', text: expect.stringContaining('Solved by: 2') },
      ]);
  });

  test('format 2 keeps its homework, puzzles, duels, lessons and verdicts', async () => {
    const url = await restored(kind, `format-2${EXTENSIONS[kind]}`);
    const cy = startGame(url, new FakeClock('2027-01-05T00:00:00Z')).user('cy', { place: 'club' });
    for (const [line, expected] of [
      ['progress Week 1', '⬜⬜ <@cy>'],
      ['problem stairs', 'Climb.'],
      ['leaderboard duels', '#1 <@cy> Elo 1016'],
      ['learn', 'Lesson 3'],
    ])
      expect((await cy.say(line)).text).toContain(expected);
    expect(JSON.stringify((await cy.say('privacy')).files)).toMatch(
      /boj-1697[^]*python[^]*accepted/,
    );
  });

  test('format 3 keeps its classes, links, receipts and opened solutions', async () => {
    const url = await restored(kind, `format-3${EXTENSIONS[kind]}`);
    const { user } = startGame(url, new FakeClock('2027-01-05T00:00:00Z'));
    const di = user('di', { place: 'school', channelId: 'beginners' });
    for (const [line, expected] of [
      ['progress Week 1', /boj-1697[^]*boj-2178[^]*✅❌☑️⬜ <@di>\n⬜⬜⬜⬜ <@ed>/],
      ['progress term', /2\/4 <@di>/],
      ['leaderboard 1697', /<@di>.*Python.*12 ms/],
      ['leaderboard all', /#1 <@di> 5 points/],
    ])
      expect((await di.say(line)).text).toMatch(expected);
    expect(
      (await user('fay', { place: 'school', channelId: 'experts' }).say('progress')).text,
    ).toMatch(/boj-2206[^]*⬜ <@fay>/);
    const [{ content }] = (await di.say('privacy')).files;
    expect(JSON.parse(content)).toMatchObject({
      receipts: [{ problem: 'boj-2178' }],
      opened_solutions: [{ problem: 'boj-7576' }],
      finished_lessons: [{ lesson: 'queue' }],
    });
  });

  test('a database from a newer release is refused, unharmed', async () => {
    const url = await emptyDatabase(kind);
    const newer = startGame(url);
    await newer.user('ann').say('daily');
    const ledger = kind === 'sqlite' ? 'kysely_migration' : 'numhop_migration';
    await newer.store.use((db) =>
      sql`insert into ${sql.table(ledger)} values ('999', '2030')`.execute(db),
    );
    const everything = () =>
      newer.store.use((db) =>
        Promise.all(
          [ledger, 'challenges'].map((table) => db.selectFrom(table).selectAll().execute()),
        ),
      );
    const before = await everything();
    const older = startGame(url).user('ann');
    expect(await older.say('challenge')).toMatchObject({
      status: 'error',
      text: expect.stringContaining('newer release'),
    });
    expect((await older.say('calc 10')).status).toBe('solved');
    expect(await everything()).toEqual(before);
  });

  test('two processes may make the database at the same moment', async () => {
    const url = await emptyDatabase(kind);
    const cards = await Promise.all([1, 2, 3].map(() => startGame(url).user('ann').say('daily')));
    expect(new Set(cards.map(({ status, text }) => status + text))).toEqual(
      new Set([`ok${cards[0].text}`]),
    );
  });
});

test('a file that cannot be opened is reported, and used once it can be', async () => {
  const url = await emptyDatabase('sqlite');
  const folder = dirname(url.slice('file:'.length));
  writeFileSync(folder, 'in the way');
  const ann = startGame(url).user('ann');
  expect((await ann.say('daily')).text).toContain('cannot reach its database');
  rmSync(folder);
  mkdirSync(folder);
  expect((await ann.say('daily')).status).toBe('ok');
});

test.runIf(KINDS.includes('postgres'))(
  'a server that goes away is reported, and used once it is back',
  async () => {
    const url = await emptyDatabase('postgres');
    const name = new URL(url).pathname.slice(1);
    const admin = (text) => query(process.env.TEST_POSTGRES_URL, text);
    const ann = startGame(url).user('ann');
    const { text } = await ann.say('daily');
    await admin(`alter database ${name} allow_connections false`);
    await admin(
      `select pg_terminate_backend(pid, 9000) from pg_stat_activity where datname = '${name}'`,
    );
    expect((await ann.say('daily')).text).toContain('cannot reach its database');
    await admin(`alter database ${name} allow_connections true`);
    expect((await ann.say('daily')).text).toBe(text);
  },
);
