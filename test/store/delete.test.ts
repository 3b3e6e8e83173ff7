/** Once somebody has pressed Delete, their id is gone and stays gone. */
import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { addSubmission } from '../../src/features/submissions/queries.js';
import { emptyDatabase, KINDS } from '../support/databases.js';
import { openStore, startGame } from '../support/game.js';

const ANN = '7000000000000000123';

const pressDelete = async (user) => user.press(await user.say('privacy'), 'Delete');
const storedAbout = async (user) =>
  Object.values(JSON.parse((await user.say('privacy')).files[0].content)).flat();

/** Another process looks, since closing a file in this one would drop its locks on the file. */
const filesHold = (url, id) =>
  spawnSync('grep', ['-rq', id, dirname(url.slice('file:'.length))]).status === 0;

describe.each(KINDS)('on %s', (kind) => {
  /** Each prepares one action of a user, which stores something about them. */
  const ACTIONS = {
    'a solved challenge, with its homework mark': async (ann, boss) => {
      await boss.say('assign Week 1: atob by 2027-01-08 21:00');
      const form = await ann.press(await boss.say('challenge atob 2 162'), 'Answer');
      return () => ann.submit(form, '2 4 8 81 162');
    },
    Join: async (ann, boss) => {
      const card = await boss.say('assign Week 1: atob by 2027-01-08 21:00');
      return () => ann.press(card, 'Join');
    },
    'a lesson': async (ann) => () => ann.say('learn 1'),
  };

  test.each(Object.keys(ACTIONS))(
    '%s that is in flight when Delete is pressed in another process is not stored',
    async (name) => {
      const url = await emptyDatabase(kind);
      const { user, store } = startGame(url);
      const elsewhere = startGame(url).user(ANN);
      const act = await ACTIONS[name](user(ANN), user('boss'));
      const use = store.use.bind(store);
      vi.spyOn(store, 'use').mockImplementationOnce(async (...args) => {
        // Deletions are timed in milliseconds, and this one has to come after the action began.
        await sleep(2);
        await pressDelete(elsewhere);
        return use(...args);
      });
      const reply = await act();
      expect(await storedAbout(elsewhere)).toEqual([]);
      expect(reply.text).toContain('was not stored');
      await act();
      expect(await storedAbout(elsewhere)).not.toEqual([]);
    },
  );

  test("a verdict that comes after its author's Delete is not stored, and other people's are", async () => {
    const { user, store } = startGame(await emptyDatabase(kind));
    const judging = store.forRequest();
    await sleep(2);
    await pressDelete(user(ANN));
    const keep = (user_id) =>
      judging.use((db) =>
        addSubmission(db, {
          id: `by ${user_id}`,
          place: 'server',
          user_id,
          problem: 'atob',
          language: 'c',
          verdict: 'accepted',
          cases: 1,
          ms: 1,
          megabytes: 1,
          judged_at: '2027-01-04T00:00:00.000Z',
        }),
      );
    await expect(keep(ANN)).rejects.toThrow('deleted');
    await keep('bob');
    expect(await storedAbout(user(ANN))).toEqual([]);
    expect(await storedAbout(user('bob'))).toHaveLength(1);
  });
});

test.each([
  ['the next Delete', ({ user }) => pressDelete(user(ANN))],
  ['the next start', ({ poster }) => poster.look()],
])('a scrub that was blocked until the bot ended is finished by %s', async (_, finish) => {
  const url = await emptyDatabase('sqlite');
  const { user } = startGame(url);
  await user(ANN).answer(await user('cy').say('challenge atob 2 162'), '5');
  // A reader in the middle of a transaction keeps the write-ahead log from being emptied.
  const { DatabaseSync } = await import('@photostructure/sqlite');
  const reader = new DatabaseSync(url.slice('file:'.length));
  reader.exec('begin; select * from results');
  const killed = openStore(url, 20);
  const erased = await killed.erase(ANN, 'server');
  expect(erased).toBe('traces-remain');
  await killed.close();
  reader.close();
  expect(filesHold(url, ANN)).toBe(true);
  await finish(startGame(url));
  expect(filesHold(url, ANN)).toBe(false);
});
