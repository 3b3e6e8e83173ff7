/** What can be said about one case of a number puzzle, for counting where a program fails. */
import { modulo } from '../../base/index.js';
import { printResult } from '../../rules/index.js';
import type { Trait } from '../problem.js';
import { pathOf, type Answered } from './answer.js';
import { INT32_MAX } from './mistakes/variants.js';
import type { Input, NumberProblem } from './problem.js';
import { isPuzzle } from './puzzle.js';
import { fullCost } from './question.js';

/** The moves that the best path uses, by the names that the statement gives them. */
function movesUsed(problem: NumberProblem, answered: Answered): string[] {
  // Moves that are made from the input have no names that hold for every input.
  if (isPuzzle(problem) && typeof problem.rules.moves === 'function') return [];
  const { moves, names } = answered.question.task.rules;
  const used = new Set((pathOf(answered)?.path.uses() ?? []).map(({ choice }) => choice.move));
  return [...used].map((at) => {
    const move = moves[at];
    const asWritten = isPuzzle(problem) && !move.written.includes('±');
    return move.name ?? (asWritten ? move.written : printResult(move, names));
  });
}

/** Whether each number is odd or even, and which of two is the larger. */
function conditionsOn({ numbers }: Input): string[] {
  const fields = Object.entries(numbers);
  return fields.flatMap(([name, value]) => [
    `${name} % 2 = ${modulo(value, 2n)}`,
    ...fields.filter(([, other]) => value > other).map(([smaller]) => `${name} > ${smaller}`),
  ]);
}

export function numberTraits(problem: NumberProblem, input: Input, answered: Answered): Trait[] {
  const best = pathOf(answered);
  const traits: Trait[] = [{ kind: answered.none ? 'noPath' : 'hasPath' }];
  if (best?.path.length === 0n) traits.push({ kind: 'noMoves' });
  if (best && fullCost(answered.question, best.cost) > INT32_MAX)
    traits.push({ kind: 'answerPastInt32' });
  for (const move of movesUsed(problem, answered)) traits.push({ kind: 'usesMove', move });
  for (const test of conditionsOn(input)) traits.push({ kind: 'condition', test });
  return traits;
}
