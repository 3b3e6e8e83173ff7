import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { typedLines } from '../../src/terminal/lines.js';
import { format } from '../../src/terminal/output.js';
import { emptyDatabase, scratchFolder } from '../support/databases.js';
import { fromRoot, NUMHOP, numhop, startNode } from '../support/process.js';
import { run } from '../support/run-command.js';

const withDotEnv = (contents) => ({
  prepare: (folder) => writeFileSync(join(folder, '.env'), contents),
});

describe('single commands', () => {
  test.each([
    [['calc', '10'], 0, 'stdout', '1 -> 10 in 6 operations'],
    [['/calc', '8191'], 0, 'stdout', 'unreachable'],
    [['solve', '5', '17', 'using', '-1,', '+1,', '*2'], 0, 'stdout', 'Shortest sequences: 2'],
    [['solve', '2 3 using x^x^x'], 1, 'stdout', 'gave up'],
    [['calc', 'ten'], 2, 'stderr', 'not a number'],
    [['clac', '10'], 2, 'stderr', 'Did you mean `/calc`'],
    [['calc', '10', '--fast'], 2, 'stderr', '--fast is not an option'],
    [['calc', '10', '--locale'], 2, 'stderr', 'lacks its value'],
    [['--locale=ko', 'calc', '10'], 0, 'stdout', '최소 연산 6번'],
    [['--help'], 0, 'stdout', 'numhop stress ID'],
    [['--version'], 0, 'stdout', JSON.parse(readFileSync(fromRoot('package.json'))).version],
  ])('%j exits %i', async (args, code, stream, text) => {
    const expected = { code, stdout: '', stderr: '', [stream]: expect.stringContaining(text) };
    expect(await numhop(args)).toEqual(expected);
  });

  test("the environment's language is used unless --locale says otherwise", async () => {
    const env = { LANG: 'ko_KR.UTF-8' };
    expect((await numhop(['calc', '10'], { env })).stdout).toContain('최소');
    expect((await numhop(['calc', '10', '--locale', 'en'], { env })).stdout).toContain(
      'operations',
    );
  });

  test('calc starts no worker, and loads neither discord.js nor the store', async () => {
    const spy = `process.on('worker', () => console.error('a worker'));
      process.on('exit', () => console.error(Object.keys(require.cache).join()));`;
    const prepare = (folder) => writeFileSync(join(folder, 'spy.cjs'), spy);
    const { stderr } = await startNode(['-r', './spy.cjs', NUMHOP, 'calc', '10'], { prepare })
      .ended;
    expect(stderr).toMatch(/^[^\n]*numhop\.cjs\n$/);
    expect(stderr).not.toMatch(/discord|kysely|photostructure/);
  });
});

describe('chat', () => {
  test('--json prints one line for each non-empty line, in order', async () => {
    const input =
      '\ufeff/atob 2 162\r\n\n  \ncalc 8191\nnonsense\n/help\n/solve 2 3 using ^x^x\n/check calc 1 = 0\n/calc input:2';
    const { code, stdout } = await numhop(['chat', '--json'], { input });
    expect(code).toBe(0);
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      {
        status: 'solved',
        answer: '5',
        steps: 4,
        path: ['2', '4', '8', '81', '162'],
        moves: ['x*2', 'x*2', 'x*10+1', 'x*2'],
        runs: [
          { move: 'x*2', times: '2' },
          { move: 'x*10+1', times: '1' },
          { move: 'x*2', times: '1' },
        ],
        cost: '4',
        method: 'bfs',
        text: expect.stringContaining('2 -> 162'),
      },
      { status: 'unreachable', answer: '-1', method: 'bfs', text: expect.any(String) },
      { status: 'error', text: expect.any(String) },
      { status: 'ok', text: expect.any(String) },
      { status: 'error', text: expect.any(String) },
      expect.objectContaining({ status: 'solved', verdict: 'accepted' }),
      expect.objectContaining({ answer: '1' }),
    ]);
  });

  test('start without a token says how to connect, and prints attachments whole', async () => {
    const { stdout, stderr } = await numhop(['start'], {
      input: 'solve 0 90000 using +1 if even, +1\n',
    });
    expect(stderr).toMatch(/^.*set DISCORD_TOKEN.*\n$/);
    expect(stdout.split('--- trace.txt ---\n')[1].trimEnd().split('\n')).toHaveLength(90_001);
  });
});

describe('playing', () => {
  test('buttons are pressed by number or label, in a chat or one command at a time', async () => {
    const env = { DATABASE_URL: await emptyDatabase('sqlite') };
    const input =
      'press 1\nchallenge atob 2 162\npress Play\npress 1\npress hint\npress Answer\n4\n';
    const replies = (await numhop(['chat', '--json'], { env, input })).stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(replies.map(({ status, actions }) => actions?.[0] ?? status)).toEqual([
      'error',
      'Play',
      'x*2 → 4',
      'x*2 → 8',
      'x*2 → 8',
      'ok',
      'x*2 → 8',
    ]);
    expect((await numhop(['press', 'Answer', '5'], { env })).stdout).toContain('Solved!');
  });

  test('only playing makes the database', async () => {
    const folder = scratchFolder();
    const env = { DATABASE_URL: `file:${folder}/numhop.db` };
    await numhop(['chat'], { env, input: 'calc 10\nhelp\nhelp daily\npress 1\n' });
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('input that is too long', () => {
  test('a huge line in a chat is refused, and the next line is answered', async () => {
    const { stdout } = await numhop(['chat'], { input: `calc ${'1'.repeat(5e6)}\ncalc 10\n` });
    expect(stdout).toMatch(/too long[^]*6 operations/);
  });

  test('a submission past its limit is refused, and --json takes what the plain form does', async () => {
    expect(await numhop(['judge', 'atob'], { input: '1 '.repeat(2e6) })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('2 MiB'),
    });
    const { stdout } = await numhop(['judge', '9019', '--json'], {
      input: `1000\n${'1234 3412\n'.repeat(1000)}`,
    });
    expect(JSON.parse(stdout).answer).toBe(Array(1000).fill('LL').join('\n'));
  });
});

describe('on a screen', () => {
  test('lines that are pasted together are one command', async () => {
    const input = new PassThrough();
    const lines = typedLines(createInterface({ input }), (line) => line.startsWith('/'));
    const all = (async () => [(await lines.next()).value, (await lines.next()).value])();
    input.end('/judge 9019\n1\n1234 3412\n/calc 10\n');
    expect(await all).toEqual(['/judge 9019\n1\n1234 3412', '/calc 10']);
  });

  test('a long attachment is cut short, and comes before the answer', () => {
    const { reply } = run('map calc');
    const [screen, pipe] = [true, false].map((onScreen) =>
      format(reply, { locale: 'en' }, onScreen),
    );
    expect(screen).toMatch(/^--- distances.csv[^]{1,300}45216 more lines[^]*45227 states/);
    expect(pipe.split('\n').length).toBeGreaterThan(45_227);
  });
});

describe('judge as a submission', () => {
  test.each([
    ['boj-12851', '5 17\n', '4\n2\n'],
    ['9019', '\ufeff2\r\n\r\n1234 3412\r\n1000 1\r\n\r\n', 'LL\nL\n'],
    ['swea-5247', Buffer.from('\ufeff2\r\n2 7\r\n1 2', 'utf16le'), '#1 3\n#2 1\n'],
    ['calc', '8191', '-1\n'],
    ['boj-9019', `10000\n${'1234 3412\n'.repeat(10_000)}`, 'LL\n'.repeat(10_000)],
  ])('%s prints exactly the output (%#)', async (id, input, stdout) => {
    expect(await numhop(['judge', id], { input })).toEqual({ code: 0, stdout, stderr: '' });
  });

  test('bad input prints nothing on stdout, and no input shows the rules', async () => {
    expect(await numhop(['judge', 'boj-9019'], { input: '2\n1 2\n' })).toMatchObject({
      code: 2,
      stdout: '',
    });
    expect((await numhop(['judge', 'boj-1697'])).stdout).toContain('The same search');
  });
});

describe('settings', () => {
  const LIMITED = ['solve', '0 10^9 using +1 if x*x>=0'];

  test('.env.example is valid as it stands, and explains every setting', async () => {
    const example = readFileSync(fromRoot('.env.example'), 'utf8');
    expect(await numhop(['calc', '10'], withDotEnv(example))).toMatchObject({
      code: 0,
      stderr: '',
    });
    const schema = readFileSync(fromRoot('src/app/settings/schema.ts'), 'utf8');
    const names = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]).sort();
    expect(names(example, /^(\w+)=/gm)).toEqual(names(schema, /^ {4}([A-Z_]+):/gm));
  });

  test('a .env that cannot be read gives one sentence', async () => {
    const prepare = (folder) => symlinkSync('.env', join(folder, '.env'));
    expect(await numhop(['calc', '10'], { prepare })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^The file .env cannot be read.*\n$/),
    });
  });

  test('the environment wins over .env, unless its value is empty', async () => {
    const file = withDotEnv(Buffer.from('\ufeffSOLVE_MEMORY_MB=2\r\n', 'utf16le'));
    expect((await numhop(LIMITED, { ...file, env: { SOLVE_MEMORY_MB: '3' } })).stdout).toContain(
      '3 MiB',
    );
    expect((await numhop(LIMITED, { ...file, env: { SOLVE_MEMORY_MB: '' } })).stdout).toContain(
      '2 MiB',
    );
  });

  test.each([
    ['LOG_LEVEL', 'loud'],
    ['WORKERS', '0'],
    ['SOLVE_TIMEOUT_MS', '5s'],
    ['DISCORD_API_URL', 'localhost:80'],
    ['DISCORD_GUILD_ID', 'my server'],
    ['DISCORD_TOKEN', 'secret words'],
    ['SHARD_IDS', '1'],
  ])('%s=%s is refused by name', async (name, value) => {
    const { code, stderr } = await numhop(['calc', '10'], { env: { [name]: value } });
    expect(code).toBe(2);
    expect(stderr).toMatch(new RegExp(`^${name} must .*\\n$`));
    expect(stderr).not.toContain('secret');
  });
});
