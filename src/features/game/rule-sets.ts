/** The rules from which puzzles are picked. `{2-9}` is a number to draw, and `{3 5 7}` a choice. */
import { pick, type Draw } from '../../problems/index.js';

const GROWERS = ['x*2', 'x*3', 'x*2+1', 'x*10+1', 'x*3+1', 'x*4', 'x*3-1', 'x*2-3'];
const COMPANIONS = [
  'x-1, x+{4-9}',
  'x-{6 12 14 15}',
  'x+{4 6 10}, x/2 if x%2==0',
  'x+{7-13}, x/3 if x%3==0',
  'x+{3 6 9}, reverse(x)',
  'x+digitsum(x), x/{5 7} if x>99',
  'x+{11-19} if x%2==1, x-{4 6 8} if x%2==0',
];
const PAIRS = [
  '(x+y, y), (x, x+y), (y, x)',
  '(x+y, y), (x, y*2), (x-1, y)',
  '(x*2, y), (x, x+y), (x-y, y)',
  '(x+1, y+2), (y, x), (x*2, y)',
  '(y, x+y), (x+2, y), (x, y-1)',
  '(x*y, y), (x, y+1), (x+y, y)',
];

const RULE_SETS = [
  ...GROWERS.flatMap((grower) =>
    COMPANIONS.map((others) => `{4-19} using ${grower}, ${others} in 0..{999 1999 4999}`),
  ),
  ...PAIRS.map((moves) => `(1, {1-3}) using ${moves} in 0..{99 199}`),
];

/**
 * Each day we step this far through the rule sets. The step has no common factor with their number,
 * so every set is used before any repeats. That number is no multiple of 7 either, so in time each
 * set falls on every weekday.
 */
const STRIDE = 23;

/** A line with a start and no goal. */
export function ruleSet(turn: number, draw: Draw): string {
  return RULE_SETS[(turn * STRIDE) % RULE_SETS.length].replace(/\{(.*?)\}/g, (_, inner: string) => {
    const [low, high] = inner.split('-');
    return high ? `${draw(BigInt(low), BigInt(high))}` : pick(inner.split(' '), draw);
  });
}
