import { expect, test } from 'vitest';

import { readInteraction } from '../../src/discord/read-interaction.js';

const VIEW_AND_SEND = `${(1 << 10) | (1 << 11)}`;
const inServer = {
  id: '1',
  type: 2,
  data: { type: 1, name: 'daily' },
  guild_id: '5',
  context: 0,
  member: { user: { id: '7' }, permissions: '0' },
  channel: { id: '6', type: 0 },
  app_permissions: VIEW_AND_SEND,
  authorizing_integration_owners: { 0: '5' },
};
const onlyForUser = { authorizing_integration_owners: { 1: '7' } };

test.each([
  ['a server that has the bot', {}, true],
  ['a channel that is closed to it', { app_permissions: '0' }, false],
  ['a server where only the user installed the app', onlyForUser, false],
  ['a DM between users', { ...onlyForUser, guild_id: undefined, context: 2 }, false],
  ['the DM with the bot', { ...onlyForUser, guild_id: undefined, context: 1 }, true],
])('whether numhop can post in %s', (_, where, expected) => {
  expect(readInteraction({ ...inServer, ...where }).canPost).toBe(expected);
});

test('a forwarded message gives its code and files, which are not counted as the forwarder’s', () => {
  const file = { filename: '1697.py', size: 9, url: 'u' };
  const forward = {
    content: '',
    attachments: [],
    author: { id: '7' },
    message_snapshots: [{ message: { content: '```py\nprint(1)```', attachments: [file] } }],
  };
  const data = {
    type: 3,
    name: 'Judge this code',
    target_id: '9',
    resolved: { messages: { 9: forward } },
  };
  expect(readInteraction({ ...inServer, data })).toMatchObject({
    text: '```py\nprint(1)```',
    uploads: [{ name: '1697.py' }],
    message: { byUser: false },
  });
});
