/** Breadth-first search as a textbook has it. docs/learn-bfs.md walks through this file. */

export interface SearchGraph<State, Move> {
  readonly start: State;
  /** Where each move leads, in the order in which ties are broken. */
  successors(state: State, depth: number): Iterable<readonly [Move, State]>;
  isGoal(state: State): boolean;
  /** Equal states have equal keys. */
  keyOf(state: State): number | string;
}

/** A state, with the first way that was found to it. */
export interface Visit<State, Move> {
  readonly state: State;
  readonly depth: number;
  readonly cameBy?: { readonly from: Visit<State, Move>; readonly move: Move };
}

/** Gives the nearest goal, if there is one. `queue` is left holding every state that was seen. */
export function bfs<State, Move>(
  graph: SearchGraph<State, Move>,
  queue: Visit<State, Move>[] = [],
): Visit<State, Move> | undefined {
  const seen = new Set([graph.keyOf(graph.start)]);
  queue.push({ state: graph.start, depth: 0 });
  if (graph.isGoal(graph.start)) return queue[0];

  // The loop also reaches what is pushed while it runs, so the array serves as a queue.
  for (const from of queue) {
    for (const [move, state] of graph.successors(from.state, from.depth)) {
      const key = graph.keyOf(state);
      if (seen.has(key)) continue;
      seen.add(key);
      const visit = { state, depth: from.depth + 1, cameBy: { from, move } };
      queue.push(visit);
      if (graph.isGoal(state)) return visit;
    }
  }
  return undefined;
}

/** The moves from the start to a visit. */
export function movesTo<State, Move>(visit: Visit<State, Move>): Move[] {
  const moves = [];
  for (let link = visit.cameBy; link; link = link.from.cameBy) moves.push(link.move);
  return moves.reverse();
}
