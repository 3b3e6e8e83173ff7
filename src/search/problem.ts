/** A state. One search uses one kind throughout: whole doubles, or BigInts. */
export type Value = number | bigint;

/** Applies one move. Gives NaN, which is in no range, where the move does not apply. */
export type Step = (value: Value) => Value;

/** Whatever a move turns into `value` lies in `first(value)..last(value)`. */
export interface Unstep {
  readonly first: Step;
  readonly last: Step;
}

export interface Inverse {
  readonly unsteps: readonly Unstep[];
  /** About how many candidates they give for one value, over all moves. */
  readonly fanIn: number;
}

export interface Problem {
  readonly start: Value;
  readonly goal: Value;
  readonly low: Value;
  readonly high: Value;
  /** One step and one cost for each of at most 16 moves, in tie-break order. */
  readonly steps: readonly Step[];
  readonly costs: readonly number[];
  /** Present when the search may also grow from the goal. */
  readonly inverse?: Inverse;
}

export interface SearchOptions {
  /** Which ends to grow from. The default is both; without an inverse it is always forward. */
  readonly direction?: 'forward' | 'backward' | 'both';
  /** Count the shortest move sequences too. Ignored unless every cost is 1. */
  readonly countWays?: boolean;
  /** Rules out the choice of a faster method, so that the methods can be compared. */
  readonly force?: 'own-arrays' | 'hashing' | 'dijkstra';
}

export type LimitReason = 'time' | 'memory' | 'overflow';

/** The best path: least cost, then fewest moves, then first in the order of the moves. */
export interface Found {
  readonly kind: 'found';
  /** The number of each move, from the start on. */
  readonly moves: Uint8Array;
  readonly cost: number;
  /** Absent if not asked for, or if the budget ran out while counting. */
  readonly ways?: bigint;
}

export interface Unreachable {
  readonly kind: 'unreachable';
}

export interface GaveUp {
  readonly kind: 'limit';
  readonly reason: LimitReason;
  /** Proved so far: no path costs less than this. */
  readonly leastCost: number;
}

export type Outcome = Found | Unreachable | GaveUp;

export type SearchResult = Outcome & { readonly states: number };
