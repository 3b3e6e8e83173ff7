import type { Budget } from './budget.js';
import type { Problem, Value } from './problem.js';
import { IndexedTable, MAX_ROWS, moveInto } from './table.js';

/**
 * One end of Dijkstra's search: a table with the best known distance of each row, and a binary
 * heap of the rows that are still to be expanded.
 *
 * A distance is a cost and a number of moves, compared in that order. Even a free move makes
 * it longer, so zero costs need no special case.
 */
export class WeightedSide extends IndexedTable {
  costs = new Float64Array(0);
  lengths = new Int32Array(0);
  waiting = 0;
  private heap = new Int32Array(0);
  /** Where each waiting row is in the heap. */
  private places = new Int32Array(0);

  constructor(problem: Problem, budget: Budget, maxRows = MAX_ROWS) {
    // A path has fewer moves than the table has rows, so this keeps sums of costs exact.
    const exactRows = Math.floor(2 ** 52 / Math.max(...problem.costs)) - 1;
    super(problem, budget, { extraRowBytes: 20, maxRows: Math.min(maxRows, exactRows) });
  }

  plant(root: Value): void {
    this.rise(this.push(root), this.waiting++);
  }

  /** The waiting row with the shortest distance. */
  get nearest(): number {
    return this.heap[0];
  }

  /** Offers a way to `value` by one move from `parent`. Gives its row if that is a new best. */
  relax(value: Value, parent: number, move: number, moveCost: number): number {
    const cost = this.costs[parent] + moveCost;
    const length = this.lengths[parent] + 1;
    let row = this.seen.rowOf(value);
    if (row < 0) {
      row = this.push(value);
      this.places[row] = this.waiting++;
    } else if ((cost - this.costs[row] || length - this.lengths[row]) >= 0) {
      return -1;
    }
    this.link(row, parent, move);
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
    this.costs = moveInto(new Float64Array(capacity), this.costs);
    this.lengths = moveInto(new Int32Array(capacity), this.lengths);
    this.heap = moveInto(new Int32Array(capacity), this.heap);
    this.places = moveInto(new Int32Array(capacity), this.places);
  }

  /** Equal distances leave in the order they came, as they would from a queue. */
  private before(a: number, b: number): boolean {
    return (this.costs[a] - this.costs[b] || this.lengths[a] - this.lengths[b] || a - b) < 0;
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
