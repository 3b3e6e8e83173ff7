/** Reads a question about numbers, for the commands that search, play or teach a puzzle's moves. */
import { UserError } from '../base/index.js';
import { readSolveLine, writeSolveLine, type Task } from '../rules/index.js';
import { numberPuzzleCalled, puzzleById } from './catalogue.js';
import { hasOwnRules, readProblemLine } from './lookup.js';
import { readCases, writeCaseInline } from './numbers/judge-input.js';
import type { Input } from './numbers/problem.js';
import type { Puzzle } from './numbers/puzzle.js';
import { questionOfTask, questionsFor, type Question } from './numbers/question.js';
import { numberProblemOf } from './problem-of.js';
import type { NamedRef, SavedRef } from './reference.js';

/** What a user asks about, as plain data: cases of a puzzle in the catalogue, or their own rules. */
export type Asked =
  { readonly puzzleId: string; readonly cases: readonly Input[] } | { readonly task: Task };

/** @throws UserError for a problem of another kind. */
export function requireNumberPuzzle(id: string): Puzzle {
  const puzzle = numberPuzzleCalled(id);
  if (puzzle === undefined) throw new UserError({ code: 'numbersOnly', id });
  return puzzle;
}

/**
 * Reads the input that follows a problem's name. One case of a saved puzzle is a task like any that
 * a user could type, so nothing further on needs to know that it was saved.
 * @throws UserError
 */
export function readAskedInput(ref: NamedRef, input: string): Asked {
  if (ref.kind === 'catalogue')
    return { puzzleId: ref.id, cases: readCases(requireNumberPuzzle(ref.id), input) };
  const problem = numberProblemOf(ref);
  return { task: problem.taskFor(readCases(problem, input)[0]) };
}

/**
 * Reads either `PUZZLE INPUT` or a /solve line.
 * @throws UserError
 */
export function readAsked(text: string, saved?: SavedRef): Asked {
  if (saved === undefined && hasOwnRules(text)) return { task: readSolveLine(text) };
  return readProblemLine(text, saved, readAskedInput);
}

export function questionsOf(asked: Asked): Question[] {
  return 'cases' in asked
    ? questionsFor(puzzleById(asked.puzzleId), asked.cases)
    : [questionOfTask(asked.task)];
}

/**
 * For a command that shows a single search, and would have to ignore any further cases.
 * @throws UserError
 */
export function onlyCase<Case>(cases: readonly Case[]): Case {
  if (cases.length > 1) throw new UserError({ code: 'oneCaseOnly', found: cases.length });
  return cases[0];
}

/** The case as a line that reads back the same. This is stored, and not what was typed. */
export function lineAsked(asked: Asked): string {
  if ('task' in asked) return writeSolveLine(asked.task);
  return `${asked.puzzleId} ${writeCaseInline(puzzleById(asked.puzzleId), onlyCase(asked.cases))}`;
}

/** A lesson and a game need a plain search for a goal. This gives the clause that asks for more, if any. */
export function unplayablePart({ optimum, atMost }: Task): string | undefined {
  if (optimum) return optimum.sign > 0n ? 'maximize' : 'minimize';
  return atMost === undefined ? undefined : 'at most';
}

/**
 * The line to store for a lesson or a game.
 * @throws UserError
 */
export function playableLine(asked: Asked): string {
  const clause = 'task' in asked ? unplayablePart(asked.task) : undefined;
  if (clause) throw new UserError({ code: 'notHere', clause });
  return lineAsked(asked);
}
