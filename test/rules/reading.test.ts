import { describe, expect, test } from 'vitest';
import { attempt } from '../../src/base/user-error.js';
import { readSolveLine, writeSolveLine } from '../../src/rules/line/solve-line.js';
import { printMove } from '../../src/rules/syntax/print.js';
import { run } from '../support/run-command.js';

const movesOf = (text) => readSolveLine(`1 2 using ${text}`).rules.moves;
const errorIn = (line) => attempt(() => readSolveLine(line)).detail;

test.each([
  ['-1', 'x-1'],
  ['-x', '-x'],
  ['*2+1', 'x*2+1'],
  ['*2 + 1', 'x*2+1'],
  ['*2, *10 +1', 'x*2; x*10+1'],
  ['x -1', 'x-1'],
  ['^2', 'x^2'],
  ['/2 if x%2==0', 'x/2 if x%2==0'],
  ['x/2ifx%2==0andx>1cost0', 'x/2 if x%2==0 and x>1 cost 0'],
  ['-1+x', '-1+x'],
  ['X ÷ 3 − 1', 'x/3-1'],
  ['x//2, x**2, x², ×2,', 'x/2; x^2; x^2; x*2'],
  ['2x^2, 3(x+1), (x^2)^3, 2 x', '2*x^2; 3*(x+1); (x^2)^3; 2*x'],
  ['x+1,000, +1e3, +0b1101, +0xff', 'x+1000; x+1000; x+13; x+255'],
  ['7, (-1)', '7; (-1)'],
  ['x if x>1 && (x<5 || x=9)', 'x if x>1 and (x<5 or x==9)'],
  ['Up: +1 COST 10^9', 'x+1 cost 1000000000'],
  ['-1 +1 *2', 'x-1; x+1; x*2'],
  ['*2 +1', 'x*2; x+1'],
  ['-1\n+1\nx*2\n if x>1', 'x-1; x+1; x*2 if x>1'],
  ['-1; +1; *2', 'x-1; x+1; x*2'],
  ['/2 if x %2==0 -1 cost 2 +1 in 0..1,500', 'x/2 if x%2==0; x-1 cost 2; x+1'],
  ['x2, n*2, 2배, 곱하기 2, double', 'x*2; x*2; x*2; x*2; x*2'],
  ['더하기 1 빼기 1 나누기 3 x3', 'x+1; x-1; x/3; x*3'],
  ['±1, +/-2', 'x-1; x+1; x-2; x+2'],
  ['+k for k in 1..x if 1<k<8 and not prime(k)', 'x+k for k in 1..x if 1<k<8 and not prime(k)'],
  ['/2 if even, +1 if x not in [3, 4]', 'x/2 if even(x); x+1 if x not in [3, 4]'],
])('%j means %s', (typed, meaning) => {
  expect(
    movesOf(typed)
      .map((move) => printMove(move, ['x']))
      .join('; '),
  ).toBe(meaning);
});

test.each([
  '5 17 -1, +1, *2 in 0..100',
  '5 -> 17 -1 +1 *2 in 0-100',
  '5 17 with -1, +1, *2 in 0~100',
  'from 5 to 17 by ±1, *2 in 0..100.',
  '5에서 17까지 사용 -1, +1, *2 in 0..100。',
  '(5, 17) using -1, +1, *2 in 0 .. 10^2',
  '||5|| 17번 using -1, +1, *2 in 0..100',
  '5초 17 using -1, +1, *2 in 0..100',
])('%j is the same line', (line) => {
  expect(writeSolveLine(readSolveLine(line))).toBe('5 17 using x-1, x+1, x*2 in 0..100');
});

test('a command may be typed with the Korean keyboard on', () => {
  expect(run('/ㅁ새ㅠ 2 162').answer).toBe('5');
  expect(run('/도움말').text).toBe(run('help').text);
});

test('a label is the name, or else the text', () => {
  const labels = movesOf('Mul: x*2, -1, 두 배: 2x, x/3 if x%3==0, in: +5').map(
    (move) => move.label,
  );
  expect(labels).toEqual(['Mul', '-1', '두 배', 'x/3 if x%3==0', 'in']);
});

test.each([
  ['*2 +1; -1', '*2, +1, -1', '*2+1, -1'],
  ['x+1 x-1', 'x+1, x-1', 'x+1*x-1'],
])('%j is in doubt, and both readings are shown', (moves, ...readings) => {
  expect(errorIn(`1 2 using ${moves}`)).toEqual({ code: 'inDoubt', readings });
});

describe('refusing', () => {
  const brackets = (count) => `1 2 using ${'('.repeat(count)}x${')'.repeat(count)}`;
  const listed = (count) => `1 2 using x+k for k in a given a=[${Array(count).fill(1)}]`;
  const wide = (names) =>
    `(${[...names].map((name) => `${name}=0`)}) until a>0 using (${[...names]})`;
  const many = (count) => `1 2 using ${Array(count).fill('+1').join(',')}`;

  test.each([
    [brackets(32), brackets(33), 'tooDeep'],
    [many(64), many(65), 'tooManyMoves'],
    ['10^300 -10^300 using +1', '10^300+1 1 using +1', 'outOfRange'],
    ['1 2 using +1 in 0..10^301', '1 2 using +1 in 0..10^301+1', 'outOfRange'],
    ['1 2 using +1 at most 0', '1 2 using +1 at most -1', 'outOfRange'],
    [listed(2000), listed(2001), 'longList'],
    [wide('abcdefgh'), wide('abcdefghi'), 'tupleSize'],
    ['1 2 using digits(x, 2)', '1 2 using digits(x, 2, 3)', 'argumentCount'],
    ['1 2 using +a[0] given a=[1]', '1 2 using +a given a=[1]', 'syntax'],
    ['1 2 using +n given n=1', '1 2 using +n given n=1, n=2', 'syntax'],
    ['1 2 using x+10^1000', '1 2 using x+(10^1000+1)', 'tooLarge'],
    ['1 2 using x+1e1000', '1 2 using x+2e1000', 'tooLarge'],
    ['1 2 using +1 in 1..2', '1 3 using +1 in 1..2', 'outOfRange'],
    ['1 1 using +1 in 1..1', '1 1 using +1 in 2..1', 'badRange'],
    [
      '(1, 1, 1, 1) until x>1 using (y, z, w, x)',
      '(1, 1, 1, 1, 1) until x>1 using x',
      'unnamedParts',
    ],
    ['(1, 1) (2, 2) using (y, x)', '(1, 1) (2, 2) using (y, x, 1)', 'tupleSize'],
    ['1 2 using n+n', '1 2 using x+n', 'unknownName'],
    ['1 2 using -n', '1 2 using +n', 'unknownName'],
    ['1 2 using min(x, 1, 2)', '1 2 using gcd(x)', 'argumentCount'],
  ])('both sides of bound %#', (within, beyond, code) => {
    expect(errorIn(within)).toBeUndefined();
    expect(errorIn(beyond).code).toBe(code);
  });

  test('a line may have 6000 characters, all in one sum', () => {
    const line = '1 2 using x+1'.padEnd(5999, '+0');
    expect([run(`solve ${line} `).steps, run(`solve ${line}+0`).status]).toEqual([1, 'error']);
  });

  test.each([
    ['x+', 2, 'value'],
    ['(x+1', 4, 'closing-bracket'],
    ['x if x', 6, 'comparison'],
    ['(x<1)+1', 5, 'arithmetic'],
    ['+1, @everyone: x', 4, 'name'],
    ['+1 cost -1', 8, 'cost'],
    ['digits x', 7, 'opening-bracket'],
    ['+k for k in 3', 13, 'set'],
  ])('%s fails at column %i', (moves, at, expected) => {
    expect(errorIn(`1 2 using ${moves}`)).toMatchObject({ code: 'syntax', at, expected });
  });

  test('an error echoes Hangul and ± as they were typed', () => {
    expect(run('solve 1 2 using 두 배: ±*2').text).toContain('`두 배: ±▶*2`');
  });
});
