/** Lists of pairs of numbers, such as edges. They are kept flat: `[u1, v1, u2, v2, ...]`. */
import { UserError } from '../../base/index.js';
import type { Field } from './definition.js';
import { BREAK, type Scanner } from './scanner.js';

/** Reads `count` pairs. With no count, it reads to the end of the text. */
export function readPairs(
  scanner: Scanner,
  first: Field,
  second: Field,
  count?: number,
): Int32Array {
  // A pair and the gap after it take at least four characters.
  const pairs = new Int32Array(2 * (count ?? Math.ceil(scanner.charactersLeft / 4)));
  const least = Math.max(first.range[0], second.range[0]);
  const most = Math.min(first.range[1], second.range[1]);
  let length = scanner.pairRun(least, most, pairs, 0);
  while (length < pairs.length && !scanner.isAtEnd) {
    pairs[length++] = scanner.integer(first.name, first.range);
    if (scanner.gap === BREAK || scanner.isAtEnd)
      throw new UserError({ code: 'halfPair', number: (length + 1) / 2 });
    pairs[length++] = scanner.integer(second.name, second.range);
  }
  if (count !== undefined && length < pairs.length)
    throw new UserError({ code: 'pairCount', found: length / 2, wanted: count });
  return pairs.subarray(0, length);
}

export function pairsIn<Value>(flat: ArrayLike<Value>): [Value, Value][] {
  return Array.from({ length: flat.length / 2 }, (_, at) => [flat[2 * at], flat[2 * at + 1]]);
}

/** The header, and then a line for each pair. */
export function writePairs(header: string, flat: ArrayLike<number>): string {
  const lines = [header];
  for (let at = 0; at < flat.length; at += 2) lines.push(`${flat[at]} ${flat[at + 1]}`);
  return lines.join('\n');
}
