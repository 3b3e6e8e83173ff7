/** What /calc, /atob, /fourops and /judge have in common. */
import type { SolvingCommand } from '../src/app/index.js';
import {
  answerAll,
  gaveUp,
  nearestReachable,
  puzzleById,
  questionsFor,
  readCases,
  type Input,
  type Puzzle,
} from '../src/problems/index.js';
import { limitDraft, solutionDraft, type Context, type Draft } from '../src/view/index.js';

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
  const offersGoals = puzzle.input.reachableOnly && typeof puzzle.ends.goal[0] === 'string';
  if (draft.status !== 'unreachable' || !offersGoals) return draft;
  const values = nearestReachable(questions[0].task, context.budget);
  return { ...draft, parts: [...draft.parts, context.say.answers.nearest(values.join(', '))] };
}

export function puzzleCommand(name: SolvingCommand['name']): SolvingCommand<Input[]> {
  const puzzle = puzzleById(name);
  return {
    name,
    group: 'solve',
    example: puzzle.example,
    alwaysQuick: true,
    parse: (text) => readCases(puzzle, text),
    run: (cases, context) => solveCases(puzzle, cases, context),
  };
}
