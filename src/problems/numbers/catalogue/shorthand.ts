/** Small helpers that many entries of the catalogue use. */
import type { TestTips } from '../puzzle.js';

export const MILLION = 10n ** 6n;

/** A `repair` for a list that must have no repeats, and not hold the given fields. */
export function distinctFrom(...fields: string[]): TestTips['repair'] {
  return ({ numbers, list }) => {
    const kept = list.filter((item) => fields.every((field) => numbers[field] !== item));
    return { numbers, list: [...new Set(kept)] };
  };
}

export function allDistinct(list: readonly bigint[]): boolean {
  return new Set(list.map(Number)).size === list.length;
}
