import { expect, test } from 'vitest';
import { refused, runJob } from '../../src/app/job.js';
import { Scheduler } from '../../src/app/lanes/scheduler.js';
import { nicenessOf } from '../../src/app/lanes/threads.js';
import { sleep } from '../../src/base/clock.js';
import { AMPLE } from '../support/budgets.js';
import { FakeClock } from '../support/fake-clock.js';

/** Threads on a fake clock. A request says how long it needs, or how it goes wrong. */
function fakeThreads(clock) {
  const closing = new AbortController();
  const work = async (jobs) => {
    const outcomes = [];
    for (const { request, limits } of jobs) {
      if (request === 'dies') throw new Error('The thread died');
      const ms = request === 'hangs' ? 1e9 : Math.min(Number(request) || 0, limits.timeMs);
      await sleep(clock, ms);
      const ranOut = request > ms ? 'time' : undefined;
      const result = { reply: { status: ranOut ? 'limit' : 'solved' }, ms, ranOut };
      outcomes.push(request === 'throws' ? refused('failed', 'en', new Error('A bug')) : result);
    }
    return outcomes;
  };
  const ended = (signal) => new Promise((_, reject) => signal.addEventListener('abort', reject));
  const closed = ended(closing.signal);
  closed.catch(() => undefined);
  return {
    count: 1,
    run: (jobs, signal) => Promise.race([work(jobs), ended(signal), closed]),
    close: async () => closing.abort(),
  };
}

function setUp() {
  const clock = new FakeClock();
  const threads = {
    quick: fakeThreads(clock),
    medium: fakeThreads(clock),
    heavy: fakeThreads(clock),
  };
  const scheduler = new Scheduler(threads, clock);
  const ask = async (userId, request, alwaysQuick = false) => {
    const ticket = {
      work: { name: 'w', alwaysQuick },
      request,
      userId,
      locale: 'en',
      limits: { ...AMPLE, timeMs: 5000 },
    };
    const { reply, trouble } = await scheduler.run(ticket);
    return trouble ?? reply.status;
  };
  const results = async (pending) => clock.advance(60_000).then(() => Promise.all(pending));
  return { clock, scheduler, ask, results };
}

test.each([
  ['the same twelve users', (index) => `flooder ${index}`],
  ['ever new users', (index, second) => `flooder ${index} ${second}`],
])('when %s flood the quick lane, only they are refused', async (_who, nameOf) => {
  const { clock, ask, results } = setUp();
  const floods = [];
  const others = [];
  for (let second = 0; second < 20; second++) {
    for (let index = 0; index < 12; index++) floods.push(ask(nameOf(index, second), 95));
    for (let tenth = 0; tenth < 10; tenth++) {
      others.push(ask(`student ${tenth}`, 1), ask(`student ${tenth}`, 1, true));
      await clock.advance(100);
    }
  }
  expect(new Set(await results(others))).toEqual(new Set(['solved']));
  expect(await results(floods)).toContain('queue-full');
});

test('a user has one heavy search, four may wait, and quick commands go on', async () => {
  const { clock, ask, results } = setUp();
  const pending = [];
  for (const user of 'aabcdef') {
    pending.push(ask(user, 4000));
    await clock.advance(150);
  }
  pending.push(ask('a', 1));
  expect((await results(pending)).join(' ')).toBe(
    'solved user-busy solved solved solved solved queue-full solved',
  );
});

test('a heavy search holds up a small one only for its first trial', async () => {
  const { clock, ask } = setUp();
  void ask('a', 4000);
  await clock.advance(5);
  const answers = [];
  for (const alwaysQuick of [false, true])
    void ask('b', 1, alwaysQuick).then((status) => answers.push(status));
  await clock.advance(5);
  expect(answers).toEqual(['solved', 'solved']);
});

test('a medium search is answered while the heavy lane is full', async () => {
  const { clock, ask, results } = setUp();
  for (const user of 'abcde') void ask(user, 4000);
  await clock.advance(1000);
  expect(await results([ask('f', 80), ask('g', 200)])).toEqual(['solved', 'queue-full']);
});

test('in a crowded queue the user who filled it is refused, and no other', async () => {
  const { ask, results } = setUp();
  const flood = Array.from({ length: 1100 }, () => ask('flooder', 0, true));
  expect(await results([flood.at(-1), ask('student', 0, true)])).toEqual(['queue-full', 'solved']);
});

test.each(['throws', 'dies', 'hangs'])('a job that %s fails alone', async (fault) => {
  const { ask, results } = setUp();
  const batch = [1, 1, fault, 1].map((request, user) => ask(`${user}`, request, true));
  expect(await results(batch)).toEqual(['solved', 'solved', 'failed', 'solved']);
});

test('closing tells the users of running and waiting searches', async () => {
  const { clock, scheduler, ask, results } = setUp();
  const pending = [ask('a', 4000), ask('b', 4000)];
  await clock.advance(1000);
  scheduler.drain();
  pending.push(ask('c', 1));
  await scheduler.close();
  expect(await results(pending)).toEqual(['stopping', 'stopping', 'stopping']);
});

test('a loop that ignores its budget is stopped, and a job that throws gives its error', () => {
  const job = { work: { name: 'w' }, locale: 'en', limits: { ...AMPLE, timeMs: 1 } };
  const endless = () => {
    for (;;);
  };
  expect(runJob([{ name: 'w', run: endless }], job)).toMatchObject({
    reply: { status: 'limit' },
    ranOut: 'time',
  });
  const broken = { name: 'w', run: () => JSON.parse('{') };
  expect(runJob([broken], { ...job, limits: AMPLE }).error).toBeInstanceOf(SyntaxError);
});

test('only Linux lowers the priority of a thread', () => {
  expect(['linux', 'win32', 'darwin'].map((system) => nicenessOf('heavy', system))).toEqual([
    10, 0, 0,
  ]);
});
