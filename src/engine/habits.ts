/**
 * Searches as students write them, with their usual mistakes, so that the judge can recognise those
 * mistakes by their output. The state is one number that is never negative.
 */
import type { Budget } from '../base/index.js';
import { withRange, type Choice, type Task } from '../rules/index.js';
import { Table } from './search/fast/table.js';
import { Path } from './search/path.js';
import type { Value } from './search/space.js';
import { withSpace, type TaskSpace } from './space.js';

export interface Habits {
  /** A free move goes to the front of the queue. */
  readonly deque?: boolean;
  /** The newest state is taken first, which makes the search go depth first. */
  readonly stack?: boolean;
  /** Each level is taken in the order of its values. */
  readonly sorted?: boolean;
  /**
   * The search runs one level past the goal, as it can when the goal is tested only on leaving the
   * queue.
   */
  readonly overshoots?: boolean;
  /** Two moves between the same values count as one way. */
  readonly mergesWays?: boolean;
  /**
   * What the student's code does about a value above the range: it stops the whole search when that
   * value is computed, or when it leaves the queue, or it skips the current state's remaining
   * moves.
   */
  readonly above?: 'endsWhenMade' | 'endsWhenTaken' | 'skipsMoves';
}

export interface Simulation {
  /** The student's answer. `ways` is counted only with `mergesWays`. */
  readonly found?: { cost: bigint; ways?: bigint; path: Path };
  /** The largest value that any move gave, in the range or not. */
  readonly largest: number;
  readonly visited: (value: bigint) => boolean;
}

/** The memory for one state's cost, its count of ways, and its entry in a level. */
const ROW_BYTES = 40;

/** Runs a BFS that marks each state when it is queued, changed as `habits` says. */
export function simulate(task: Task, habits: Habits, budget: Budget): Simulation {
  const [low, top] = task.ranges[0];
  // The range is widened here, because the habits decide what happens to a value above it.
  return withSpace(withRange(task, [low, 10n ** 40n]), budget, (space) =>
    new StudentSearch(space, top, habits, budget).run(),
  );
}

class StudentSearch {
  private readonly seen: Table;
  private readonly costs = [0];
  private readonly ways = [1n];
  private readonly countedFrom: number[] = [];
  private readonly goal: Value;
  private readonly top: Value;
  /**
   * The rows of this level that are still to be expanded. They are taken from the end, so `push`
   * puts a free move at the front of the queue.
   */
  private waiting: number[] = [];
  private next = [0];
  private here = 0;
  private largest = 0;
  private ended = false;

  constructor(
    private readonly space: TaskSpace,
    top: bigint,
    private readonly habits: Habits,
    private readonly budget: Budget,
  ) {
    this.seen = new Table(space, budget, { indexed: true, extraRowBytes: ROW_BYTES });
    this.seen.push(space.start, 0);
    this.goal = space.goal ?? space.start;
    this.top = space.packing.pack([top]);
  }

  run(): Simulation {
    const { seen, habits, goal, top, space } = this;
    let spareLevels = habits.overshoots ? 1 : 0;
    while (this.next.length > 0 && !this.ended && (!seen.has(goal) || spareLevels-- > 0))
      this.takeLevel();
    const first = this.next.map((row) => seen.values[row]).find((one) => one === goal || one > top);
    const end = habits.above && (this.ended || first !== goal) ? -1 : seen.rowOf(goal);
    return {
      found:
        end < 0
          ? undefined
          : { cost: BigInt(this.costs[end]), ways: this.ways[end], path: this.pathTo(end) },
      largest: this.largest + Number(space.packing.layout[0].base),
      visited: (value) => seen.has(space.packing.pack([value])),
    };
  }

  private takeLevel(): void {
    const { seen } = this;
    if (this.habits.sorted) this.next.sort((a, b) => (seen.values[a] < seen.values[b] ? -1 : 1));
    this.waiting = this.next.reverse();
    this.next = [];
    for (let row = this.waiting.pop(); row !== undefined && !this.ended; row = this.waiting.pop()) {
      this.here = row;
      if (this.habits.stack && seen.has(this.goal)) return;
      this.ended = seen.values[row] > this.top;
      if (!this.ended) this.space.forward.expand(seen.values[row], this.arrive);
    }
  }

  /** Gives true to skip the state's other moves. */
  private readonly arrive = (value: Value, price: Value): boolean => {
    const { seen, habits, here, costs } = this;
    this.budget.tick(8);
    this.largest = Math.max(this.largest, Number(value));
    if (value > this.top && habits.above !== 'endsWhenTaken') {
      this.ended = habits.above === 'endsWhenMade' && !seen.has(this.goal);
      return this.ended || habits.above === 'skipsMoves';
    }
    const cost = costs[here] + Number(price);
    let row = seen.rowOf(value);
    if (row < 0) {
      costs[(row = seen.push(value, here))] = cost;
      (habits.stack || (habits.deque && cost === costs[here]) ? this.waiting : this.next).push(row);
    }
    if (habits.mergesWays && costs[row] === cost && this.countedFrom[row] !== here) {
      this.ways[row] = (this.ways[row] ?? 0n) + this.ways[here];
      this.countedFrom[row] = here;
    }
    return false;
  };

  /** A state was queued by the first move that leads to it from its parent. */
  private pathTo(end: number): Path {
    const { values, parents } = this.seen;
    const { forward } = this.space;
    const choices: Choice[] = [];
    for (let row = end; row > 0; row = parents[row]) {
      forward.expand(
        values[parents[row]],
        (to, _cost, move) => to === values[row] && choices.push(forward.choice(move)) > 0,
      );
    }
    return Path.of(choices.reverse());
  }
}
