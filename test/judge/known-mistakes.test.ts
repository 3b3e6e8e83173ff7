import { expect, test } from 'vitest';
import { fromRoot, numhop } from '../support/process.js';
import { SWEEP } from '../support/sweep.js';

const STUDENT = [process.execPath, fromRoot('test/support/student.cjs')];
/** Time enough for any machine, except where a time-out is what is tested. */
const stress = (name, flags = ['--timeout', '60s']) =>
  numhop(['stress', name.split(' ')[0], '--cases', '100', ...flags, '--', ...STUDENT, name]);
const QUICK = ['fourops tie', 'atob unlisted', 'atob constant'];

test.for([
  ['atob never ends', 'timed out', 'never ends on an odd value'],
  ['atob last step', 'Wrong answer', 'off by one, too low'],
  ['atob no plus one', 'wants one more', 'off by one, too low'],
  ['atob overflow', 'no path at all', 'overflows 32 bits'],
  ['atob overflow crash', 'crashed (exit 3)', 'passes 2^31'],
  ['atob array', 'memory limit', undefined],
  ['atob unlisted', 'Wrong answer', undefined],
  ['atob constant', 'whatever the input', undefined],
  ['fourops tie', 'Input:\n  1 4\n', 'the wrong order'],
  ['fourops by value', 'comes first', 'in order of value'],
  ['fourops array', 'memory limit', undefined],
  ['fourops overflow', 'Wrong answer', 'overflows 32 bits'],
  ['calc cap', 'Input:\n  4947\n', 'cap on values'],
  ['boj-1697 swapped', 'Too low', 'swapped'],
  ['boj-1697 greedy', 'Too high', 'greedy'],
  ['boj-1697 exhaustive', 'timed out', undefined],
  ['boj-1697 unlisted', 'Too high', undefined],
  ['boj-12851 one way', 'number of ways', 'counted as one way'],
  ['boj-12851 equal ends', 'number of ways', 'start equals the goal'],
  ['boj-13549 plain queue', 'Too high', 'plain queue'],
  ['boj-13549 marked early', 'Too high', 'marked as visited'],
  ['boj-13913 copies paths', 'memory limit', undefined],
  ['boj-16397 late limit', 'Wrong answer', 'after the digit is lowered'],
  ['boj-9019 no reset', 'ase 2 of 2', 'not reset'],
  ['boj-9019 first only', 'case 2 of 2 is missing', undefined],
  ['leetcode-2998 never climbs', 'Too high', 'never climbs'],
  ['leetcode-1553 else if', 'Too high', 'only when the other is not'],
  ['programmers-154538 short array', 'crashed', 'one too short'],
  ['programmers-154538 stops early', 'there is a path', 'stops early'],
])(
  '"%s" is caught, and its cause named or left unsaid',

  async ([name, why, cause], { skip }) => {
    skip(!SWEEP && !QUICK.includes(name));
    const { code, stdout } = await stress(
      name,
      why === 'timed out' ? ['--timeout', '3s'] : undefined,
    );
    expect(code).toBe(1);
    expect(stdout).toContain(why);
    expect(stdout).toMatch(/Input:[^]*Your output:[^]*Expected output:[^]* -> /);
    expect(
      /^Likely cause: .*(\nThe outputs are also the same .*)*/m.exec(stdout)?.[0],
      stdout,
    ).toEqual(cause && expect.stringContaining(cause));
  },
);

test.runIf(SWEEP).each(['atob right', 'fourops right', 'boj-16397 right'])(
  '"%s" passes',
  async (name) => {
    expect(await stress(name)).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^All 100 cases passed \(seed 1\)\.\nSlowest case/),
      stderr: '',
    });
  },
);

test('slowness on the largest input is a warning, unless --timeout was given', async () => {
  // It never ends on many cases, and hands few to a right program.
  const script = `read count; [ $count -gt 99 ] && exec sleep 600; { echo $count; cat; } | "$0" "$1" 'boj-9019 right'`;
  const args = (...flags) => [
    'stress',
    '9019',
    '--cases',
    '30',
    ...flags,
    '--',
    'sh',
    '-c',
    script,
    ...STUDENT,
  ];
  if (SWEEP)
    expect(await numhop(args())).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^29 cases passed[^]*Warning: .* 10000 cases/),
    });
  expect(await numhop(args('--timeout', '3s'))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Case 30 failed'),
  });
});
