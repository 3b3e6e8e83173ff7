import type { Answered, Question } from '../puzzles/question.js';
import { apply } from '../rules/evaluate.js';
import { rulesOf } from '../rules/rules.js';
import { solve } from '../rules/task.js';
import { untilLimit } from '../search/budget.js';
import type { Budget } from '../search/budget.js';
import type { Found } from '../search/problem.js';
import type { Claim } from './claim.js';

/** What is wrong with an answer. Steps count from 1. */
export type Fault =
  | { code: 'malformed' | 'path-exists' | 'no-path' | 'over-limit' | 'longer' | 'tie' }
  | { code: 'plus-one-missing' | 'too-low' | 'too-high' | 'miscounted' | 'wrong-ways' }
  | { code: 'wrong-start' | 'wrong-end'; value: bigint; wanted: bigint }
  | { code: 'move-does-not-apply'; step: number; from: bigint; move: number }
  | { code: 'no-such-move' | 'leaves-range' | 'detour'; step: number; from: bigint; to: bigint }
  | { code: 'runs-away'; step: number };

interface Walk {
  readonly values: bigint[];
  readonly moves: number[];
  /** The cost up to each value. */
  readonly costs: number[];
}

/** Undefined if the judge would accept the claim. Otherwise the first thing that is wrong. */
function faultOf(answered: Answered, claim: Claim, budget: Budget): Fault | undefined {
  const { question, best, overLimit } = answered;
  if (claim.malformed) return { code: 'malformed' };
  if (claim.none) return best.kind === 'found' && !overLimit ? { code: 'path-exists' } : undefined;

  const walk = (claim.values ?? claim.moves) && follow(question, claim);
  if (walk !== undefined && 'code' in walk) return walk;
  if (best.kind !== 'found') return { code: 'no-path' };
  if (overLimit) return { code: 'over-limit' };
  return (walk && pathFault(question, best, walk, budget)) ?? numberFault(question, best, claim);
}

/** Replays the user's path. Where several moves fit a step, it gets the cheapest. */
function follow({ task, walled }: Question, claim: Claim): Walk | Fault {
  const rules = rulesOf(task.moves).moves;
  if (claim.values && claim.values[0] !== task.start) {
    return { code: 'wrong-start', value: claim.values[0], wanted: task.start };
  }
  const walk: Walk = { values: [task.start], moves: [], costs: [0] };
  const length = claim.moves?.length ?? (claim.values ?? []).length - 1;
  for (let step = 1; step <= length; step++) {
    const from = walk.values[step - 1];
    const named = claim.moves?.[step - 1] ?? [...rules.keys()];
    const wanted = claim.values?.[step];
    let overflowed = false;
    const options = named.flatMap((move) => {
      const to = untilLimit(
        () => apply(rules[move], from),
        () => void (overflowed = true),
      );
      return to === undefined || (wanted ?? to) !== to
        ? []
        : [{ move, to, cost: rules[move].cost }];
    });
    const chosen = options.sort((a, b) => a.cost - b.cost).at(0);
    if (chosen === undefined) {
      if (overflowed) return { code: 'runs-away', step };
      if (wanted !== undefined) return { code: 'no-such-move', step, from, to: wanted };
      return { code: 'move-does-not-apply', step, from, move: named[0] };
    }
    const { move, to, cost } = chosen;
    if (walled && (to < task.low || to > task.high))
      return { code: 'leaves-range', step, from, to };
    walk.values.push(to);
    walk.moves.push(move);
    walk.costs.push(walk.costs[step - 1] + cost);
  }
  const end = walk.values[length];
  return end === task.goal ? walk : { code: 'wrong-end', value: end, wanted: task.goal };
}

function pathFault(question: Question, best: Found, walk: Walk, budget: Budget): Fault | undefined {
  if (walk.costs[walk.moves.length] > best.cost) return firstDetour(question, best, walk, budget);
  const tied = question.output.firstOnly && walk.moves.some((move, at) => move !== best.moves[at]);
  return tied ? { code: 'tie' } : undefined;
}

/** A path that has left every shortest path never rejoins one, so the step can be bisected. */
function firstDetour({ task }: Question, best: Found, walk: Walk, budget: Budget): Fault {
  const outside = walk.values.findIndex((value) => value < task.low || value > task.high);
  let good = 0;
  let bad = outside < 0 ? walk.moves.length : outside;
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    const rest = solve({ ...task, start: walk.values[middle] }, budget);
    if (rest.kind === 'limit') return { code: 'longer' };
    if (rest.kind === 'found' && walk.costs[middle] + rest.cost === best.cost) good = middle;
    else bad = middle;
  }
  return { code: 'detour', step: bad, from: walk.values[good], to: walk.values[bad] };
}

function numberFault({ output }: Question, best: Found, claim: Claim): Fault | undefined {
  const plusOne = output.parts.includes('count+1');
  const right = BigInt(best.cost) + (plusOne ? 1n : 0n);
  if (claim.cost !== undefined && claim.cost !== right) {
    if (plusOne && claim.cost === right - 1n) return { code: 'plus-one-missing' };
    if (claim.values) return { code: 'miscounted' };
    return { code: claim.cost < right ? 'too-low' : 'too-high' };
  }
  return claim.ways === undefined || claim.ways === best.ways ? undefined : { code: 'wrong-ways' };
}

export interface Rejection {
  readonly answered: Answered;
  readonly claim: Claim;
  readonly fault: Fault;
}

/** Judges each case by its readings. One right reading is enough; else the first is blamed. */
export function firstRejection(
  answers: readonly Answered[],
  readings: readonly (readonly Claim[])[],
  budget: Budget,
): Rejection | undefined {
  for (const [index, answered] of answers.entries()) {
    const faults = readings[index].map((claim) => faultOf(answered, claim, budget));
    if (faults.every((fault) => fault !== undefined)) {
      return { answered, claim: readings[index][0], fault: faults[0] };
    }
  }
  return undefined;
}
