/** A puzzle is a problem of the catalogue: it has an id, rules that can be shown, and tips for testing. */
import type { Bounds } from '../../base/index.js';
import {
  parseCondition,
  parseRules,
  usesGiven,
  USUAL_NAMES,
  type Look,
  type Rules,
  type State,
  type Task,
} from '../../rules/index.js';
import type { Listing } from '../listing.js';
import type { Draw } from '../random.js';
import type { EndParts, FromInput, Input, Numbers, NumberProblem } from './problem.js';

/** Every state that can be reached from the start. */
export interface Reached {
  states(): State[];
  distanceTo(state: State): number | undefined;
}

/**
 * The rules of a puzzle. Moves and conditions are written in the move language, and may use the
 * names of the input's numbers and list.
 */
export interface PuzzleRules {
  /** The names of the state's parts, if not x, y, z and w. */
  readonly names?: readonly string[];
  readonly start: EndParts | FromInput<State>;
  /** The moves. Among equally short paths, the one that uses earlier moves first is chosen. */
  readonly moves: readonly string[] | FromInput<string[]>;
  readonly where?: string;
  /**
   * The values that the search may visit, which must include every shortest path. Give one range
   * for all parts of the state, or one for each part.
   */
  readonly range: FromInput<Bounds | Bounds[]>;
  readonly walled?: boolean;
  readonly look?: FromInput<Look>;
}

export type Objective =
  /** `moveLimit` is the field that says how many moves are allowed. */
  | { readonly kind: 'goal'; readonly goal: EndParts; readonly moveLimit?: string }
  /** `extraCost` is the field that the judge adds to the cost. */
  | { readonly kind: 'until'; readonly condition: string; readonly extraCost?: string }
  /** The output is worked out from all that can be reached. Undefined stands for "none". */
  | {
      readonly kind: 'survey';
      readonly summarise: (reached: Reached, numbers: Numbers) => string | undefined;
    };

/**
 * A mistake that is special to this puzzle. It is given as changed rules, or as a function for the
 * wrong cost.
 */
export interface OwnMistake extends Partial<PuzzleRules> {
  readonly kind:
    | 'neverEnds'
    | 'greedy'
    | 'capTooHigh'
    | 'limitTestedLate'
    | 'neverClimbs'
    | 'elseIf'
    | 'ruleMissed';
  /** The cost that the program finds, or undefined where it never ends. -1 is "no path". */
  readonly cost?: FromInput<bigint | undefined>;
}

export interface TestTips {
  /** Inputs that may be tricky, and that chance would seldom give. They are required cases. */
  readonly worthTrying?: readonly string[];
  /** Adjusts a random input, so that it is likely to meet the puzzle's constraint. */
  readonly repair?: (input: Input, draw: Draw) => Input;
  readonly mistakes?: readonly OwnMistake[];
}

/** A puzzle as it is written in the catalogue. */
export interface Entry extends Listing, Pick<NumberProblem, 'input' | 'output' | 'hasNoPattern'> {
  readonly rules: PuzzleRules;
  readonly objective: Objective;
  readonly tests?: TestTips;
}

export interface Puzzle extends Entry, NumberProblem {}

export function isPuzzle(problem: NumberProblem): problem is Puzzle {
  return 'id' in problem;
}

export function tipsOf(problem: NumberProblem): TestTips {
  return (isPuzzle(problem) && problem.tests) || {};
}

export function puzzleFrom(entry: Entry): Puzzle {
  const {
    id,
    objective,
    rules: { start, moves, where, range, names, look, walled = false },
    input: format,
  } = entry;
  const goal = objective.kind === 'goal' ? objective.goal : undefined;
  // Rules that do not depend on the input are parsed only once. The engine caches its analysis and
  // compiled code by that object, so every case can then reuse them.
  let fixed: Rules | undefined;
  const taskFor = ({ numbers, list }: Input): Task => {
    const stateOf = (end: EndParts): State =>
      end.map((part) => (typeof part === 'string' ? numbers[part] : part));
    const first = typeof start === 'function' ? start(numbers, list) : stateOf(start);
    const parts = names ?? USUAL_NAMES.slice(0, first.length);
    let rules = fixed;
    if (rules === undefined) {
      const text =
        (typeof moves === 'function' ? moves(numbers, list) : moves).join(', ') +
        (where ? ` where ${where}` : '');
      const given = { ...numbers, ...(format.list && { [format.list.name]: list }) };
      rules = parseRules(text, parts, given).rules;
      if (typeof moves !== 'function' && !usesGiven(text, parts, given)) fixed = rules;
    }
    const bounds = range(numbers, list);
    return {
      rules,
      look: look?.(numbers, list) ?? {},
      start: first,
      goal: goal && stateOf(goal),
      until:
        objective.kind === 'until'
          ? parseCondition(objective.condition, parts, numbers)
          : undefined,
      ranges:
        typeof bounds[0] === 'bigint' ? first.map(() => bounds as Bounds) : (bounds as Bounds[]),
    };
  };
  return {
    ...entry,
    name: id,
    taskFor,
    walled,
    ends: { start: typeof start === 'function' ? [] : start, goal: goal ?? [] },
  };
}
