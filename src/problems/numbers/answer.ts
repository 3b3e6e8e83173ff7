/** Solves one case of a number puzzle, and writes the output that its judge expects. */
import { untilLimit, type Budget, type LimitReason } from '../../base/index.js';
import {
  distancesOf,
  solve,
  solverFor,
  type DistanceMap,
  type Found,
  type GaveUp,
  type Solution,
} from '../../engine/index.js';
import { reaching, type State } from '../../rules/index.js';
import type { Reached } from './puzzle.js';
import type { Question } from './question.js';

/** A question with its exact answer. */
export interface Answered {
  readonly question: Question;
  /**
   * The result of the search. Absent for a puzzle that has no goal, such as one that lists all
   * reachable values.
   */
  readonly best?: Exclude<Solution, GaveUp>;
  /** There is no path, or none as short as the question allows. */
  readonly none: boolean;
  /** Exactly what the judge expects, without the last line break. */
  readonly expected: string;
}

export type Unanswered = GaveUp & { readonly question: Question };

/** The result for a search that ran out of its budget before it had proved anything. */
export function unanswered(question: Question, reason: LimitReason): Unanswered {
  return { kind: 'limit', reason, leastCost: 0n, question };
}

export function gaveUp(result: object): result is Unanswered {
  return 'kind' in result && result.kind === 'limit';
}

/**
 * True if the answer is exact. That needs a search that finished, and that was not confined to a
 * range of numhop's own choosing, outside which a better path might lie.
 */
export function isSettled(result: Answered | Unanswered): result is Answered {
  return !gaveUp(result) && result.best?.within === undefined;
}

export function pathOf({ best }: Answered): Found | undefined {
  return best?.kind === 'found' ? best : undefined;
}

/** The best path, unless it is longer than the question allows. */
export function allowedPathOf(answered: Answered): Found | undefined {
  return answered.none ? undefined : pathOf(answered);
}

function reachedIn(map: DistanceMap): Reached {
  let distances: Int32Array | undefined;
  return {
    states(): State[] {
      const states: State[] = [];
      map.forEach((value) => states.push(map.packing.unpack(value)));
      return states;
    },
    distanceTo(state): number | undefined {
      if (distances === undefined) {
        const table = (distances = new Int32Array(map.packing.span).fill(-1));
        map.forEach((value, distance) => (table[value as number] = distance as number));
      }
      const distance = distances[map.packing.pack(state) as number];
      return distance < 0 ? undefined : distance;
    },
  };
}

export function answer(
  question: Question,
  budget: Budget,
  countWays = false,
  solver = solve,
): Answered | Unanswered {
  const { task, output, summarise, moveLimit } = question;
  const limit = (reason: LimitReason): Unanswered => unanswered(question, reason);
  return untilLimit<Answered | Unanswered>(() => {
    if (summarise) {
      const map = distancesOf(task, budget);
      if (map.stopped) return limit(map.stopped);
      const summary = summarise(reachedIn(map));
      return { question, none: summary === undefined, expected: summary ?? output.none };
    }
    const needsWays = output.has('ways');
    const best = solver(task, budget, countWays || needsWays);
    if (best.kind === 'limit') return { ...best, question };
    if (best.kind === 'unreachable' || (moveLimit !== undefined && best.path.length > moveLimit)) {
      return { question, best, none: true, expected: output.none };
    }
    if (needsWays && best.ways === undefined) return limit(budget.ranOut ?? 'work');
    const expected = output.print(question, best, budget);
    if (task.optimum === undefined || best.value === undefined)
      return { question, best, none: false, expected };
    // The question asked for the largest or smallest value, and now we know it. Any state with that
    // value becomes a goal, so that a user's path can be checked like any other.
    const { until } = reaching(task, task.optimum, best.value);
    return { question: { ...question, task: { ...task, until } }, best, none: false, expected };
  }, limit);
}

/** Answers each case, or gives the first that cannot be answered within its budget. */
export function answerAll(
  questions: readonly Question[],
  budgetFor: () => Budget,
): Answered[] | Unanswered {
  const solver = solverFor(questions.map(({ task }) => task));
  const answers: Answered[] = [];
  for (const question of questions) {
    const result = answer(question, budgetFor(), false, solver);
    if (gaveUp(result)) return result;
    answers.push(result);
  }
  return answers;
}
