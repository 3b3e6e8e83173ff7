/** Packs the parts of a state into one integer, so that the search never sees a tuple. */
import { abs, bitLength, inBounds, max, min, SAFE, type Bounds } from '../base/index.js';
import type { State } from '../rules/index.js';
import type { BitField, BitLayout } from './compile/index.js';
import type { Value } from './search/space.js';

const DOUBLE_BITS = 52;
const WIDEST_WHOLE_FIELD = 400;
/** A single number gets one of these sizes, so that similar ranges share their compiled code. */
const USUAL_BITS = [14, 17, 20, 22, 24, 26, 28, 31, 40, DOUBLE_BITS];

/**
 * Each part of the state gets a field of some bits. If all the fields fit 52 bits the packed state
 * is a double, which is fast. Otherwise it is a BigInt.
 */
export class Packing {
  readonly layout: BitLayout;
  /** For each part, the values that are both in its range and in its field. */
  readonly limits: readonly Bounds[];
  readonly whole: boolean;
  readonly span: number;
  readonly valueBytes: number;

  private constructor(
    ranges: readonly Bounds[],
    fields: readonly Omit<BitField, 'shift'>[],
    readonly big: boolean,
  ) {
    const total = fields.reduce((sum, { bits }) => sum + bits, 0);
    let shift = total;
    this.layout = fields.map(({ base, bits }) => ({ base, bits, shift: (shift -= bits) }));
    this.limits = ranges.map(([low, high], part) => {
      const { base, bits } = fields[part];
      return [max(low, base), min(high, base + (1n << BigInt(bits)) - 1n)];
    });
    this.whole = this.limits.every(
      ([low, high], part) => low === ranges[part][0] && high === ranges[part][1],
    );
    this.span = big ? Infinity : Number(this.pack(this.limits.map(([, high]) => high))) + 1;
    // A BigInt takes a pointer with room to grow, a header, and its digits in 8-byte words.
    this.valueBytes = big ? 32 + 8 * Math.ceil(total / 64) : this.span <= 2 ** 31 ? 4 : 8;
  }

  /**
   * A packing in BigInts. For a huge range, a field gets only about three times the bits of the
   * value in `needs`, to save memory.
   */
  static inBigInts(ranges: readonly Bounds[], needs?: readonly bigint[]): Packing {
    const fields = ranges.map(([low, high], part) => {
      const whole = bitLength(high - low);
      const enough = needs ? 64 + 3 * bitLength(needs[part]) : Infinity;
      if (whole <= Math.max(enough + 1, WIDEST_WHOLE_FIELD)) return { base: low, bits: whole };
      return { base: max(low, -(1n << BigInt(enough - 1))), bits: enough };
    });
    return new Packing(ranges, fields, true);
  }

  /**
   * A packing in doubles if that can hold `needs`, the largest magnitude met so far in each part.
   * The fields may be narrower than the range. Most searches never notice, and one that outgrows a
   * field is started again with wider ones.
   */
  static fitting(ranges: readonly Bounds[], needs: readonly bigint[]): Packing {
    const bitsFor = (part: number, most: bigint): number =>
      Math.max(1, bitLength(most)) + Number(ranges[part][0] < 0n);
    const wanted = ranges.map(([low, high], part) => bitsFor(part, max(abs(low), abs(high))));
    const bits = needs.map((need, part) => bitsFor(part, need));
    let spare = DOUBLE_BITS - bits.reduce((sum, count) => sum + count);
    if (spare < 0 || needs.some((need) => need > SAFE)) return Packing.inBigInts(ranges, needs);
    if (ranges.length === 1)
      bits[0] = USUAL_BITS.find((count) => count >= wanted[0]) ?? DOUBLE_BITS;
    while (spare > 0 && bits.some((count, part) => count < wanted[part])) {
      for (let part = 0; part < bits.length; part++)
        if (bits[part] < wanted[part] && spare-- > 0) bits[part]++;
      if (ranges.length === 1) break;
    }
    const fields = bits.map((count, part) => {
      const size = Math.min(count, DOUBLE_BITS);
      return { bits: size, base: ranges[part][0] < 0n ? -(1n << BigInt(size - 1)) : 0n };
    });
    return new Packing(ranges, fields, false);
  }

  /** Whether a state can be packed. */
  holds(state: State): boolean {
    return state.every((part, at) => inBounds(part, this.limits[at]));
  }

  pack(state: State): Value {
    const { layout } = this;
    let packed = state[0] - layout[0].base;
    for (let part = 1; part < state.length; part++) {
      packed = (packed << BigInt(layout[part].bits)) + state[part] - layout[part].base;
    }
    return this.big ? packed : Number(packed);
  }

  unpack(value: Value): State {
    const packed = BigInt(value);
    if (this.layout.length === 1) return [packed + this.layout[0].base];
    return this.layout.map(
      ({ base, bits, shift }) => BigInt.asUintN(bits, packed >> BigInt(shift)) + base,
    );
  }
}
