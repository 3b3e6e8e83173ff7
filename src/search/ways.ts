import { untilLimit } from './budget.js';
import type { Budget } from './budget.js';
import type { Problem } from './problem.js';
import type { Side } from './side.js';
import { IndexedTable } from './table.js';

/**
 * Counts the shortest move sequences between two sides that have just met, or gives undefined
 * if the budget runs out. Every shortest path crosses the forward levels in order and then the
 * backward levels in reverse, so the counts can flow from the goal back along those levels.
 */
export function countWays(
  forward: Side,
  backward: Side,
  problem: Problem,
  budget: Budget,
): bigint | undefined {
  const count = (): bigint => {
    const tally = new Tally(problem, budget);
    const [ahead, behind] = [forward.levelStarts(), backward.levelStarts()];
    for (let level = 1; level <= backward.depth; level++) {
      tally.addLevel(backward, behind[level], behind[level + 1]);
    }
    for (let level = forward.depth - 1; level >= 0; level--) {
      tally.addLevel(forward, ahead[level], ahead[level + 1]);
    }
    return tally.waysFromStart;
  };
  return untilLimit<bigint | undefined>(count, () => undefined);
}

class Tally {
  /** The states known to have a shortest way to the goal, level by level. */
  private readonly table: IndexedTable;
  /** The ways of the level counted last, which is the table's last rows. */
  private ways = [1n];
  private levels = 0;

  constructor(
    private readonly problem: Problem,
    private readonly budget: Budget,
  ) {
    this.table = new IndexedTable(problem, budget);
    this.table.push(problem.goal);
  }

  get waysFromStart(): bigint {
    const { table, ways, problem } = this;
    return ways[table.seen.rowOf(problem.start) - (table.size - ways.length)];
  }

  /** A state's ways are the sum of those of its successors in the level counted last. */
  addLevel(side: Side, start: number, end: number): void {
    const { table, budget, ways: later } = this;
    const { steps, low, high } = this.problem;
    const laterStart = table.size - later.length;
    // Two levels of counts are alive at a time, and a move multiplies a count by 16 at most.
    const countBytes = 2 * (32 + ++this.levels / 2);
    this.ways = [];
    for (let row = start; row < end; row++) {
      budget.tick();
      let sum: bigint | undefined;
      for (const step of steps) {
        const to = step(side.values[row]);
        const at = to >= low && to <= high ? table.seen.rowOf(to) - laterStart : -1;
        if (at >= 0 && at < later.length) sum = sum === undefined ? later[at] : sum + later[at];
      }
      if (sum === undefined) continue;
      table.push(side.values[row]);
      if (this.ways.push(sum) * countBytes > budget.freeBytes) budget.giveUp('memory');
    }
  }
}
