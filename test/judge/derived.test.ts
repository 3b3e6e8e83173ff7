import { expect, test } from 'vitest';
import { derivedVariants } from '../../src/problems/numbers/mistakes/derived.js';
import { puzzleById } from '../../src/problems/catalogue.js';

test('a bound that is off by one is quoted as a person would write it', () => {
  const input = { numbers: { N: 132n, K: 3n }, list: [] };
  const ranges = derivedVariants(puzzleById('boj-1039'), input).flatMap(
    ({ instead }) => instead?.match(/for j in (\S+)/)?.[1] ?? [],
  );
  expect([...new Set(ranges)].sort()).toEqual([
    'i+1..digits(x)',
    'i+1..digits(x)-1',
    'i+1..digits(x)-2',
    'i+2..digits(x)-1',
    'i..digits(x)-1',
  ]);
});
