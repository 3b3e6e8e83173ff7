/** What /calc, /atob, /fourops and /judge have in common. */
import type { SolvingCommand } from '../src/dispatch/command.js';
import { answerAll, gaveUp } from '../src/puzzles/answer.js';
import { readCases } from '../src/puzzles/judge-input.js';
import { nearestReachable } from '../src/puzzles/nearest.js';
import { partsOf, type Input, type Puzzle } from '../src/puzzles/puzzle.js';
import { questionsFor } from '../src/puzzles/question.js';
import { limitDraft } from '../src/reply/limit.js';
import type { Context, Draft } from '../src/reply/reply.js';
import { solutionDraft } from '../src/reply/solution.js';

export function solveCases(
  puzzle: Puzzle,
  cases: readonly Input[],
  context: Context,
  withOutput = false,
): Draft {
  const questions = questionsFor(puzzle, cases);
  const answers = answerAll(questions, () => context.budget);
  if (gaveUp(answers)) return limitDraft(answers, context);
  const draft = solutionDraft(answers, context, withOutput);
  // Where the judge asks only for goals that can be reached, the user is shown some.
  const offersGoals = puzzle.reachableOnly && typeof partsOf(puzzle.goal)[0] === 'string';
  if (draft.status !== 'unreachable' || !offersGoals) return draft;
  const values = nearestReachable(questions[0].task, context.budget);
  return { ...draft, parts: [...draft.parts, context.say.answers.nearest(values.join(', '))] };
}

export function puzzleCommand(
  name: SolvingCommand['name'],
  puzzle: Puzzle,
): SolvingCommand<Input[]> {
  return {
    name,
    example: puzzle.example,
    alwaysQuick: true,
    parse: (text) => readCases(puzzle, text),
    run: (cases, context) => solveCases(puzzle, cases, context),
  };
}
