import type { Budget } from '../search/budget.js';
import type { Problem, SearchOptions, SearchResult, Value } from '../search/problem.js';
import { search } from '../search/search.js';
import { abs, apply, max } from './evaluate.js';
import { SAFE } from './magnitude.js';
import { Outgrown, rulesOf } from './rules.js';
import type { Arithmetic } from './rules.js';

/** One question, as plain data that can be sent to a worker. Both ends are within the range. */
export interface Task {
  readonly start: bigint;
  readonly goal: bigint;
  /** The moves, in the move language. */
  readonly moves: string;
  readonly low: bigint;
  readonly high: bigint;
}

export function toProblem(task: Task, arithmetic: Arithmetic): Problem {
  const convert = (value: bigint): Value =>
    arithmetic === 'bigint' ? value : Number(value > SAFE ? SAFE : max(value, -SAFE));
  const { costs, steps, inverse } = rulesOf(task.moves).machinery(arithmetic);
  const [start, goal, low, high] = [task.start, task.goal, task.low, task.high].map(convert);
  return { start, goal, low, high, costs, steps, inverse };
}

/** Runs `work` on doubles, and on BigInts only if the values turn out to need them. */
export function withProblem<T>(task: Task, work: (problem: Problem) => T): T {
  const safe = (a: bigint, b: bigint): boolean => max(abs(a), abs(b)) <= SAFE;
  if (safe(task.low, task.high)) return work(toProblem(task, 'double'));
  try {
    if (safe(task.start, task.goal)) return work(toProblem(task, 'hopeful'));
  } catch (error) {
    if (!(error instanceof Outgrown)) throw error;
  }
  return work(toProblem(task, 'bigint'));
}

export function solve(task: Task, budget: Budget, options: SearchOptions = {}): SearchResult {
  return withProblem(task, (problem) => search(problem, budget, options));
}

/** The values along a path that a search found, from the start on. */
export function* replay(task: Task, moves: Iterable<number>): Generator<bigint> {
  const rules = rulesOf(task.moves);
  let value = task.start;
  yield value;
  for (const move of moves) {
    const next = apply(rules.moves[move], value);
    if (next === undefined) throw new Error(`Move ${move} of a found path does not apply`);
    yield (value = next);
  }
}
