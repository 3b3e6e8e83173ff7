/**
 * Periods: rules that repeat modulo m cover a long way in laps.
 *
 * From 10^18 down to 1 by -1, x-x%2 and x-x%3, each move does at x+6 what it does at x. A small table
 * of distances to the goal shows that they repeat too: 6 further is always 4 moves more. So the best
 * path goes round one lap of 4 moves, about 10^18/6 times.
 *
 * A distance is the least, over the moves, of the move's cost plus the distance where it lands. If the
 * table repeats on a band as wide as the moves reach, repeating it for ever keeps that equation true at
 * every value. Only the real distances satisfy it, so the repeated table is exact.
 */
import { Budget, min } from '../../../base/index.js';
import { choiceOf, isGoal, operateOn, point, type End } from '../../../rules/index.js';
import { domainOf, thresholdOf } from '../../domain.js';
import type { Method, Solution } from '../../method.js';
import { Path } from '../../search/path.js';
import { cycleOf, periodOf, remainderOf, type Cycle } from './cycle.js';
import { NearGoal } from './table.js';

const MOST_CELLS = 6_000_000;

/** The remainders that the start leads to. */
function remaindersFrom(first: number, { firsts, changes, period }: Cycle): Set<number> {
  const reached = new Set([first]);
  for (const from of reached) {
    for (let edge = firsts[from]; edge < firsts[from + 1]; edge++)
      reached.add(remainderOf(from + changes[edge], period));
  }
  return reached;
}

/**
 * Whether the table reaches far enough past the goal. It does if overshooting the table's end and
 * coming back would cost more than the paths inside the table.
 */
function reachesFarEnough(table: NearGoal, cycle: Cycle, start: bigint): boolean {
  const { longestStep, period, firsts } = cycle;
  const deepest = Array.from({ length: longestStep }, (_, at) => table.at(at - table.behind));
  if (deepest.every((weight) => weight === Infinity)) return true;
  let lightest = Infinity;
  for (let edge = 0; edge < firsts[period]; edge++)
    lightest = Math.min(lightest, table.weightOf(edge));
  const detour = Math.floor(table.behind / longestStep) * lightest;
  const reached = remaindersFrom(Number(start % BigInt(period)), cycle);
  const entries = Array.from({ length: longestStep }, (_, at) => -1 - at);
  return entries.every(
    (place) => !reached.has(remainderOf(place, period)) || table.at(place) < detour,
  );
}

/**
 * Follows the table from `start` to the goal. Beyond `middle` the distances repeat every `lapSize`
 * places. Undefined if the path passes `farthest`, where the range ends.
 */
function walk(
  table: NearGoal,
  cycle: Cycle,
  middle: bigint,
  lapSize: bigint,
  start: bigint,
  farthest: End,
  budget: Budget,
): Solution | undefined {
  const inTable = (place: bigint): number =>
    Number(place < middle ? place : middle + ((place - middle) % lapSize));
  if (table.at(inTable(start)) === Infinity) return { kind: 'unreachable' };
  const path = new Path();
  const edges = [] as number[];
  const places = [] as bigint[];
  let stepAt: Map<number, number> | undefined = new Map();
  let cost = 0n;
  const take = (into: Path, taken: readonly number[]): bigint => {
    for (const edge of taken) into.add(choiceOf(cycle.moves[edge]));
    return BigInt(taken.reduce((all, edge) => all + cycle.costAt(edge), 0));
  };
  for (let place = start; table.at(inTable(place)) > 0;) {
    const first: number | undefined = place < middle ? undefined : stepAt?.get(inTable(place));
    if (first !== undefined) {
      // This point of the pattern has come up before, so the moves since then form a lap. Repeat it
      // for as long as the whole lap stays in the part of the table that repeats.
      const advance = places[first] - place;
      const nearest = places.slice(first).reduce(min);
      const laps = nearest < middle ? 1n : 1n + (nearest - middle) / advance;
      const lap = new Path();
      const lapEdges = edges.splice(first);
      cost += take(path, edges.splice(0)) + laps * take(lap, lapEdges);
      if (laps > 1n) path.addLap(lap, laps);
      else take(path, lapEdges);
      place -= (laps - 1n) * advance;
      stepAt = undefined;
      continue;
    }
    budget.tick(32);
    budget.spend(120);
    stepAt?.set(inTable(place), places.push(place) - 1);
    edges.push(table.firstEdge(inTable(place)));
    place += BigInt(cycle.changes[edges[edges.length - 1]]);
    if (place > farthest) return undefined;
  }
  cost += take(path, edges);
  return { kind: 'found', path, cost };
}

export const BY_PERIODS: Method = {
  name: 'periods',
  solve(task, budget) {
    const period = Number(periodOf(task.rules));
    const threshold = period > 0 ? thresholdOf(task, budget) : undefined;
    const goal = task.goal?.[0] ?? threshold?.edge;
    if (period === 0 || goal === undefined || isGoal(task, task.start, budget)) return undefined;
    const sign = task.start[0] > goal ? 1n : -1n;
    const cycle = cycleOf(task.rules, period, goal, Number(sign), budget);
    const range = operateOn(operateOn(domainOf(task)[0], '-', point(goal)), '*', point(sign));
    if (cycle === undefined || range.low > 0) return undefined;
    const start = sign * (task.start[0] - goal);
    const target = { wall: Number(-range.low), threshold: threshold !== undefined };
    const turnsBack = !threshold && cycle.changes.some((change) => change > 0);

    for (let third = period + 4 * cycle.longestStep; 4 * third <= MOST_CELLS; third *= 2) {
      const behind = Math.min(target.wall, turnsBack ? third : cycle.longestStep);
      const table = new NearGoal(cycle, behind, (turnsBack ? 3 : 2) * third, target, budget);
      const lap = table.lapAround(third, budget);
      if (
        lap === undefined ||
        (turnsBack && behind < target.wall && !reachesFarEnough(table, cycle, start))
      )
        continue;
      return walk(table, cycle, BigInt(third), BigInt(lap), start, range.high, budget);
    }
    return undefined;
  },
};
