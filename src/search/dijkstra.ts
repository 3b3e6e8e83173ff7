import { forEachSource } from './backward.js';
import { widestForward } from './balance.js';
import { untilLimit } from './budget.js';
import type { Budget } from './budget.js';
import type { Outcome, Problem, SearchOptions, SearchResult, Value } from './problem.js';
import { WeightedSide } from './weighted-side.js';

/** The search for moves of different costs, from both ends where the moves can be inverted. */
export function dijkstra(problem: Problem, budget: Budget, options: SearchOptions): SearchResult {
  return new Dijkstra(problem, budget).run(options.direction);
}

class Dijkstra {
  private readonly forward: WeightedSide;
  private readonly backward: WeightedSide;
  /** The shortest whole path seen so far. */
  private bestCost = Infinity;
  private bestLength = 0;
  private provedCost = 0;

  constructor(
    private readonly problem: Problem,
    private readonly budget: Budget,
  ) {
    this.forward = new WeightedSide(problem, budget);
    this.backward = new WeightedSide(problem, budget);
  }

  run(direction: SearchOptions['direction']): SearchResult {
    const outcome = untilLimit<Outcome>(
      () => {
        this.grow(direction);
        if (this.bestCost === Infinity) return { kind: 'unreachable' };
        return { kind: 'found', moves: this.firstBestPath(), cost: this.bestCost };
      },
      (reason) => ({ kind: 'limit', reason, leastCost: this.provedCost }),
    );
    return { ...outcome, states: this.forward.size + this.backward.size };
  }

  /**
   * Stops when the two nearest waiting states together are farther than the best path. By then
   * every state of every best path is settled on one side or the other.
   */
  private grow(direction: SearchOptions['direction']): void {
    const { forward, backward, problem } = this;
    forward.plant(problem.start);
    backward.plant(problem.goal);
    this.noteMeeting(forward, 0, backward);
    while (forward.waiting > 0 && backward.waiting > 0) {
      const cost = forward.costs[forward.nearest] + backward.costs[backward.nearest];
      const length = forward.lengths[forward.nearest] + backward.lengths[backward.nearest];
      if ((cost - this.bestCost || length - this.bestLength) > 0) return;
      this.provedCost = cost;
      const widest = widestForward(
        problem,
        direction,
        forward.size,
        backward.size,
        backward.waiting,
      );
      if (forward.waiting <= widest) this.expandForward();
      else this.expandBackward();
    }
  }

  private expandForward(): void {
    const { forward, backward } = this;
    const { steps, costs, low, high } = this.problem;
    const row = forward.settle();
    this.budget.tick();
    for (let move = 0; move < costs.length; move++) {
      const to = steps[move](forward.values[row]);
      if (!(to >= low && to <= high)) continue;
      this.noteMeeting(forward, forward.relax(to, row, move, costs[move]), backward);
    }
  }

  private expandBackward(): void {
    const { forward, backward, problem, budget } = this;
    const row = backward.settle();
    problem.costs.forEach((cost, move) => {
      forEachSource(problem, budget, backward.values[row], move, (from) => {
        this.noteMeeting(backward, backward.relax(from, row, move, cost), forward);
      });
    });
  }

  private noteMeeting(side: WeightedSide, row: number, other: WeightedSide): void {
    const otherRow = row < 0 ? -1 : other.seen.rowOf(side.values[row]);
    if (otherRow < 0) return;
    const cost = side.costs[row] + other.costs[otherRow];
    const length = side.lengths[row] + other.lengths[otherRow];
    if ((cost - this.bestCost || length - this.bestLength) >= 0) return;
    this.bestCost = cost;
    this.bestLength = length;
  }

  /**
   * Parent links give some best path, but not the first in the order of the moves. This walks
   * depth first from the start, trying moves in order. A move is taken if the goal's side
   * confirms it, or if it is a best way to a state of the start's side not yet tried.
   */
  private firstBestPath(): Uint8Array {
    const { forward, backward, bestCost, bestLength } = this;
    const { steps, costs, low, high, start } = this.problem;
    const tried = new Uint8Array(forward.size);
    const moves = new Uint8Array(bestLength + 1);
    const values: Value[] = [start];
    let spent = 0;
    for (let depth = 0; depth < bestLength;) {
      this.budget.tick();
      const move = moves[depth];
      if (move === costs.length) {
        spent -= costs[moves[--depth]++];
        continue;
      }
      const to = steps[move](values[depth]);
      const cost = spent + costs[move];
      let taken = false;
      if (to >= low && to <= high) {
        taken = rowAt(backward, to, bestCost - cost, bestLength - depth - 1) >= 0;
        const row = taken || depth + 1 === bestLength ? -1 : rowAt(forward, to, cost, depth + 1);
        if (row >= 0 && tried[row] === 0) {
          tried[row] = 1;
          taken = true;
        }
      }
      if (taken) {
        spent = cost;
        values[++depth] = to;
        moves[depth] = 0;
      } else {
        moves[depth]++;
      }
    }
    return moves.subarray(0, bestLength);
  }
}

/** The row of `value` if the side has it at exactly this distance, or else -1. */
function rowAt(side: WeightedSide, value: Value, cost: number, length: number): number {
  const row = side.seen.rowOf(value);
  return row >= 0 && side.costs[row] === cost && side.lengths[row] === length ? row : -1;
}
