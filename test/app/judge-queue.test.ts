import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ACCEPTED, pretendQueue, WRONG } from '../support/pretend-judging.js';

const send = (judges, user, onNews = () => undefined) =>
  judges.judge(user, { source: user }, onNews);
const fail = (judging, verdict = WRONG) => judging.tell({ stage: 'diagnosing', verdict });

test('100 users at once all get a verdict, in turn, and are told their places', async () => {
  const { judges, started } = pretendQueue(2);
  const users = Array.from({ length: 100 }, (_, at) => `user ${at}`);
  const places = [];
  const results = users.map((user) =>
    send(judges, user, ({ number }) => user === 'user 99' && places.push(number)),
  );
  for (let done = 0; done < users.length; done++) {
    await settle();
    expect(started.length).toBe(Math.min(done + 2, users.length));
    started[done].end(ACCEPTED);
  }
  expect(await Promise.all(results)).toEqual(users.map(() => ({ verdict: ACCEPTED })));
  expect(started.map(({ source }) => source)).toEqual(users);
  expect([Math.max(...places), places.at(-1)]).toEqual([98, 1]);
});

test('the verdict comes before its cause, whose search waits for other verdicts', async () => {
  const { judges, started } = pretendQueue(1);
  const anns = send(judges, 'ann');
  const bobs = send(judges, 'bob');
  await settle();
  fail(started[0]);
  const { verdict, explanations } = await anns;
  expect(verdict).toEqual(WRONG);

  let mayRun = false;
  started[0].turn().then(() => (mayRun = true));
  await settle();
  expect([started.length, mayRun]).toEqual([2, false]);
  started[1].end(ACCEPTED);
  await bobs;
  await settle();
  expect(mayRun).toBe(true);

  const explained = { ...WRONG, line: { number: 7 } };
  started[0].tell({ stage: 'explaining', verdict: explained });
  started[0].end(explained);
  expect(await explanations.toArray()).toEqual([explained]);
});

test.each([
  ['in the same way', WRONG, false],
  ['on another input', { ...WRONG, failure: { input: '1 2' } }, true],
])('a search with no room begins again later, and the program fails %s', async (_, again, ends) => {
  const { judges, started } = pretendQueue(1, (judging) => started.length <= 3 && fail(judging));
  for (const user of ['ann', 'bob', 'cat']) await send(judges, user);
  expect(started.map(({ signal }) => signal.aborted)).toEqual([false, false, true]);
  started[0].end(WRONG);
  await settle();
  expect(started).toHaveLength(3);
  started[1].end(WRONG);
  await settle();
  fail(started[3], again);
  expect([started[3].source, started[3].signal.aborted]).toEqual(['cat', ends]);
  judges.stop();
});

test("a user's next program ends the search in their last, and stopping ends the rest", async () => {
  const { judges } = pretendQueue(1, fail);
  const first = await send(judges, 'ann');
  const second = await send(judges, 'ann');
  expect(await first.explanations.toArray()).toEqual([]);
  judges.stop();
  expect(await second.explanations.toArray()).toEqual([]);
  expect(await send(judges, 'bob')).toBe('stopping');
});
