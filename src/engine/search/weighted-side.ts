/**
 * Dijkstra's search keeps its own heap here, of row numbers in a typed array. Unlike a library's
 * heap it can move a waiting row up when a cheaper way is found, and it allocates nothing for an
 * entry.
 */
import { SAFE, type Budget } from '../../base/index.js';
import { resized, Table } from './fast/table.js';
import type { Column } from './fast/visited.js';
import { Outgrown, type Space, type Value } from './space.js';

const EXACT = Number(SAFE);

/** Adds two costs of one kind. TypeScript cannot see that both are doubles or both BigInts. */
export function plus(a: Value, b: Value): Value {
  const sum = (a as number) + (b as number);
  if (typeof sum === 'number' && sum > EXACT) throw new Outgrown();
  return sum;
}

/**
 * One end of Dijkstra's search: a table with the best known distance of each row, and a binary
 * heap of the rows that are still to be expanded.
 *
 * A distance is a cost and a number of moves, compared in that order. Even a free move makes
 * it longer, so zero costs need no special case.
 */
export class WeightedSide extends Table {
  costs: Column;
  lengths = new Int32Array(0);
  waiting = 0;
  readonly zero: Value;
  private heap = new Int32Array(0);
  /** Where each waiting row is in the heap. */
  private places = new Int32Array(0);

  constructor(space: Space, budget: Budget) {
    const big = space.span === Infinity;
    super(space, budget, { indexed: true, extraRowBytes: 12 + (big ? space.valueBytes : 8) });
    this.costs = big ? [] : new Float64Array(0);
    this.zero = big ? 0n : 0;
  }

  plant(root: Value): void {
    this.push(root, 0);
    this.costs[0] = this.zero;
    this.rise(0, this.waiting++);
  }

  /** The waiting row with the shortest distance. */
  get nearest(): number {
    return this.heap[0];
  }

  /** Offers a way to `value` by one move from `parent`. Gives its row if that is a new best. */
  relax(value: Value, parent: number, moveCost: Value): number {
    this.budget.tick(8);
    const cost = plus(this.costs[parent], moveCost);
    const length = this.lengths[parent] + 1;
    let row = this.rowOf(value);
    if (row < 0) {
      row = this.push(value, parent);
      this.places[row] = this.waiting++;
    } else if (
      cost > this.costs[row] ||
      (cost === this.costs[row] && length >= this.lengths[row])
    ) {
      return -1;
    }
    this.parents[row] = parent;
    this.costs[row] = cost;
    this.lengths[row] = length;
    this.rise(row, this.places[row]);
    return row;
  }

  /** Removes the nearest row from the heap. Its distance is now final. */
  settle(): number {
    const { heap, nearest } = this;
    const last = heap[--this.waiting];
    let place = 0;
    for (let child = 1; child < this.waiting; child = 2 * place + 1) {
      if (child + 1 < this.waiting && this.before(heap[child + 1], heap[child])) child++;
      if (!this.before(heap[child], last)) break;
      this.put(heap[child], place);
      place = child;
    }
    this.put(last, place);
    return nearest;
  }

  protected override resize(capacity: number): void {
    super.resize(capacity);
    this.costs = resized(this.costs, capacity);
    this.lengths = resized(this.lengths, capacity);
    this.heap = resized(this.heap, capacity);
    this.places = resized(this.places, capacity);
  }

  /** Equal distances leave in the order they came, as they would from a queue. */
  private before(a: number, b: number): boolean {
    const { costs, lengths } = this;
    return costs[a] === costs[b] ? (lengths[a] - lengths[b] || a - b) < 0 : costs[a] < costs[b];
  }

  private rise(row: number, place: number): void {
    while (place > 0) {
      const above = (place - 1) >> 1;
      if (!this.before(row, this.heap[above])) break;
      this.put(this.heap[above], place);
      place = above;
    }
    this.put(row, place);
  }

  private put(row: number, place: number): void {
    this.heap[place] = row;
    this.places[row] = place;
  }
}
