/** What can be wrong with an answer to a number puzzle, with the states that show it. */
import type { State } from '../../../rules/index.js';

type Nothing = Record<never, never>;

/** One step of a user's path. Steps count from 1. */
export interface Hop {
  readonly step: bigint;
  readonly from: State;
  readonly to: State;
}

/** Everything that can be wrong with an answer. */
export interface Faults {
  format: Nothing;
  case: Nothing;
  pathExists: Nothing;
  noPath: Nothing;
  overLimit: Nothing;
  pastAtMost: Nothing;
  longer: Nothing;
  tie: Nothing;
  plusOneMissing: Nothing;
  tooLow: Nothing;
  tooHigh: Nothing;
  miscounted: Nothing;
  wrongWays: Nothing;
  wrongOutput: Nothing;
  wrongStart: { readonly value: State };
  wrongEnd: { readonly value: State };
  doesNotApply: { readonly step: bigint; readonly from: State; readonly move: number };
  runsAway: { readonly step: bigint };
  noSuchMove: Hop;
  leavesRange: Hop;
  forbidden: Hop;
  detour: Hop;
}

export type Fault = {
  [Code in keyof Faults]: { readonly code: Code } & Faults[Code];
}[keyof Faults];
