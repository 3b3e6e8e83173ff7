import { expect, test } from 'vitest';
import { Pacer } from '../../src/discord/pacer.js';
import { FakeClock } from '../support/fake-clock.js';

const DAY = 86_400_000;

/** The times at which a shard connects in a day, when each connection lasts `lastsMs`. */
async function attempts({ logsIn, remaining = 1000, lastsMs = 500, span = DAY }) {
  const clock = new FakeClock();
  const began = clock.now();
  const times = [];
  const warnings = [];
  const allowance = async () => ({ remaining, reset_after: began + DAY - clock.now() });
  const pacer = new Pacer(allowance, 0, { warn: (_fields, text) => warnings.push(text) }, clock);
  const connect = async () => {
    await pacer.wait(false);
    times.push(clock.now() - began);
    if (logsIn) pacer.noteLogin();
    if (logsIn) remaining--;
    clock.after(lastsMs, connect);
  };
  void connect();
  await clock.advance(span - 1);
  return { times, warnings };
}

test('refused logins back off, are logged, and stay far below 1000 a day', async () => {
  const { times, warnings } = await attempts({ logsIn: true });
  expect(times.slice(0, 4)).toEqual([0, 5500, 16_000, 36_500]);
  expect(times.length).toBeLessThan(160);
  expect(warnings).toHaveLength(times.length);
});

test('refused sockets back off', async () => {
  const { times } = await attempts({ logsIn: false, span: 60_000 });
  expect(times).toEqual([0, 500, 1500, 3000, 5500, 10_000, 18_500, 35_000]);
});

test('no login is tried past the allowance', async () => {
  const { times, warnings } = await attempts({ logsIn: true, remaining: 3 });
  expect(times).toHaveLength(3);
  expect(warnings.at(-1)).toContain('used up');
});

test('after a long connection there is no pause', async () => {
  const { times } = await attempts({ logsIn: true, lastsMs: 3_600_000, span: 3 * 3_600_000 });
  expect(times).toEqual([0, 3_600_000, 7_200_000]);
});
