import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { NUMHOP, startNode } from './process.js';
import { BOT_TOKEN, INTERACTION_TOKEN, StandIn } from './stand-in.js';

/** A search that no machine finishes, and that takes no memory. */
export const ENDLESS = '0 1 using x+j for i in 0..10^18 for j in 1..0';

export async function openStandIn() {
  const discord = await StandIn.start();
  discord.deadlineMs = Infinity;
  onTestFinished(() => discord.close());
  return discord;
}

export const settingsFor = (discord) => ({
  DISCORD_TOKEN: BOT_TOKEN,
  DISCORD_API_URL: discord.apiUrl,
});

/** Starts the built bot. Every test that does so also checks its whole log for tokens. */
export function launch(discord, env = {}, options = {}) {
  const bot = startNode([NUMHOP, 'bot'], {
    ...options,
    env: { ...settingsFor(discord), LOG_LEVEL: 'trace', ...env },
  });
  onTestFinished(async () => {
    bot.child.kill('SIGKILL');
    const { stdout, stderr } = await bot.ended;
    expect(stdout).toBe('');
    expect(stderr).not.toContain(BOT_TOKEN);
    expect(stderr).not.toContain(INTERACTION_TOKEN);
  });
  bot.lines = () =>
    bot.stderr
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return bot;
}

export async function runningBot(env = {}) {
  const discord = await openStandIn();
  const bot = launch(discord, env);
  await bot.logged('Registered');
  return { discord, bot };
}

export async function expectWorking(discord, options = {}) {
  expect((await discord.ask('calc', '10', options)).content).toContain('1 -> 10 in 6 operations');
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}
