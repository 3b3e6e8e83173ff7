/** Decides whether an answer is right, and if not, finds the first thing that is wrong with it. */
import type { Budget } from '../../../base/index.js';
import { solve, type Found } from '../../../engine/index.js';
import { lettersOf } from '../output.js';
import type { Answered } from '../answer.js';
import type { Claim } from '../claim.js';
import type { Question } from '../question.js';
import { inRange, startingFrom, type Task } from '../../../rules/index.js';
import type { Fault } from './fault.js';
import { stopAfter, stopsOf, Walker, type Stop } from './walk.js';

/** Undefined if the judge would accept the claim. Otherwise the first thing that is wrong. */
function faultOf(answered: Answered, claim: Claim, budget: Budget): Fault | undefined {
  const { question, best, none, expected } = answered;
  if (claim.malformed) return { code: claim.malformed };
  if (best === undefined)
    return (claim.summary ?? question.output.none) === expected
      ? undefined
      : { code: 'wrongOutput' };
  if (claim.none) return none ? undefined : { code: 'pathExists' };

  budget.beginSearch();
  const end = (claim.values ?? claim.runs) && new Walker(question, budget).follow(claim);
  if (end !== undefined && 'code' in end) return end;
  const { atMost } = question.task;
  if (end && atMost !== undefined && end.cost > atMost) return { code: 'pastAtMost' };
  if (best.kind !== 'found') return { code: 'noPath' };
  if (none) return { code: 'overLimit' };
  return (
    (end && pathFault(question, best, stopsOf(end), budget)) ?? numberFault(question, best, claim)
  );
}

function pathFault(
  { task, output }: Question,
  best: Found,
  stops: Stop[],
  budget: Budget,
): Fault | undefined {
  if (output.has('one', 'best')) return undefined;
  const { cost } = stops[stops.length - 1];
  if (cost > best.cost) return firstDetour(task, best, stops, budget);
  // The user's path is cheaper than our best. That can happen only if it leaves the range that we
  // searched.
  if (cost < best.cost) return { code: 'tooLow' };
  if (!output.firstOnly) return undefined;
  const letters = stops.map(
    ({ move = -1, steps, before }) =>
      task.rules.moves[move]?.label.repeat(Number(steps - (before?.steps ?? 0n))) ?? '',
  );
  return letters.join('') === lettersOf(task, best.path) ? undefined : { code: 'tie' };
}

/**
 * Finds the first step after which the goal can no longer be reached at the best cost. That stays
 * true for every later step, so a binary search finds it.
 */
function firstDetour(task: Task, best: Found, stops: Stop[], budget: Budget): Fault {
  let good = 0n;
  let bad = stops[stops.length - 1].steps;
  while (bad - good > 1n) {
    const middle = (good + bad) / 2n;
    const { state, cost } = stopAfter(stops, middle);
    const from = startingFrom(task, state);
    const rest = cost <= best.cost && inRange(from, state) ? solve(from, budget) : undefined;
    if (rest?.kind === 'limit') return { code: 'longer' };
    if (rest?.kind === 'found' && cost + rest.cost <= best.cost) good = middle;
    else bad = middle;
  }
  return {
    code: 'detour',
    step: bad,
    from: stopAfter(stops, good).state,
    to: stopAfter(stops, bad).state,
  };
}

function numberFault({ output, added }: Question, best: Found, claim: Claim): Fault | undefined {
  if (best.value !== undefined)
    return (claim.cost ?? best.value) === best.value ? undefined : { code: 'wrongOutput' };
  const right = best.cost + added;
  if (claim.cost !== undefined && claim.cost !== right) {
    if (output.has('count+1') && claim.cost === best.cost) return { code: 'plusOneMissing' };
    if (claim.values) return { code: 'miscounted' };
    return { code: claim.cost < right ? 'tooLow' : 'tooHigh' };
  }
  return claim.ways === undefined || claim.ways === best.ways ? undefined : { code: 'wrongWays' };
}

export interface Rejection {
  readonly answered: Answered;
  readonly claim: Claim;
  readonly fault: Fault;
}

/**
 * Finds the first case whose answer is wrong. An answer is right if any way to read it is right.
 * Otherwise the fault of the likeliest reading is reported.
 */
export function firstRejection(
  answers: readonly Answered[],
  readings: readonly (readonly Claim[])[],
  budget: Budget,
): Rejection | undefined {
  for (const [index, answered] of answers.entries()) {
    let first: Rejection | undefined;
    const accepted = readings[index].some((claim) => {
      const fault = faultOf(answered, claim, budget);
      if (fault) first ??= { answered, claim, fault };
      return fault === undefined;
    });
    if (!accepted) return first;
  }
  return undefined;
}
