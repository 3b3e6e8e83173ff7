import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fromRoot, NUMHOP, numhop, startNode } from '../support/process.js';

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

  test('calc runs in a worker and does not load discord.js', async () => {
    const spy = `process.on('worker', () => console.error('a worker'));
      process.on('exit', () => console.error(Object.keys(require.cache).join()));`;
    const prepare = (folder) => writeFileSync(join(folder, 'spy.cjs'), spy);
    const { stderr } = await startNode(['-r', './spy.cjs', NUMHOP, 'calc', '10'], { prepare })
      .ended;
    expect(stderr).toMatch(/a worker[^]*piscina/);
    expect(stderr).not.toContain('discord');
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
        cost: '4',
        text: expect.stringContaining('2 -> 162'),
      },
      { status: 'unreachable', answer: '-1', text: expect.any(String) },
      { status: 'error', text: expect.any(String) },
      { status: 'ok', text: expect.any(String) },
      { status: 'error', text: expect.any(String) },
      expect.objectContaining({ status: 'solved', verdict: 'accepted' }),
      expect.objectContaining({ answer: '1' }),
    ]);
  });

  test('start without a token says how to connect, and prints attachments whole', async () => {
    const { stdout, stderr } = await numhop(['start'], { input: 'solve 0 90000 using +1\n' });
    expect(stderr).toMatch(/^.*set DISCORD_TOKEN.*\n$/);
    expect(stdout.split('--- trace.txt ---\n')[1].trimEnd().split('\n')).toHaveLength(90_001);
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
  const LIMITED = ['solve', '0 10^9 using +1'];

  test('.env.example is valid as it stands, and explains every setting', async () => {
    const example = readFileSync(fromRoot('.env.example'), 'utf8');
    expect(await numhop(['calc', '10'], withDotEnv(example))).toMatchObject({
      code: 0,
      stderr: '',
    });
    const schema = readFileSync(fromRoot('src/settings/schema.ts'), 'utf8');
    const names = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]).sort();
    expect(names(example, /^(\w+)=/gm)).toEqual(names(schema, /^ {4}([A-Z_]+):/gm));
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
