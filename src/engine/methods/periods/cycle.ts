/**
 * For rules that do the same at x and at x + period, lists the moves once for each remainder. A
 * listed move is called an edge.
 */
import { Budget, lcm, modulo } from '../../../base/index.js';
import type { Rules, Task } from '../../../rules/index.js';
import { deciding, decidingTruth, driftOf } from '../../analysis/index.js';
import type { Visitor } from '../../search/space.js';
import { withSpace } from '../../space.js';

export interface Cycle {
  readonly period: number;
  /** The moves from remainder r are those from `firsts[r]` up to `firsts[r + 1]`, in tie-break order. */
  readonly firsts: Int32Array;
  readonly moves: Uint16Array;
  readonly changes: Int32Array;
  /** The cost of an edge. */
  readonly costAt: (edge: number) => number;
  readonly longestStep: number;
  readonly dearest: number;
}

const MOST_EDGES = 8_000_000n;
const LONGEST_STEP = 20_000;

/** The remainder from 0 up to `period`, also for a negative place. */
export function remainderOf(place: number, period: number): number {
  return ((place % period) + period) % period;
}

/** After how many values the rules repeat. 0 if they do not. */
export function periodOf({ names, moves, where }: Rules): bigint {
  if (names.length > 1 || moves.some(({ loops }) => loops.length > 0)) return 0n;
  const periods = moves.flatMap(({ result: [node], condition, cost }) => {
    const drift = driftOf(node);
    return [
      drift && drift.gain === drift.period ? drift.period : 0n,
      condition ? decidingTruth(condition) : 1n,
      deciding(cost, 0n),
    ];
  });
  const period = periods.reduce(lcm, where ? decidingTruth(where) : 1n);
  return period * BigInt(moves.length) > MOST_EDGES ? 0n : period;
}

/**
 * Lists the edges. A value is described by its place: its distance from `origin` in the direction
 * of `sign`. Undefined if a move jumps too far.
 */
export function cycleOf(
  rules: Rules,
  period: number,
  origin: bigint,
  sign: number,
  budget: Budget,
): Cycle | undefined {
  // The origin may be huge. The rules repeat, so a small value with the same remainder can stand in
  // for it.
  const base =
    Number(modulo(origin, BigInt(period))) + period * (1 + Math.ceil(LONGEST_STEP / period));
  const task: Task = {
    rules,
    start: [BigInt(base)],
    ranges: [[0n, BigInt(base + period + LONGEST_STEP)]],
  };
  const most = period * rules.moves.length;
  const fixed = rules.moves.map(({ cost }) => (cost.kind === 'number' ? Number(cost.value) : NaN));
  return withSpace(task, budget, (space) => {
    const varies = fixed.includes(NaN);
    budget.spend(4 * period + (varies ? 14 : 6) * most);
    const firsts = new Int32Array(period + 1);
    const moves = new Uint16Array(most);
    const changes = new Int32Array(most);
    const costs = new Float64Array(varies ? most : 0);
    let count = 0;
    let from = 0;
    let longestStep = 1;
    let dearest = 0;
    const note: Visitor = (to, cost, move) => {
      const change = sign * (Number(to) - from);
      if (change === 0) return;
      longestStep = Math.max(longestStep, Math.abs(change));
      dearest = Math.max(dearest, Number(cost));
      if (varies) costs[count] = Number(cost);
      moves[count] = move;
      changes[count++] = change;
    };
    for (let place = 0; place < period; place++) {
      from = base + sign * place;
      space.forward.expand(space.packing.big ? BigInt(from) : from, note);
      firsts[place + 1] = count;
    }
    const costAt = (edge: number): number => (varies ? costs[edge] : fixed[moves[edge]]);
    return space.cuts().forward === 0
      ? { period, firsts, moves, changes, costAt, longestStep, dearest }
      : undefined;
  });
}
