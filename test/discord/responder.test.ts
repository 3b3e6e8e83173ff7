import { expect, test } from 'vitest';
import { sleep } from '../../src/base/clock.js';
import { Responder } from '../../src/discord/responder.js';
import { FakeClock } from '../support/fake-clock.js';
import { run } from '../support/run-command.js';

/** Each request gets the next of `script`, and then `sent`. Gives the requests with their times. */
async function deliver(script, { workMs = 0, line = 'calc 10', inPlace = false } = {}) {
  const clock = new FakeClock();
  const began = clock.now();
  const requests = [];
  const take = (kind, reply) => {
    requests.push(`${kind}${reply?.files.length > 0 ? '+file' : ''}@${clock.now() - began}`);
    const next = script.shift() ?? 'sent';
    return next === 'stalls' ? new Promise(() => undefined) : Promise.resolve(next);
  };
  const port = {
    respond: ({ kind, reply }) => take(kind, reply),
    edit: (reply) => take('edit', reply),
    followUp: (reply) => take('followUp', reply),
  };
  const work = sleep(clock, workMs).then(() => run(line));
  const delivered = new Responder({ inPlace }, 'en', port, clock).deliver(work);
  await clock.advance(60_000);
  return [await delivered, requests.join(' ')];
}

const SLOW = { workMs: 4000 };
const FILE = { line: 'solve 0 300 using +1, +1' };

test.each([
  [[], {}, true, 'reply@0'],
  [[], SLOW, true, 'defer@1000 edit@4000'],
  [['stalls'], {}, true, 'reply@0 reply@600'],
  [['stalls', 'stalls', 'acknowledged'], {}, true, 'reply@0 reply@600 reply@1200 edit@1200'],
  [['stalls', 'stalls'], SLOW, true, 'defer@1000 defer@1600 defer@2200 edit@4000'],
  [['stalls'], FILE, true, 'reply+file@0 defer@600 edit+file@600'],
  [['failed', 'failed'], {}, true, 'reply@0 reply@250 reply@500'],
  [Array(4).fill('failed'), {}, false, 'reply@0 reply@250 reply@500 reply@750'],
  [['acknowledged'], SLOW, true, 'defer@1000 edit@4000'],
  [['gone'], {}, false, 'reply@0'],
  [[], { inPlace: true }, true, 'update@0'],
  [[], { inPlace: true, ...SLOW }, true, 'deferUpdate@1000 edit@4000'],
  [[], { inPlace: true, line: 'calc x' }, true, 'reply@0'],
  [[], { inPlace: true, line: 'calc x', ...SLOW }, true, 'deferUpdate@1000 followUp@4000'],
  [['gone'], SLOW, false, 'defer@1000'],
  [['sent', 'gone'], SLOW, false, 'defer@1000 edit@4000'],
  [['sent', 'failed'], SLOW, true, 'defer@1000 edit@4000 edit@4250'],
  [['refused'], FILE, true, 'reply+file@0 reply@0'],
  [['sent', 'refused'], { ...FILE, ...SLOW }, true, 'defer@1000 edit+file@4000 edit@4000'],
])('after %j with %j', async (script, options, delivered, requests) => {
  expect(await deliver([...script], options)).toEqual([delivered, requests]);
});
