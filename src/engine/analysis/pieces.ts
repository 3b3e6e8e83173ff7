/**
 * Splits a move into pieces. A piece is an affine formula for the next state, with the region of
 * states in which it is right. A stride is what one move adds to each part of the state.
 */
import { abs, floorDivide, max, min, type Meter } from '../../base/index.js';
import type { End, Move, State } from '../../rules/index.js';
import {
  added,
  casesOf,
  fixedForm,
  scaledBy,
  slotForm,
  substituted,
  valueAt,
  type Affine,
  type Region,
} from './affine.js';

export interface Piece {
  /** A formula for each part of the next state. Divide its value by `divisor` to get that part. */
  readonly image: readonly Affine[];
  readonly divisor: bigint;
  readonly region: Region;
}

const MOST_PIECES = 64;

/**
 * The pieces of a move that has no `for`. Its `if` is ignored. Undefined if the result is not
 * affine in a few regions.
 */
export function piecesOf({ result }: Move, meter: Meter): Piece[] | undefined {
  let pieces: Piece[] = [{ image: [], divisor: 1n, region: [] }];
  for (const part of result) {
    const cases = casesOf(part, meter);
    if (cases === undefined || pieces.length * cases.length > MOST_PIECES) return undefined;
    pieces = pieces.flatMap(({ image, region }) =>
      cases.map((one) => ({
        image: [...image, one.form],
        divisor: 1n,
        region: [...region, ...one.region],
      })),
    );
  }
  return pieces;
}

/**
 * The next state. Undefined outside the piece's region, or if a part would not be a whole number.
 */
export function applyPiece({ image, divisor, region }: Piece, state: State): State | undefined {
  if (region.some((form) => valueAt(form, state) < 0n)) return undefined;
  const parts = image.map((form) => valueAt(form, state));
  return parts.every((part) => part % divisor === 0n)
    ? parts.map((part) => part / divisor)
    : undefined;
}

/** Whether a piece that has just added `stride` goes on adding the same, as (x+y, y) does. */
export function keepsStride({ image, divisor }: Piece, stride: State): boolean {
  return image.every((form, at) => valueAt(form, stride) - form.offset === stride[at] * divisor);
}

/**
 * The values of n >= 0 for which `state + n * stride` is in the region. Undefined if there is none.
 */
export function stridesInside(
  region: Region,
  state: State,
  stride: State,
): { low: bigint; high: End } | undefined {
  let low = 0n;
  let high = Infinity as End;
  for (const form of region) {
    const value = valueAt(form, state);
    const gain = valueAt(form, stride) - form.offset;
    if (gain > 0n) low = max(low, -floorDivide(value, gain));
    else if (gain < 0n) high = min<End>(high, floorDivide(value, -gain));
    else if (value < 0n) return undefined;
  }
  return low <= high ? { low, high } : undefined;
}

/**
 * Solves for the old state in terms of the new one, by Gaussian elimination on integers. The result
 * has to be divided by `determinant`, which is 0 if the map cannot be undone.
 */
export function inverseOf(image: readonly Affine[]): { image: Affine[]; determinant: bigint } {
  const size = image.length;
  // Each row says that `left` of the old state equals `right` of the new one.
  let rows = image.map(({ terms, offset }, at) => ({
    left: { terms, offset: 0n },
    right: added(slotForm(at), fixedForm(offset), -1n),
  }));
  let determinant = 1n;
  for (let column = 0; column < size; column++) {
    const found = rows.findIndex(
      ({ left }, at) => at >= column && (left.terms[column] ?? 0n) !== 0n,
    );
    if (found < 0) return { image: [], determinant: 0n };
    [rows[column], rows[found]] = [rows[found], rows[column]];
    const pivot = rows[column];
    const before = determinant;
    const lead = (determinant = pivot.left.terms[column]);
    rows = rows.map((row) => {
      if (row === pivot) return row;
      // This is Bareiss's algorithm: dividing by the previous pivot is always exact.
      const [left, right] = (['left', 'right'] as const).map((side): Affine => {
        const { terms, offset } = added(
          scaledBy(row[side], lead),
          pivot[side],
          -(row.left.terms[column] ?? 0n),
        );
        return { terms: terms.map((term) => term / before), offset: offset / before };
      });
      return { left, right };
    });
  }
  return {
    image: rows.map(({ right }) => scaledBy(right, determinant < 0n ? -1n : 1n)),
    determinant: abs(determinant),
  };
}

/** The piece that undoes this one. Undefined if several states lead to the same next state. */
export function reversedPiece(piece: Piece): Piece | undefined {
  const { image, determinant } = inverseOf(piece.image);
  const region = piece.region.map((form) =>
    determinant === 0n ? form : substituted({ ...form, offset: form.offset * determinant }, image),
  );
  return determinant === 0n ? undefined : { image, divisor: determinant, region };
}
