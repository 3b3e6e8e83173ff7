/** Runs the textbook search of bfs.ts on a space, under a budget. */
import { keyOf, unlessLimit, untilLimit, type Budget } from '../../base/index.js';
import type { Choice } from '../../rules/index.js';
import { bfs, movesTo, type SearchGraph, type Visit } from './bfs.js';
import { Path } from './path.js';
import type { SearchOutcome, Space, Value } from './space.js';
import { countWays } from './ways.js';

/** The memory for a visit, with its link, its key, and its entries in the queue and the set. */
const VISIT_BYTES = 200;
/** The memory for one entry in a list of successors, with the values of its `for` variables. */
const LISTED_BYTES = 200;
/** A Set holds 2^24 keys at most, and V8 aborts the process if its heap fills. */
const MOST_VISITS = 4_000_000;

export type Queue = Visit<Value, Choice>[];

/**
 * The space as a graph for bfs.ts. A list of successors stops at the first goal, so a move that the
 * answer does not need is never computed.
 */
export function graphOf(space: Space, queue: Queue, budget: Budget): SearchGraph<Value, Choice> {
  const { start, isGoal, forward, mostMoves = Infinity } = space;
  const visitBytes = VISIT_BYTES + 2 * space.valueBytes;
  let paidFor = 0;
  return {
    start,
    isGoal,
    keyOf,
    successors(state, depth): [Choice, Value][] {
      if (depth >= mostMoves) return [];
      if (queue.length > MOST_VISITS) budget.giveUp('memory');
      budget.spend((queue.length - paidFor) * visitBytes);
      paidFor = queue.length;
      const found: [Choice, Value][] = [];
      forward.expand(state, (to, _cost, move) => {
        // A family can list more successors than there is room for, before any is queued.
        if (found.push([forward.choice(move), to]) * (visitBytes + LISTED_BYTES) > budget.freeBytes)
          budget.giveUp('memory');
        budget.tick(8);
        return isGoal(to);
      });
      return found;
    },
  };
}

/**
 * Yields the levels for `countWays`: first all the goals at `depth`, and then each level back to
 * the start.
 */
function* levelsBack(space: Space, queue: Queue, depth: number): Generator<Value[]> {
  let end = queue.findLastIndex((visit) => visit.depth < depth) + 1;
  for (let level = depth - 1; level >= 0; level--) {
    const states = [];
    while (end > 0 && queue[end - 1].depth === level) states.push(queue[--end].state);
    if (level === depth - 1) {
      const goals: Value[] = [];
      for (const state of states) {
        space.forward.expand(state, (to) => void (space.isGoal(to) && goals.push(to)));
      }
      yield goals;
    }
    yield states;
  }
}

/**
 * Searches from the start alone, for moves that all cost the same. Costs in the outcome are numbers
 * of moves.
 */
export function oneEnded(space: Space, budget: Budget, withWays: boolean): SearchOutcome {
  const queue: Queue = [];
  const search = (): SearchOutcome => {
    const goal = bfs(graphOf(space, queue, budget), queue);
    const stopped = queue[queue.length - 1].depth >= (space.mostMoves ?? Infinity);
    if (goal === undefined) return { kind: 'unreachable', exhausted: stopped ? 'cost' : 'forward' };
    const count = (): bigint => countWays(space, levelsBack(space, queue, goal.depth), budget);
    const ways = withWays ? unlessLimit(count) : undefined;
    return { kind: 'found', path: Path.of(movesTo(goal)), cost: BigInt(goal.depth), ways };
  };
  const outcome = untilLimit(search, (reason): SearchOutcome => {
    return { kind: 'limit', reason, leastCost: BigInt(queue.at(-1)?.depth ?? 0) };
  });
  budget.states += queue.length;
  return outcome;
}
