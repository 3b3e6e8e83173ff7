import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Seeded chance in plain numbers. `Draw` uses bigints, which are too slow for a million cells. */
export class Chance {
  private readonly generator: RandomGenerator;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + ((this.generator.next() >>> 1) % (most - least + 1));
  }

  /** Gives true with a chance of `times` in a hundred. */
  percent(times: number): boolean {
    return this.between(0, 99) < times;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let at = result.length - 1; at > 0; at--) {
      const other = this.between(0, at);
      const moved = result[at];
      result[at] = result[other];
      result[other] = moved;
    }
    return result;
  }
}

/** The whole numbers from `least` to `most`, both included. */
export function numbersFrom(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, at) => least + at);
}
