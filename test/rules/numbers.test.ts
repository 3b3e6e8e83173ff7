import { expect, test } from 'vitest';
import { attempt } from '../../src/base/user-error.js';
import { readNumbers } from '../../src/rules/line/numbers.js';

const read = (text) => attempt(() => readNumbers(text, ['A', 'B']));

test.each([
  '  2   162 ',
  '2\t162',
  '2\r\n162\n',
  '2\u00a0162',
  '2\u3000162',
  '\u200b2 1\u200b62\ufeff',
  '2\u200b162',
  '2, 162',
  '2,162',
  '2 -> 162',
  '2->162',
  '2→162',
  '2 to 162',
  '2에서 162까지',
  'A=2 B=162',
  'a = 2, b = 162',
  'B=162 A=2',
  '２　１６２',
  '２，１６２',
  '`2 162`',
  '`2` `162`',
  '```\n2 162\n```',
  '```text\n2 162\n```',
  '(2, 162)',
  '[2, 162]',
  '+2 +162',
  '002 0162',
  '2 1.62e2',
  '2^1 2*3^4',
  '0b10 0xa2',
  '||2|| 162.',
  '2초 162번',
])('%j is 2 and 162', (text) => expect(read(text)).toEqual([2n, 162n]));

test.each([
  ['1,000 2,000', 1000n, 2000n],
  ['1,000, 2,500', 1000n, 2500n],
  ['1,000,2,000', 1000n, 2000n],
  ['1,1000', 1n, 1000n],
  ['1_000 1e9', 1000n, 10n ** 9n],
  ['10 ^ 9 10**9', 10n ** 9n, 10n ** 9n],
  ['10⁹ 2^31-1', 10n ** 9n, 2n ** 31n - 1n],
  ['5 10^30 + 7', 5n, 10n ** 30n + 7n],
  ['-5 −7', -5n, -7n],
  ['1 9007199254740993', 1n, 9007199254740993n],
])('%j is %s and %s', (text, a, b) => expect(read(text)).toEqual([a, b]));

test.each([
  ['two 162', 'notANumber'],
  ['2 x', 'notANumber'],
  ['0xg 5', 'notANumber'],
  ['2.5 162', 'fraction'],
  ['1/2 162', 'fraction'],
  ['1e-3 5', 'fraction'],
  ['10^-1 5', 'fraction'],
  ['', 'numberCount'],
  ['2', 'numberCount'],
  ['1,000', 'numberCount'],
  ['1 2 3', 'numberCount'],
  ['1,234,567', 'ambiguousCommas'],
  ['1 10^10^10', 'tooLarge'],
  ['1 1e999999999', 'tooLarge'],
  [`1 ${'9'.repeat(5000)}`, 'tooLarge'],
])('%j is refused as %s', (text, code) => expect(read(text).detail.code).toBe(code));
