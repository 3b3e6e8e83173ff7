import { expect, test } from 'vitest';
import { runningBot } from '../support/bot.js';

test('a maze or a board can come by a form or in a file', async () => {
  const { discord } = await runningBot();
  expect((await discord.ask('maze', 'S..#/.#../...G')).deferred).toBe(false);
  const form = await discord.ask('maze', 'break 1');
  const typed = await discord.submit(form, undefined, 'S#\n#G\nbreak 1', {});
  expect([typed.content, typed.secret]).toEqual([expect.stringContaining('`DR`'), false]);
  const alone = await discord.ask('maze', '', { secret: true });
  const file = discord.upload('map.txt', 'S..#\r\n.#..\r\n...G\r\n');
  const uploaded = await discord.submit(alone, undefined, { file }, {});
  expect([uploaded.content, uploaded.secret]).toEqual([expect.stringContaining('`DDRRR`'), true]);

  const wide = discord.upload('map.txt', `S${'.'.repeat(60)}G`);
  const { files } = await discord.ask('maze', 'diagonal', { file: wide });
  expect(files.map(({ name }) => name)).toEqual(['maze.txt', 'maze.png']);

  const board = discord.upload('in.txt', `100 100\n${`${'1'.repeat(100)}\n`.repeat(100)}`);
  expect((await discord.ask('judge', '2178', { file: board })).content).toContain('`199`');
  expect((await discord.ask('explain', '2178', { file: board })).files[0].name).toBe('wave.png');
  const numbers = discord.upload('in.txt', '5 17\n');
  expect((await discord.ask('judge', '1697', { file: numbers })).content).toContain('5 -> 17');

  const before = discord.downloads;
  for (const [name, input, upload, cause] of [
    ['judge', '2178 2 2 11 11', board, 'Give only one'],
    ['maze', 'S.G', file, 'Give only one'],
    ['maze', '', { ...file, size: 33 * 2 ** 20 }, '32 MiB'],
  ])
    expect((await discord.ask(name, input, { file: upload })).content).toContain(cause);
  expect(discord.downloads).toBe(before);
  expect(
    (await discord.ask('judge', '2178', { file: discord.upload('a', ' ') })).content,
  ).toContain('empty');
});
