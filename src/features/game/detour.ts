/** Where a player's path stopped being part of a best one. */
import { LimitReached, unlessLimit, type Budget } from '../../base/index.js';
import { solve, type Path } from '../../engine/index.js';
import { allowedPathOf, type Answered, type Question } from '../../problems/index.js';
import { inRange, startingFrom, type State, type Successor } from '../../rules/index.js';
import { costOf, positionOf } from './board.js';

export interface Detour {
  /** The number of the move that left the best paths, counted from 1. */
  readonly step: number;
  readonly from: State;
  readonly move: Successor;
}

/**
 * The rest of a best path that begins with these moves, if there is one.
 * @throws LimitReached
 */
export function bestRest(
  question: Question,
  played: readonly Successor[],
  least: bigint,
  budget: Budget,
): Path | undefined {
  const start = positionOf(question, played);
  const task = startingFrom(question.task, start);
  const rest = inRange(task, start) ? solve(task, budget) : undefined;
  if (rest?.kind === 'limit') throw new LimitReached(rest.reason);
  return rest?.kind === 'found' && costOf(played) + rest.cost <= least ? rest.path : undefined;
}

/**
 * The first move that is on no best path. Once a path has left them all it never returns to one, so
 * a binary search finds that move.
 */
export function firstDetour(
  answered: Answered,
  played: readonly Successor[],
  budget: Budget,
): Detour | undefined {
  const { question } = answered;
  const best = allowedPathOf(answered);
  if (best === undefined) return undefined;
  return unlessLimit(() => {
    let good = 0;
    let bad = played.length + 1;
    while (bad - good > 1) {
      const middle = (good + bad) >> 1;
      if (bestRest(question, played.slice(0, middle), best.cost, budget)) good = middle;
      else bad = middle;
    }
    return good < played.length
      ? { step: bad, from: positionOf(question, played.slice(0, good)), move: played[good] }
      : undefined;
  });
}
