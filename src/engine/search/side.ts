import type { Budget } from '../../base/index.js';
import { growQuickly } from './fast/grow.js';
import type { Scratch } from './fast/scratch.js';
import { Table } from './fast/table.js';
import type { Moves, Space, Value } from './space.js';
import type { Target } from './target.js';

/**
 * One end of a breadth-first search. Its rows are in order of level, and the newest whole level is
 * called the frontier.
 */
export class Side extends Table implements Target {
  /** The frontier's level. Its rows are those from `frontierStart` up to `frontierEnd`. */
  depth = 0;
  frontierStart = 0;
  frontierEnd = 1;
  /** The next row to expand. */
  head = 0;
  /** The first row that is in the target, or -1. */
  meeting = -1;

  constructor(space: Space, budget: Budget, scratch?: Scratch) {
    super(space, budget, { scratch });
  }

  /** Makes `root` level 0. */
  plant(root: Value): void {
    this.push(root, 0);
  }

  get width(): number {
    return this.frontierEnd - this.frontierStart;
  }

  /** Some of the frontier has been expanded, but not all. */
  get midLevel(): boolean {
    return this.head > this.frontierStart || this.size > this.frontierEnd;
  }

  /**
   * The first of `other`'s rows from `start` up to `end` that this side has too, or -1. Two sides
   * first meet at their frontiers. So if this frontier is the smaller, it is checked first, which
   * usually shows that they have not met.
   */
  firstIn(other: Table, start: number, end: number): number {
    const { values, frontierStart, frontierEnd } = this;
    const apart =
      this.width < end - start && other.seen.firstOf(values, frontierStart, frontierEnd) < 0;
    return apart ? -1 : this.seen.firstOf(other.values, start, end);
  }

  /** Expands some rows. Stops at the end of a level that meets the target or is wider than `widest`. */
  grow(moves: Moves, target: Target, widest: number): void {
    if (moves.inline) return growQuickly(this, moves.inline, target, widest);
    moves.expand(this.values[this.head], (to) => {
      this.budget.tick(4);
      if (this.has(to)) return;
      const row = this.push(to, this.head);
      if (this.meeting < 0) this.meeting = target.firstIn(this, row, row + 1);
    });
    if (++this.head === this.frontierEnd) this.closeLevel();
  }

  /** Makes the rows after the frontier the new frontier. */
  closeLevel(): void {
    this.head = this.frontierStart = this.frontierEnd;
    this.frontierEnd = this.size;
    this.depth++;
  }

  /**
   * The row at which each level starts. Level d is the rows from `starts[d]` up to `starts[d + 1]`.
   */
  levelStarts(): Int32Array {
    const { parents, depth, frontierEnd } = this;
    this.budget.spend(4 * (depth + 2));
    const starts = new Int32Array(depth + 2).fill(frontierEnd, 1);
    // A level begins at the first row whose parent is in the level before. Parents only rise
    // from row to row, so a wide level can be crossed in long strides.
    const wide = frontierEnd > 64 * depth;
    for (let level = 1, row = 1, before = 0; level <= depth && row < frontierEnd; level++) {
      while (wide && row + 64 < frontierEnd && parents[row + 64] < before) row += 64;
      while (row < frontierEnd && parents[row] < before) row++;
      starts[level] = before = row++;
    }
    return starts;
  }
}
