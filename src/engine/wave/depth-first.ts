/** Depth-first search, for the one problem that asks for it and for showing how it goes wrong. */
import type { Budget } from '../../base/index.js';
import { UNREACHED, type StateGraph } from './wave.js';

const TICKS_PER_STATE = 16;

/** The states that are one move away, in the order of the moves. */
export function movesFrom(graph: StateGraph, state: number, budget: Budget): number[] {
  const moves: number[] = [];
  graph.expand(state, { has: () => false, reach: (next) => moves.push(next) });
  budget.tick(TICKS_PER_STATE + moves.length);
  return moves;
}

export interface DepthFirst {
  /** The states in the order of their first visits. */
  readonly order: readonly number[];
  /** How many calls deep each state was visited, or `UNREACHED`. This is not its distance. */
  readonly depth: Int32Array;
  /** The state that each was visited from, or `UNREACHED`. */
  readonly parents: Int32Array;
}

/**
 * Visits the states as a function that calls itself would, from each start that is still unvisited.
 * It keeps a stack of its own, because a chain of a million calls would overflow the real one.
 */
export function depthFirst(
  graph: StateGraph,
  starts: Iterable<number>,
  budget: Budget,
): DepthFirst {
  budget.spend(8 * Int32Array.BYTES_PER_ELEMENT * graph.size);
  const order: number[] = [];
  const depth = new Int32Array(graph.size).fill(UNREACHED);
  const parents = new Int32Array(graph.size).fill(UNREACHED);
  for (const start of starts) {
    const stack = [start];
    for (let state = stack.pop(); state !== undefined; state = stack.pop()) {
      if (depth[state] !== UNREACHED) continue;
      depth[state] = state === start ? 0 : depth[parents[state]] + 1;
      order.push(state);
      // The first move goes on top. A state that is stacked twice is visited from the later one.
      for (const next of movesFrom(graph, state, budget).reverse()) {
        if (depth[next] !== UNREACHED) continue;
        parents[next] = state;
        stack.push(next);
      }
    }
  }
  return { order, depth, parents };
}
