import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { JudgeQueue } from '../../../src/app/lanes/judge-queue.js';
import { familyOf } from '../../../src/sandbox/priority.js';
import { openStandIn, runningBot } from '../../support/bot.js';
import { emptyDatabase } from '../../support/databases.js';
import { isRunning } from '../../support/process.js';
import { PROGRAMS } from '../../support/programs.js';
import { HAS_SANDBOX, hasTool } from '../../support/sandbox.js';
import { SWEEP } from '../../support/sweep.js';

const GUILD = '2200000000000000002';
const [ANN, BOB] = ['1', '2'].map((last) => ({ user: `700000000000000000${last}`, guild: GUILD }));
const JS = PROGRAMS.javascript;

async function judging(env = {}) {
  const DATABASE_URL = await emptyDatabase('sqlite');
  const running = await runningBot({
    SUBMIT_GUILD_IDS: `1,${GUILD}`,
    WORKERS: '1',
    DATABASE_URL,
    ...env,
  });
  return { ...running, folder: dirname(DATABASE_URL.slice('file:'.length)) };
}

const WAYS = {
  file: (discord, { file }, text) =>
    discord.ask('submit', 'atob', { ...ANN, file: discord.upload(file, text) }),
  form: async (discord, _, text, language) =>
    discord.submit(await discord.ask('submit', '16953', ANN), undefined, { text, language }, ANN),
  message: (discord, _, text, language) =>
    discord.askAbout(
      'Judge this code',
      { content: `16953 why?\n\`\`\`${language}\n${text.replaceAll('```', '')}\`\`\`` },
      ANN,
    ),
};
const VERDICTS = {
  right: 'Accepted',
  wrong: 'Wrong answer',
  slow: 'Time limit exceeded',
  hog: 'Memory limit exceeded',
  flood: 'Output limit exceeded',
  crash: 'Runtime error',
  broken: 'Compile error',
};

test('where running code is off, the reply gives the terminal line', async () => {
  const { discord } = await runningBot({ SUBMIT_GUILD_IDS: '1' });
  expect(await discord.ask('submit', '1697', ANN)).toMatchObject({
    secret: true,
    content: expect.stringContaining('`numhop stress boj-1697 sol.py`'),
  });
});

test('if a guard fails, nothing is run', async () => {
  const judges = new JudgeQueue({ settings: { submitIn: ['all'], workers: 1 } }, async () => ({
    safe: false,
  }));
  expect([await judges.judge('ann', {}), judges.isOnIn('1')]).toEqual(['off', false]);
});

describe.runIf(HAS_SANDBOX)('in the sandbox', () => {
  test.for(Object.entries(PROGRAMS))(
    '%s gets each verdict, by form, file and message',
    async ([language, program], { skip }) => {
      skip(!hasTool(program.tool) || (!SWEEP && language !== 'c'));
      const { discord, bot, folder } = await judging();
      for (const [at, [fault, verdict]] of Object.entries(VERDICTS).entries()) {
        // These two run to their limit many times over, while the cause is looked for.
        if (!SWEEP && (fault === 'slow' || fault === 'hog')) continue;
        const text = program.text(fault === 'broken' ? 'secretMarker(((;' : (program[fault] ?? ''));
        const { content, secret, allowed_mentions, explained } = await Object.values(WAYS)[at % 3](
          discord,
          program,
          text,
          language,
        );
        expect([content.split('\n')[0], secret, allowed_mentions], content).toEqual([
          `**${verdict}**`,
          true,
          { parse: [] },
        ]);
        expect(content.split('```').length % 2).toBe(1);
        if (fault === 'wrong')
          expect([content, (await explained).content]).toEqual([
            expect.stringMatching(
              /Input:[^]*1 2[^]*Expected[^]*Looking for the line and the cause…$/,
            ),
            expect.stringMatching(/Input:[^]*1 2[^]*Expected[^]*off by one/),
          ]);
        if (fault === 'broken' || (fault === 'crash' && !/^c/.test(language)))
          expect(content).toMatch(/(\.\w+:|line )\d/);
      }
      expect(bot.stderr).not.toContain('secretMarker');
      expect(spawnSync('grep', ['-rq', 'secretMarker', folder]).status).toBe(1);
    },
  );

  test('a verdict can be explained and shared', async () => {
    const { discord } = await judging();
    const form = await discord.ask('submit', '1..9 1..99 using +1', ANN);
    const verdict = await discord.submit(
      form,
      undefined,
      {
        file: discord.upload('message.txt', 'console.log(7) // secretMarker'),
        language: 'javascript',
      },
      ANN,
    );
    expect((await discord.press(verdict, 'Explain', ANN)).content).toContain(
      '1 -> 1 in 0 operations',
    );
    expect((await discord.press(verdict, 'Share', BOB)).content).toContain('no longer works');
    expect(await discord.press(verdict, 'Share', ANN)).toMatchObject({
      secret: false,
      content: expect.stringMatching(/^(?![^]*secretMarker)<@\d+>: \*\*Wrong answer/),
    });
    expect((await discord.ask('privacy', undefined, ANN)).files[0].text).toContain('wrong-answer');
  });

  test.runIf(SWEEP)(
    'a message that names no puzzle gets a form, and a bare function its driver',
    async () => {
      const { discord } = await judging();
      const file = discord.upload(
        'a.js',
        'var brokenCalc = (s, t) => (t <= s ? s - t : 1 + brokenCalc(s, t % 2 ? t + 1 : t / 2));',
      );
      const form = await discord.askAbout(
        'Judge this code',
        { attachments: [file], author: BOB.user },
        ANN,
      );
      expect((await discord.submit(form, undefined, { problem: '991' }, ANN)).content).toContain(
        '**Accepted**',
      );
    },
  );

  test('a file is fetched only if it is small, from the right origin, and not redirected', async () => {
    const { discord } = await judging();
    const elsewhere = await openStandIn();
    const said = async (file) => (await discord.ask('submit', 'atob', { ...ANN, file })).content;
    const large = discord.upload('a.js', ' '.repeat(65_537));
    const small = discord.upload('a.js', '');
    expect(await said(large)).toContain('64 KiB');
    expect(await said(elsewhere.upload('a.js', ''))).toContain('could not be fetched');
    expect(
      await said({ ...small, url: new URL(`/redirect?to=${small.url}`, small.url).href }),
    ).toContain('could not be fetched');
    expect([discord.downloads, elsewhere.downloads]).toEqual([0, 0]);
    expect(await said({ ...large, size: 5 })).toContain('64 KiB');
  });

  test.runIf(SWEEP).each(['SIGTERM', 'SIGKILL'])(
    'the queue tells your place, and %s leaves no process behind',
    async (signal) => {
      const { discord, bot } = await judging();
      const shown = (text) =>
        new Promise((resolve) => (discord.onProgress = (news) => news.includes(text) && resolve()));
      const send = (who) =>
        discord.ask('submit', '9019', { ...who, file: discord.upload('a.js', JS.slow) });
      const replies = [send(ANN)];
      await shown('Case 1');
      replies.push(send(BOB));
      await shown('number 1 in the queue');
      expect((await send(ANN)).content).toContain('still being judged');
      const family = familyOf(bot.child.pid);
      expect(family.length).toBeGreaterThan(3);
      expect(getPriority(Number(family.at(-1)))).toBeGreaterThanOrEqual(15);
      if (existsSync('/proc/self/autogroup'))
        await expect
          .poll(() => readFileSync(`/proc/${familyOf(bot.child.pid).at(-1)}/autogroup`, 'utf8'))
          .toContain('nice 15');
      bot.child.kill(signal);
      if (signal === 'SIGTERM')
        for (const { content } of await Promise.all(replies))
          expect(content).toContain('shutting down');
      await expect.poll(() => family.filter(isRunning)).toEqual([]);
    },
  );
});
