import type { Value } from './problem.js';
import { Table } from './table.js';

/** One end of a breadth-first search: a table whose rows come in levels. */
export class Side extends Table {
  /** The number of the last whole level, which is the frontier. */
  depth = 0;
  frontierStart = 0;
  frontierEnd = 1;
  /** The next row to expand, on the start's side. */
  head = 0;
  /** Kept for the goal's side: most values need no look-up to show that they are not in it. */
  least: Value = 0;
  most: Value = 0;

  /** Makes `root` level 0. */
  plant(root: Value): void {
    this.least = this.most = root;
    this.push(root);
  }

  get width(): number {
    return this.frontierEnd - this.frontierStart;
  }

  /** Makes the rows after the frontier the new frontier. */
  closeLevel(): void {
    this.frontierStart = this.frontierEnd;
    this.frontierEnd = this.size;
    this.depth++;
  }

  /** Level d is the rows from element d up to element d + 1. */
  levelStarts(): Int32Array {
    this.budget.spend(4 * (this.depth + 2));
    const starts = new Int32Array(this.depth + 2).fill(this.size, 1);
    // A level begins at the first row whose parent is in the level before it.
    for (let row = 1, level = 0; row < this.size; row++) {
      if (this.parentOf(row) >= starts[level]) starts[++level] = row;
    }
    return starts;
  }
}
