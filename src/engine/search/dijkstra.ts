/** Dijkstra's search, for moves of different costs: always expand the cheapest waiting state. */
import { untilLimit, type Budget } from '../../base/index.js';
import type { Choice } from '../../rules/index.js';
import { widestForward } from './balance.js';
import { Path } from './path.js';
import type { Moves, SearchOutcome, Space, Value } from './space.js';
import { plus, WeightedSide } from './weighted-side.js';

interface Distance {
  readonly cost: Value;
  readonly length: number;
}

function shorter(a: Distance, b: Distance): boolean {
  return a.cost === b.cost ? a.length < b.length : a.cost < b.cost;
}

/** Searches from both ends if the moves can be undone, and otherwise from the start alone. */
export function dijkstra(space: Space, budget: Budget): SearchOutcome {
  return new Dijkstra(space, budget).run();
}

class Dijkstra {
  private readonly forward: WeightedSide;
  private readonly backward: WeightedSide;
  /** The shortest whole path seen so far. */
  private best: Distance = { cost: Infinity, length: 0 };
  private provedCost: Value = 0;

  constructor(
    private readonly space: Space,
    private readonly budget: Budget,
  ) {
    this.forward = new WeightedSide(space, budget);
    this.backward = new WeightedSide(space, budget);
  }

  run(): SearchOutcome {
    const search = (): SearchOutcome => {
      this.grow();
      const { cost } = this.best;
      if (cost < Infinity) return { kind: 'found', path: this.firstBestPath(), cost: BigInt(cost) };
      return {
        kind: 'unreachable',
        exhausted:
          this.forward.waiting === 0
            ? 'forward'
            : this.backward.waiting === 0
              ? 'backward'
              : 'cost',
      };
    };
    const outcome = untilLimit(search, (reason): SearchOutcome => {
      return { kind: 'limit', reason, leastCost: BigInt(this.provedCost) };
    });
    this.budget.states += this.forward.size + this.backward.size;
    return outcome;
  }

  /**
   * Stops when the two nearest waiting states together are farther than the best path. By then
   * every state of every best path is settled on one side or the other.
   */
  private grow(): void {
    const { forward, backward, space } = this;
    forward.plant(space.start);
    // If the goal is a condition, this row is a placeholder whose distance to the goal is zero.
    backward.plant(space.goal ?? space.start);
    this.noteMeeting(forward, 0, backward);
    while (forward.waiting > 0 && backward.waiting > 0) {
      const nearest = through(forward, forward.nearest, backward, backward.nearest);
      if (!shorter(nearest, this.best) && (!space.backward || shorter(this.best, nearest))) return;
      if (nearest.cost > (space.mostCost ?? Infinity) && nearest.cost < this.best.cost) {
        this.best = { cost: Infinity, length: 0 };
        return;
      }
      this.provedCost = nearest.cost;
      const widest = widestForward(space, forward.size, backward.size, backward.waiting);
      if (space.backward && forward.waiting > widest)
        this.expand(backward, space.backward, forward);
      else this.expand(forward, space.forward, backward);
    }
  }

  private expand(side: WeightedSide, moves: Moves, other: WeightedSide): void {
    const row = side.settle();
    moves.expand(side.values[row], (to, cost) => {
      const improved = side.relax(to, row, cost);
      if (improved >= 0) this.noteMeeting(side, improved, other);
    });
  }

  private rowIn(side: WeightedSide, value: Value): number {
    if (side === this.forward || this.space.goal !== undefined) return side.rowOf(value);
    return this.space.isGoal(value) ? 0 : -1;
  }

  private noteMeeting(side: WeightedSide, row: number, other: WeightedSide): void {
    const otherRow = this.rowIn(other, side.values[row]);
    if (otherRow < 0) return;
    const whole = through(side, row, other, otherRow);
    if (shorter(whole, this.best)) this.best = whole;
  }

  /**
   * Builds the best path that wins the tie-break, which the parent links need not give. It walks
   * depth first from the start and tries the moves in order. A move is followed if the goal's side
   * shows that a best path goes on from there, or if it is a best way to a state of the start's
   * side that has not been tried yet.
   */
  private firstBestPath(): Path {
    const { forward, backward, best, space } = this;
    this.budget.spend(forward.size + 32 * best.length);
    const tried = new Uint8Array(forward.size);
    const choices: Choice[] = [];
    type Step = Distance & { value: Value; row: number; choice?: Choice };
    const stack: Step[] = [{ value: space.start, cost: forward.zero, length: 0, row: -1 }];
    for (let step = stack.pop(); step !== undefined; step = stack.pop()) {
      if (step.row >= 0 && tried[step.row] === 1) continue;
      if (step.row >= 0) tried[step.row] = 1;
      if (step.choice) choices[step.length - 1] = step.choice;
      if (step.length === best.length) break;
      const spent = step.cost;
      const length = step.length + 1;
      const next = [] as Step[];
      space.forward.expand(step.value, (value, moveCost, move) => {
        const cost = plus(spent, moveCost);
        const rest = this.rowIn(backward, value);
        const confirmed =
          rest >= 0 &&
          plus(cost, backward.costs[rest]) === best.cost &&
          length + backward.lengths[rest] === best.length;
        const row = confirmed || length === best.length ? -1 : forward.rowOf(value);
        if (
          confirmed ||
          (row >= 0 && forward.costs[row] === cost && forward.lengths[row] === length)
        ) {
          next.push({ value, cost, length, row, choice: space.forward.choice(move) });
        }
        return confirmed;
      });
      for (const candidate of next.reverse()) stack.push(candidate);
    }
    return Path.of(choices);
  }
}

/** The distance of a path that is made of one row's path from each side. */
function through(a: WeightedSide, aRow: number, b: WeightedSide, bRow: number): Distance {
  return { cost: plus(a.costs[aRow], b.costs[bRow]), length: a.lengths[aRow] + b.lengths[bRow] };
}
