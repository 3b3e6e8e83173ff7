/**
 * The moves that can be made from a state. All code uses this, except for the engine's compiled
 * loops.
 */
import type { Meter } from '../base/index.js';
import type { Choice } from './choice.js';
import { choiceIn, forEachChoice, isAllowed, land, type Landing } from './meaning/moves.js';
import type { State } from './syntax/tree.js';
import { inRange, type Task } from './task.js';

export interface Successor extends Landing {
  readonly choice: Choice;
  /** Set if the move applies but may not be made: it leaves the range, or breaks `where`. */
  readonly barred?: 'range' | 'where';
}

export function isLegal({ barred }: Successor): boolean {
  return barred === undefined;
}

/** Where one choice leads. Undefined if its move does not apply to the state. */
export function follow(
  task: Task,
  from: State,
  choice: Choice,
  meter: Meter,
): Successor | undefined {
  const landing = land(task.rules.moves[choice.move], [...from, ...choice.values], meter);
  if (landing === undefined) return undefined;
  const barred = !inRange(task, landing.state)
    ? 'range'
    : isAllowed(task.rules, landing.state, meter)
      ? undefined
      : 'where';
  return { choice, barred, ...landing };
}

/**
 * The legal moves from a state, in tie-break order. Pass `keep` to choose others, such as the
 * barred ones too. It stops once it has `most` of them.
 */
export function successors(
  task: Task,
  from: State,
  meter: Meter,
  keep = isLegal,
  most = Infinity,
): Successor[] {
  const kept: Successor[] = [];
  forEachChoice(task.rules, from, meter, (move, scope) => {
    const next = follow(task, from, choiceIn(task.rules, move, scope), meter);
    return next !== undefined && keep(next) && kept.push(next) >= most;
  });
  return kept;
}
