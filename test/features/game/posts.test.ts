import { describe, expect, test } from 'vitest';
import { addDays, dayAt } from '../../../src/base/days.js';
import { latestDay, momentOf } from '../../../src/base/timetable.js';
import { Throttle } from '../../../src/discord/throttle.js';
import { drawFrom } from '../../../src/problems/random.js';
import { findPlace } from '../../../src/store/places.js';
import { emptyDatabase, KINDS, scheduleAll } from '../../support/databases.js';
import { FakeClock } from '../../support/fake-clock.js';
import { startGame } from '../../support/game.js';

const MINUTE = 60_000;
const DAY = 86_400_000;

describe.each(KINDS)('on %s', (kind) => {
  async function scheduled(channels = {}) {
    const game = startGame(
      await emptyDatabase(kind),
      new FakeClock('2027-01-04T08:59:00Z'),
      [],
      channels,
    );
    await game.user('boss').say('schedule 09:00 UTC');
    const after = async (ms) => {
      game.clock.time += ms;
      await game.poster.look();
    };
    const place = () => game.store.use((db) => findPlace(db, 'server'));
    return { ...game, after, place };
  }

  test('a refused day is not marked, is told once, and a week of them stops the schedule', async () => {
    const { after, outcomes, notice, place, posts } = await scheduled();
    outcomes.push(...Array(20).fill('refused'));
    await after(MINUTE);
    expect((await place()).posted_day).toBeNull();
    expect(await notice()).toContain('2027-01-04 was not posted: Discord refused it in <#channel>');
    expect(await notice()).toBeUndefined();
    for (let day = 0; day < 10; day++) await after(DAY);
    expect(posts).toHaveLength(8);
    expect(await notice()).toMatch(/^[^\n]*01-11[^\n]*the schedule has stopped/);
  });

  test.each([
    ['sent', 60 * MINUTE, 1, undefined],
    ['absent', 60 * MINUTE, 2, undefined],
    ['hidden', MINUTE, 2, undefined],
    ['hidden', 3 * MINUTE, 1, expect.stringContaining('may not have reached')],
  ])(
    'after a 502, a channel that shows "%s" %i ms later has had %i requests',
    async (seen, ms, requests, told) => {
      const { after, outcomes, notice, posts } = await scheduled({ find: async () => seen });
      outcomes.push('failed');
      for (const wait of [MINUTE, ms, 60 * MINUTE]) await after(wait);
      expect([posts.length, await notice()]).toEqual([requests, told]);
    },
  );

  test('a server that removed the bot is dropped after 30 days, and one that never had it is not', async () => {
    let servers = ['server', 'back'];
    const { after, user, place } = await scheduled({ servers: async () => servers });
    const players = ['server', 'back', 'own app'].map((one) => user('ann', { place: one }));
    for (const ann of players)
      await ann.answer(await user('cy', { place: ann.place }).say('challenge atob 2 162'), '5');
    const kept = () =>
      Promise.all(
        players.map(async (ann) => (await ann.say('leaderboard all')).text.includes('3 points')),
      );
    await after(MINUTE);
    servers = [];
    await after(DAY);
    servers = ['back'];
    await after(29 * DAY);
    expect(await kept()).toEqual([true, true, true]);
    await after(2 * DAY);
    expect([await kept(), await place()]).toEqual([[false, true, true], undefined]);
  });

  test('through faults and kills, each post goes out exactly once or is reported', async () => {
    const url = await emptyDatabase(kind);
    const clock = new FakeClock();
    const draw = drawFrom(15);
    const oneIn = (count) => draw(1n, BigInt(count)) === 1n;
    const places = Array.from({ length: 60 }, (_, at) => `${at}`);
    const arrived = [];
    const tally = { kills: 0, doubts: 0 };
    /** Once killed, a process can reach neither Discord nor the store. */
    const startProcess = () => {
      const maybeDie = (odds) => {
        if (!own.dead && oneIn(odds)) own.dead = ++tally.kills;
        if (own.dead) throw new Error('Killed');
      };
      const own = startGame(url, clock, [], {
        async post(channel) {
          maybeDie(40);
          if (oneIn(6)) return { waitMs: 3000 };
          if (channel % 10 === 0) return 'refused';
          if (oneIn(6)) return 'failed';
          arrived.push(channel);
          maybeDie(20);
          return oneIn(5) && ++tally.doubts ? 'failed' : 'sent';
        },
        find: async (channel) =>
          oneIn(5) ? 'failed' : arrived.includes(channel) ? 'sent' : 'absent',
      });
      const use = own.store.use.bind(own.store);
      own.store.use = async (...args) => maybeDie(600) ?? use(...args);
      return own;
    };
    const observer = startGame(url, clock);
    await scheduleAll(observer.store, places, clock.now());
    let processes = [startProcess(), startProcess()];
    for (let round = 0; round < 60; round++) {
      await Promise.allSettled(processes.map(({ poster }) => poster.look()));
      for (const one of processes) if (one.dead) await one.store.close();
      processes = processes.map((one) => (one.dead ? startProcess() : one));
      clock.time += oneIn(2) ? 5000 : 10 * MINUTE;
    }
    for (const place of places) {
      const outcome = [arrived.filter((one) => one === place).length, await observer.notice(place)];
      expect(outcome, place).toEqual(
        place % 10 === 0 ? [0, expect.stringContaining('refused')] : [1, undefined],
      );
    }
    expect(Math.min(tally.kills, tally.doubts)).toBeGreaterThan(2);
  });
});

test('in every zone, each day of a year has its post on that day', () => {
  const days = Array.from({ length: 365 }, (_, at) => addDays('2027-01-01', at));
  for (const zone of Intl.supportedValuesOf('timeZone')) {
    const clocks = new Intl.DateTimeFormat('en', {
      timeZone: zone,
      timeZoneName: 'longOffset',
      day: 'numeric',
    });
    const offsets = days.map((day) => clocks.format(Date.parse(day)).split('GMT')[1]);
    const nearChanges = days.filter(
      (_, at) => at === 0 || offsets[Math.max(0, at - 1)] !== (offsets[at + 2] ?? offsets[at]),
    );
    for (const day of nearChanges)
      for (const time of ['00:00', '00:30', '02:30', '23:00', '23:59']) {
        const moment = momentOf(day, time, zone);
        expect([dayAt(moment, zone), latestDay(time, zone, moment)], `${zone} ${time}`).toEqual([
          day,
          day,
        ]);
      }
  }
});

test('no more than 45 requests go in a second, and 2000 take under a minute', async () => {
  const clock = new FakeClock();
  const throttle = new Throttle(clock);
  const times = [];
  for (let count = 0; count < 2000; count++)
    void throttle.turn().then(() => times.push(clock.now()));
  await clock.advance(55_000);
  expect(times).toHaveLength(2000);
  expect(times.filter((time, at) => times[at + 45] - time < 1000)).toEqual([]);
});
