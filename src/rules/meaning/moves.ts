/** What a move means. */
import { LimitReached, MAX_MOVES_FROM_A_STATE, type Meter } from '../../base/index.js';
import { choiceOf, type Choice } from '../choice.js';
import type { Move, Rules, State } from '../syntax/tree.js';
import { evaluate, evaluateAll, evaluateSet, holds, type Scope } from './evaluate.js';

export interface Landing {
  readonly state: State;
  readonly cost: bigint;
}

/**
 * Where a move leads, without checking the range. Undefined if it does not apply. `scope` is the
 * state, followed by the `for` variables.
 */
export function land(move: Move, scope: Scope, meter: Meter): Landing | undefined {
  if (move.condition && !holds(move.condition, scope, meter)) return undefined;
  const state = evaluateAll(move.result, scope, meter);
  const cost = state && evaluate(move.cost, scope, meter);
  return state === undefined || cost === undefined || cost < 0n ? undefined : { state, cost };
}

/**
 * Copies the choice that `forEachChoice` is visiting out of its scope, which is about to be reused.
 */
export function choiceIn({ names, moves }: Rules, move: number, scope: Scope): Choice {
  return choiceOf(move, scope.slice(names.length, names.length + moves[move].loops.length));
}

/** Whether the state meets the rules' `where`. */
export function isAllowed({ where }: Rules, state: State, meter: Meter): boolean {
  return where === undefined || holds(where, state, meter) === true;
}

/**
 * Calls `visit` for each move and each value of its `for` variables, in tie-break order, until it
 * returns true. The same `scope` array is passed every time, so `visit` must not keep it.
 */
export function forEachChoice(
  { moves }: Rules,
  state: State,
  meter: Meter,
  visit: (move: number, scope: Scope) => boolean | void,
  most = MAX_MOVES_FROM_A_STATE,
): void {
  const scope = [...state];
  let count = 0;
  const nest = (move: number, depth: number): boolean | void => {
    meter.tick(2);
    const set = moves[move].loops.at(depth)?.set;
    if (set === undefined) {
      if (++count > most) throw new LimitReached('family');
      return visit(move, scope);
    }
    const items = evaluateSet(set, scope, meter);
    if (items === undefined) return false;
    const take = (value: bigint): boolean | void => {
      scope[state.length + depth] = value;
      return nest(move, depth + 1);
    };
    if (set.kind !== 'range') return items.some(take);
    for (let value = items[0]; value <= items[1]; value++) if (take(value)) return true;
    return false;
  };
  moves.some((_, move) => nest(move, 0));
}
