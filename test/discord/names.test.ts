import { pino } from 'pino';
import { expect, test } from 'vitest';
import { RestChannels } from '../../src/discord/channels.js';
import { openStandIn } from '../support/bot.js';
import { BOT_TOKEN } from '../support/stand-in.js';

/** A clock on which every wait is over at once. */
function hurriedClock() {
  let time = 0;
  return {
    now: () => time,
    after(ms, action) {
      time += ms;
      setImmediate(action);
      return () => undefined;
    },
  };
}

test('a 502 costs an export no name, and a failed look-up is not taken for a member who left', async () => {
  const discord = await openStandIn();
  const ids = ['11', '12', '13', '14', '15'];
  for (const id of ['11', '12', '14', '15']) discord.names.set(id, `Member ${id}`);
  let requests = 0;
  discord.chooseFault = (_, path) =>
    ++requests === 2 || path.includes('/members/14') ? { status: 502 } : undefined;
  const settings = { token: BOT_TOKEN, apiUrl: discord.apiUrl };
  const channels = new RestChannels(settings, pino({ enabled: false }), hurriedClock(), () => {});
  expect(Object.fromEntries(await channels.namesIn('22', ids))).toEqual({
    11: 'Member 11',
    12: 'Member 12',
    13: '',
    15: 'Member 15',
  });
});
