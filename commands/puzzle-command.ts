/** What /calc, /atob, /fourops and /judge have in common. */
import type { Command } from '../src/dispatch/command.js';
import { calc } from '../src/puzzles/catalogue/main.js';
import { readCases } from '../src/puzzles/judge-input.js';
import { nearestReachable } from '../src/puzzles/nearest.js';
import type { Puzzle } from '../src/puzzles/puzzle.js';
import { answerAll, gaveUp, questionsOf } from '../src/puzzles/question.js';
import type { Question } from '../src/puzzles/question.js';
import type { Context, Draft } from '../src/reply/reply.js';
import { limitDraft, solutionDraft } from '../src/reply/solution.js';
import { nearest } from '../src/reply/wording/answers.js';

export function solveCases(
  questions: readonly Question[],
  context: Context,
  withOutput = false,
): Draft {
  const answers = answerAll(questions, () => context.budget);
  if (gaveUp(answers)) return limitDraft(answers, context);
  const draft = solutionDraft(answers, context, withOutput);
  const [{ task, source }] = questions;
  if (draft.status !== 'unreachable' || source?.puzzleId !== calc.id) return draft;
  const values = nearestReachable(task, context.budget);
  return { ...draft, parts: [...draft.parts, nearest(values)[context.locale]] };
}

export function puzzleCommand(
  puzzle: Puzzle,
  wording: Pick<Command, 'description' | 'inputHint' | 'guide'>,
): Command<Question[]> {
  return {
    ...wording,
    name: puzzle.id,
    example: puzzle.example,
    alwaysQuick: true,
    parse: (text) => questionsOf(puzzle, readCases(puzzle, text)),
    run: solveCases,
  };
}
