import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { definitionsOf } from '../../src/discord/definitions.js';
import {
  expectWorking,
  freePort,
  launch,
  openStandIn,
  runningBot,
  settingsFor,
} from '../support/bot.js';
import { fromRoot, NUMHOP, numhop, startNode } from '../support/process.js';
import { SWEEP } from '../support/sweep.js';

const GUILD = '2200000000000000002';
const lastLine = (text) => text.trimEnd().split('\n').at(-1);

describe('starting', () => {
  test.each(['bot', 'register'])(
    '%s with a missing or refused token says one sentence',
    async (mode) => {
      const env = settingsFor(await openStandIn());
      expect(await numhop([mode], { env: { ...env, DISCORD_TOKEN: '' } })).toEqual({
        code: 2,
        stdout: '',
        stderr: expect.stringMatching(/^DISCORD_TOKEN is not set[^\n]*\n$/),
      });
      expect(await numhop([mode], { env: { ...env, DISCORD_TOKEN: 'wrong' } })).toEqual({
        code: 1,
        stdout: '',
        stderr: expect.stringMatching(/^Discord refused DISCORD_TOKEN[^\n]*\n$/),
      });
    },
  );

  test('all of .env.example may be in the environment, with the quotes that Docker keeps', async () => {
    const discord = await openStandIn();
    const names = readFileSync(fromRoot('.env.example'), 'utf8').match(/^\w+(?==)/gm);
    const quoted = Object.entries(settingsFor(discord)).map(([name, value]) => [
      name,
      `"${value}"`,
    ]);
    await launch(
      discord,
      Object.fromEntries([...names.map((name) => [name, '']), ['SHARDS', ''], ...quoted]),
    ).logged('Registered');
    await expectWorking(discord);
  });

  test('an error that cannot pass is not retried', async () => {
    const discord = await openStandIn();
    discord.fail('gateway', { status: 404 });
    expect(await launch(discord).ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Logging in is not possible.*\n$/),
    });
  });

  test('a shard is served while another is still waiting to log in', async () => {
    const discord = await openStandIn();
    discord.gateway.silentShard = 1;
    await launch(discord, { SHARD_COUNT: '2' }).logged('Connected');
    await expectWorking(discord, { shard: 0 });
  });

  test('a refused login is logged, and the next one waits', async () => {
    const discord = await openStandIn();
    discord.gateway.refuseWith = 4000;
    const bot = launch(discord);
    await bot.logged('keeps refusing');
    expect(bot.lines().find(({ pauseMs }) => pauseMs).pauseMs).toBe(5000);
  });

  test.runIf(SWEEP)('a passing failure is retried with a growing pause', async () => {
    const discord = await openStandIn();
    discord.fail('gateway', { status: 503, times: 8 });
    discord.fail('register', { status: 500, times: 4 });
    const bot = launch(discord);
    await bot.logged('Registered');
    expect(bot.lines().flatMap(({ pauseMs }) => pauseMs ?? [])).toEqual([1000, 2000, 1000]);
    await expectWorking(discord);
  });

  test.runIf(SWEEP)(
    'a gateway that refuses its first sockets ends up with exactly one session',
    async () => {
      const discord = await openStandIn();
      discord.gateway.socketsToRefuse = 2;
      const bot = launch(discord);
      await bot.logged('Registered');
      await expectWorking(discord);
      expect(bot.stderr).not.toContain('will be retried');
      expect([discord.gateway.sockets, discord.gateway.identifies.length]).toEqual([3, 1]);
    },
  );

  test('a signal ends a bot that is still trying to connect', async () => {
    const discord = await openStandIn();
    discord.fail('gateway', { status: 503, times: Infinity });
    const bot = launch(discord);
    await bot.logged('will be retried');
    bot.child.kill('SIGTERM');
    expect((await bot.ended).code).toBe(0);
  });
});

describe('registering', () => {
  test.runIf(SWEEP)(
    'changes nothing when the commands are current, and can clear a scope',
    async () => {
      const discord = await openStandIn();
      const env = { ...settingsFor(discord), DISCORD_GUILD_ID: GUILD };
      const register = async (...flags) => (await numhop(['register', ...flags], { env })).stdout;

      expect(await register()).toBe(
        `Registered ${definitionsOf(COMMANDS, false).length} commands in server ${GUILD}.\n`,
      );
      expect(discord.commands.get(GUILD)[0]).not.toHaveProperty('contexts');
      await launch(discord, env).logged('already current');
      expect(discord.puts).toBe(1);

      discord.commands.get(GUILD)[0].options[0].description_localizations.ko = '옛 설명';
      expect(await register()).toContain('Registered');
      discord.commands.get(GUILD)[0].options[0].min_length = 3;
      expect(await register()).toContain('Registered');
      expect(await register('--clear')).toContain('Cleared');
      expect([...discord.commands]).toEqual([[GUILD, []]]);
    },
  );

  test.each([
    [GUILD, 403, 50001, 'Check DISCORD_GUILD_ID'],
    ['', 400, 50035, 'Switch on User Install'],
  ])('a refusal says what to change (%s, %i, %i)', async (guild, status, code, advice) => {
    const discord = await openStandIn();
    const env = { ...settingsFor(discord), DISCORD_GUILD_ID: guild };
    discord.fail('register', { status, code, times: 2 });
    expect(await numhop(['register'], { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(advice),
    });
    await launch(discord, env).logged(advice);
    await expectWorking(discord);
  });
});

describe('the gateway', () => {
  test.each([undefined, 4000])(
    'resumes after a drop (%s), and answers what it missed',
    async (code) => {
      const { discord } = await runningBot();
      discord.gateway.drop(code);
      await expectWorking(discord);
      expect([discord.gateway.identifies.length, discord.gateway.resumes]).toEqual([1, 1]);
    },
  );

  describe.each([
    [4004, /refused DISCORD_TOKEN \(4004\)/],
    [4011, /4011.*raise SHARD_COUNT/],
  ])('closing with %i ends the bot with the reason', (code, reason) => {
    test.each(['at login', 'later'])('%s', async (when) => {
      const discord = await openStandIn();
      if (when === 'at login') discord.gateway.refuseWith = code;
      const bot = launch(discord);
      if (when === 'later') await bot.logged('Registered').then(() => discord.gateway.drop(code));
      const ended = await bot.ended;
      expect(ended.code).toBe(1);
      expect(lastLine(ended.stderr)).toMatch(reason);
    });
  });

  test.runIf(SWEEP)(
    'two processes each serve their shard, and only shard 0 registers',
    async () => {
      const discord = await openStandIn();
      const second = launch(discord, { SHARD_COUNT: '2', SHARD_IDS: '1' });
      await second.logged('Invite');
      await expectWorking(discord, { shard: 1 });
      expect(discord.puts).toBe(0);

      const first = launch(discord, { SHARD_COUNT: '2', SHARD_IDS: '0' });
      await first.logged('Registered');
      expect(discord.gateway.identifies.map(({ shard }) => shard)).toEqual([
        [1, 2],
        [0, 2],
      ]);
      second.child.kill('SIGKILL');
      await expectWorking(discord, { shard: 0 });
      expect(discord.puts).toBe(1);
    },
  );
});

describe('stopping', () => {
  test('the bot stops when the npm that started it has gone', async () => {
    const discord = await openStandIn();
    const env = { ...settingsFor(discord), npm_lifecycle_event: 'start' };
    const starter = `child_process.spawn(process.execPath, [${JSON.stringify(NUMHOP)}, 'start'], { stdio: 'inherit' })`;
    const parent = startNode(['-e', starter], { env });
    await parent.logged('Registered');
    parent.child.kill('SIGKILL');
    // The pipes close only once the bot, which shares them, has ended too.
    expect((await parent.ended).stderr).toContain('Stopping');
  });
});

describe('health', () => {
  test('/healthz follows the gateway, and /metrics counts commands', async () => {
    const discord = await openStandIn();
    const port = await freePort();
    const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
    const health = async () => (await get('/healthz')).status;
    discord.fail('gateway', { status: 503, times: Infinity });
    const bot = launch(discord, { HEALTH_PORT: `${port}` });
    await bot.logged('will be retried');
    expect(await health()).toBe(503);
    discord.clearFaults();
    await bot.logged('Registered');
    await expect.poll(health).toBe(200);
    expect((await get('/other')).status).toBe(404);

    await expectWorking(discord);
    await bot.logged('"outcome":"solved"');
    const metrics = await (await get('/metrics')).text();
    expect(metrics).toContain('numhop_commands_total{command="calc",outcome="solved"} 1');
    expect(metrics).toContain('numhop_command_duration_seconds_count{command="calc"} 1');
    expect(metrics).toContain('numhop_queue_depth{lane="heavy"} 0');

    const taken = await launch(discord, { HEALTH_PORT: `${port}` }).ended;
    expect(taken).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`Cannot listen on 127.0.0.1:${port}`),
    });

    discord.gateway.ignoreResumes = true;
    discord.gateway.drop();
    await bot.logged('Disconnected');
    expect(await health()).toBe(503);
  });
});
