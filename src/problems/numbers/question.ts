import type { Task } from '../../rules/index.js';
import { BEST_VALUE, LEAST_COST, type OutputContext } from './output.js';
import type { Input, NumberProblem } from './problem.js';
import { isPuzzle, type Puzzle, type Reached } from './puzzle.js';

/** One case of a puzzle, or a user's own rules, with all that is needed to judge it. */
export interface Question extends OutputContext {
  /** A move that leaves the range is illegal. */
  readonly walled: boolean;
  /** A path with more moves than this counts as none. */
  readonly moveLimit?: bigint;
  /** Set in place of a goal, if the output is worked out from all that can be reached. */
  readonly summarise?: (reached: Reached) => string | undefined;
  readonly source?: { readonly problem: NumberProblem; readonly input: Input };
}

export function questionOf(problem: NumberProblem, input: Input, caseNumber = 1): Question {
  const { output, walled } = problem;
  const aim = isPuzzle(problem) ? problem.objective : undefined;
  return {
    task: problem.taskFor(input),
    output,
    walled,
    moveLimit: aim?.kind === 'goal' && aim.moveLimit ? input.numbers[aim.moveLimit] : undefined,
    added:
      aim?.kind === 'until' && aim.extraCost
        ? input.numbers[aim.extraCost]
        : BigInt(output.has('count+1')),
    summarise:
      aim?.kind === 'survey'
        ? (reached): string | undefined => aim.summarise(reached, input.numbers)
        : undefined,
    caseNumber,
    source: { problem, input },
  };
}

export function questionsFor(puzzle: NumberProblem, cases: readonly Input[]): Question[] {
  return cases.map((input, index) => questionOf(puzzle, input, index + 1));
}

/** A user's own rules, with the ends that they typed. */
export function questionOfTask(task: Task): Question {
  const output = task.optimum ? BEST_VALUE : LEAST_COST;
  return { task, output, walled: !task.open, added: 0n, caseNumber: 1 };
}

/** The puzzle of the catalogue, if the question is about one and not about a user's rules. */
export function cataloguedAs({ source }: Question): Puzzle | undefined {
  return source && isPuzzle(source.problem) ? source.problem : undefined;
}

/**
 * A path's cost as the statement defines it, with any fixed extra cost. The one that atob adds to
 * its output is no cost, so it is left out.
 */
export function fullCost({ output, added }: Question, cost: bigint): bigint {
  return output.has('count+1') ? cost : cost + added;
}
