/** What goes into a search, and what comes out. */
import type { LimitReason } from '../../base/index.js';
import type { Choice } from '../../rules/index.js';
import type { Inline } from '../compile/index.js';
import type { Path } from './path.js';

/** A state packed into one integer, or a cost. One search has doubles throughout, or BigInts. */
export type Value = number | bigint;

/** Is called for each successor. It returns true to skip the remaining moves. */
export type Visitor = (to: Value, cost: Value, move: number) => boolean | void;

/** The moves in one direction. */
export interface Moves {
  /** Calls `visit` for each move that applies, in tie-break order. */
  expand(from: Value, visit: Visitor): void;
  /** The move with the values of its `for` variables. Call it only from inside `visit`. */
  choice(move: number): Choice;
  /** About how many moves a state has. */
  readonly fanOut: number;
  /** The same moves as source code, for the generated loops in fast/. */
  readonly inline?: Inline;
}

/** A task as a search sees it, with each state packed into one integer. */
export interface Space {
  readonly start: Value;
  /** Absent where the goal is a condition. */
  readonly goal?: Value;
  readonly isGoal: (value: Value) => boolean;
  readonly forward: Moves;
  /** From a state to those that lead to it. Present if the search can grow from the goal. */
  readonly backward?: Moves;
  /** Every packed state is below this. It is Infinity if states are BigInts. */
  readonly span: number;
  /** A search may stop once every path is known to cost more than this, or to have more moves. */
  readonly mostCost?: bigint;
  readonly mostMoves?: bigint;
  /** The memory that one state takes. */
  readonly valueBytes: number;
}

/** Thrown when doubles turn out to be too small. The search starts again with more room. */
export class Outgrown extends Error {
  /**
   * `need` is the value that did not fit its part's field. Without it, the search has to change to
   * BigInts.
   */
  constructor(readonly need?: { readonly part: number; readonly value: bigint }) {
    super('The search outgrew its numbers');
  }
}

/** The best path: least cost, then fewest moves, then first in the order of the moves. */
export interface Found {
  readonly kind: 'found';
  readonly path: Path;
  readonly cost: bigint;
  /** Absent if not asked for, or if counting gave up. */
  readonly ways?: bigint;
  /** The best value, where the task asks for one. */
  readonly value?: bigint;
}

export interface Unreachable {
  readonly kind: 'unreachable';
  /**
   * Why the search ended: the start's side ran out of states, the goal's side did, or the highest
   * allowed cost was reached.
   */
  readonly exhausted?: 'forward' | 'backward' | 'cost';
}

export interface GaveUp {
  readonly kind: 'limit';
  readonly reason: LimitReason;
  /** Proved so far: no path costs less than this. */
  readonly leastCost: bigint;
  /** The best value that was met, where the task asks for one. */
  readonly bestSoFar?: bigint;
}

export type SearchOutcome = Found | Unreachable | GaveUp;
