import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { runningBot } from '../support/bot.js';

const commandCalled = (name) => COMMANDS.find((command) => command.name === name);

test('the built bot registers its commands and answers them', async () => {
  const { discord, bot } = await runningBot();

  const registered = discord.commands.get('global').filter(({ type }) => type === 1);
  expect(registered.map(({ name }) => name)).toEqual(COMMANDS.map(({ name }) => name));
  for (const {
    name,
    options,
    integration_types,
    contexts,
    description_localizations,
  } of registered) {
    const input = { name: 'input', type: 3, required: !commandCalled(name).inputOptional };
    const hasFile = ['submit', 'maze', 'judge', 'explain'].includes(name);
    const isAlwaysPrivate = ['submit', 'learn', 'privacy'].includes(name);
    expect(options ?? []).toMatchObject([
      ...(['daily', 'privacy'].includes(name) ? [] : [input]),
      ...(hasFile ? [{ name: 'file', type: 11 }] : []),
      ...(isAlwaysPrivate ? [] : [{ name: 'private', type: 5, required: false }]),
    ]);
    expect([integration_types, contexts]).toEqual(
      commandCalled(name).forManagers
        ? [[0], [0]]
        : [
            [0, 1],
            [0, 1, 2],
          ],
    );
    expect(description_localizations.ko).toMatch(/[가-힣]/);
  }
  expect(discord.gateway.identifies).toMatchObject([{ intents: 0 }]);
  expect(bot.stderr).toContain('https://discord.com/oauth2/authorize?client_id=');
  expect(bot.stderr).toContain(
    `permissions=${[10n, 11n, 15n, 16n, 38n].reduce((sum, bit) => sum + 2n ** bit, 0n)}`,
  );

  expect(await discord.ask('calc', '10')).toMatchObject({
    content: expect.stringContaining('1 -> 10 in 6 operations'),
    allowed_mentions: { parse: [] },

    secret: false,
  });
  expect((await discord.ask('atob', '2 162')).content).toContain('Judge output: `5`');
  expect((await discord.ask('fourops', '7 392')).content).toContain('Judge output: `+*+`');
  expect((await discord.ask('help', 'all')).content).toContain('/solve');
  expect((await discord.ask('calc', '10', { secret: true })).secret).toBe(true);
  expect((await discord.ask('calc', '10', { locale: 'ko' })).content).toContain('최소 연산 6번');
  expect(await discord.ask('calc', '@everyone')).toMatchObject({
    content: '`@everyone` is not a number.\nExample: `/calc 10`',
    secret: true,
  });
  expect((await discord.ask('retired', '1')).content).toContain('There is no command');

  const long = await discord.ask(
    'atob',
    `1 ${Array(70)
      .fill()
      .reduce((x) => x * 20n + 1n, 1n)}`,
  );
  expect(long.content).toMatch(/in 140 operations[^]*Judge output: `141`[^]*\d+ steps left out/);
  expect(long.files[0].text.trimEnd().split('\n')).toHaveLength(141);

  const { choices } = await discord.ask('judge', '숨바', { typing: true, locale: 'ko' });
  expect(choices[0]).toEqual({ name: 'boj-1697 숨바꼭질 5 17', value: 'boj-1697 5 17' });

  await expect.poll(() => bot.lines().filter(({ msg }) => msg === 'command')).toHaveLength(9);
  expect(bot.lines().find(({ msg }) => msg === 'command')).toMatchObject({
    command: 'calc',
    outcome: 'solved',
    ms: expect.any(Number),
    states: expect.toSatisfy((states) => states > 0),
  });
});

test('hostile rules each get a clear reply, and the next command works', async () => {
  const { discord } = await runningBot();
  const replies = {
    'x^x^x': 'passed 10^1000',
    '9^9^9^9': 'too large',
    ['('.repeat(500)]: 'nested too deeply',
    'process.exit()': 'cannot be read',
    'x+1': '2 -> 3 in 1 operation',
  };
  for (const [moves, reply] of Object.entries(replies)) {
    expect((await discord.ask('solve', `2 3 using ${moves}`)).content).toContain(reply);
  }
});

test('a trace too long for any file is cut to what Discord takes', async () => {
  const { discord } = await runningBot();
  discord.fileLimit = 100_000;
  const { content, files } = await discord.ask('solve', '0 50000 using +1 if even, +1');
  expect(content).toMatch(/in 50000 operations[^]*too long even for a file/);
  expect(files.find(({ name }) => name === 'trace.txt').text).toMatch(
    /\n\.\.\.\n50000 +#2 +50000\n$/,
  );
});
