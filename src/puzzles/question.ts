import type { Bounds } from '../base/index.js';
import {
  parseCondition,
  parseRules,
  USUAL_NAMES,
  type Rules,
  type State,
  type Task,
} from '../rules/index.js';
import { puzzleById } from './catalogue.js';
import type { Asked } from './lookup.js';
import { LEAST_COST, type Input, type Output, type Puzzle } from './puzzle.js';

/** One case of a puzzle, or a user's own rules, with all that is needed to judge it. */
export interface Question {
  readonly task: Task;
  readonly output: Output;
  /** A move that leaves the range is illegal. */
  readonly walled: boolean;
  /** A path with more moves than this counts as none. */
  readonly moveLimit?: bigint;
  /** What the judge adds to the cost in its output. */
  readonly added: bigint;
  /** From 1, among the cases of one input. */
  readonly caseNumber: number;
  readonly source?: { readonly puzzle: Puzzle; readonly input: Input };
}

/** Rules that no input changes are parsed once, and so share all that is worked out about them. */
const fixedRules = new Map<string, Rules | 'varies'>();

function rulesOf({ moves, fields, list }: Puzzle, names: readonly string[], input: Input): Rules {
  const text = typeof moves === 'string' ? moves : moves(input.numbers, input.list);
  let rules = typeof moves === 'string' ? fixedRules.get(text) : 'varies';
  if (rules === undefined) {
    const used = text.replace(/[^,:]*:/g, '').match(/\w+/g) ?? [];
    const varies = used.some(
      (word) => !names.includes(word) && (Object.hasOwn(fields, word) || word === list?.name),
    );
    fixedRules.set(text, (rules = varies ? 'varies' : parseRules(text, names).rules));
  }
  if (rules !== 'varies') return rules;
  return parseRules(text, names, { ...input.numbers, ...(list ? { [list.name]: input.list } : {}) })
    .rules;
}

export function taskOf(puzzle: Puzzle, input: Input): Task {
  const { numbers, list } = input;
  if (puzzle.task) return puzzle.task(numbers, list);
  const stateOf = (end: Puzzle['start']): State =>
    typeof end === 'function'
      ? end(numbers, list)
      : end.map((part) => (typeof part === 'string' ? numbers[part] : part));
  const start = stateOf(puzzle.start);
  const names = puzzle.names ?? USUAL_NAMES.slice(0, start.length);
  const range = puzzle.range(numbers, list);
  return {
    rules: rulesOf(puzzle, names, input),
    start,
    goal: puzzle.goal && stateOf(puzzle.goal),
    until: puzzle.until === undefined ? undefined : parseCondition(puzzle.until, names, numbers),
    ranges: typeof range[0] === 'bigint' ? start.map(() => range as Bounds) : (range as Bounds[]),
  };
}

export function questionOf(puzzle: Puzzle, input: Input, caseNumber = 1): Question {
  const { output, moveLimit, extraCost, walled = false } = puzzle;
  return {
    task: taskOf(puzzle, input),
    output,
    walled,
    moveLimit: moveLimit === undefined ? undefined : input.numbers[moveLimit],
    added:
      extraCost === undefined ? BigInt(output.parts.includes('count+1')) : input.numbers[extraCost],
    caseNumber,
    source: { puzzle, input },
  };
}

export function questionsFor(puzzle: Puzzle, cases: readonly Input[]): Question[] {
  return cases.map((input, index) => questionOf(puzzle, input, index + 1));
}

export function questionsOf(asked: Asked): Question[] {
  if ('cases' in asked) return questionsFor(puzzleById(asked.puzzleId), asked.cases);
  return [
    { task: asked.task, output: LEAST_COST, walled: !asked.task.open, added: 0n, caseNumber: 1 },
  ];
}

/** The puzzle of the catalogue, if the question is about one and not about a user's rules. */
export function cataloguedAs({ source }: Question): Puzzle | undefined {
  return source?.puzzle.task ? undefined : source?.puzzle;
}

/** A path's cost as the statement defines it. A judge's mere "plus one" is no part of that. */
export function fullCost({ source, added }: Question, cost: bigint): bigint {
  return source?.puzzle.extraCost ? cost + added : cost;
}
