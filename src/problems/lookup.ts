/** Reads lines that start with a puzzle's name. */
import { attempt, tidy, tidyLines, UserError, type Locale } from '../base/index.js';
import {
  readSolveLine,
  saysUsing,
  splitSolveLine,
  writeSolveLine,
  type Task,
} from '../rules/index.js';
import { puzzleById } from './catalogue.js';
import { readCases, writeCaseInline } from './numbers/judge-input.js';
import { namedBy, resembling } from './names.js';
import { problemOfRules } from './numbers/own-rules.js';
import type { Input } from './numbers/problem.js';
import type { Puzzle } from './numbers/puzzle.js';
import { catalogueRef, type CatalogueRef, type RulesRef } from './reference.js';
import { questionOfTask, questionsFor, type Question } from './numbers/question.js';
import { titleOf } from './titles.js';

/** What a user asks about, as plain data: cases of a puzzle in the catalogue, or their own rules. */
export type Asked =
  { readonly puzzleId: string; readonly cases: readonly Input[] } | { readonly task: Task };

function wordsOf(text: string): string[] {
  return tidyLines(text).split(/[ \n]/);
}

/** A name that is followed by a lone dash or colon, as in `1697 - 5 17`. */
function restOf(words: readonly string[], count: number): string {
  return words
    .slice(count)
    .join(' ')
    .replace(/^(?:[-:/] )+/, '');
}

/**
 * Finds the puzzle that a line starts with and has `read` read the rest. A title may end in a
 * number, as in `숨바꼭질 2 5`, or be shared, so other names are tried when the rest does not fit.
 */
export function readPuzzleLine<T>(text: string, read: (puzzle: Puzzle, rest: string) => T): T {
  if (tidy(text) === '') throw new UserError({ code: 'missingPuzzle' });
  const words = wordsOf(text);
  const unknown = (like: readonly Puzzle[]): UserError =>
    new UserError({
      code: 'unknownPuzzle',
      text: tidy(text),
      suggestions: like.slice(0, 3).map(({ id }) => id),
    });
  const matches = namedBy(words);
  let firstError: UserError | undefined;
  for (const { puzzle, count } of matches) {
    const namesakes = matches.filter((match) => match.count === count).map((match) => match.puzzle);
    if (count === words.length && namesakes.length > 1) throw unknown(namesakes);
    const result = attempt(() => read(puzzle, restOf(words, count)));
    if (!(result instanceof UserError)) return result;
    result.about = puzzle.id;
    firstError ??= result;
  }
  throw firstError ?? unknown(resembling(words));
}

export function readPuzzleName(text: string): Puzzle {
  return readPuzzleLine(text, (puzzle, rest) => {
    if (tidy(rest) === '') return puzzle;
    throw new UserError({ code: 'unexpectedText', text: tidy(rest) });
  });
}

/** Whether a line gives rules of its own, and does not name a puzzle. */
export function hasOwnRules(text: string, withGoal = true): boolean {
  if (saysUsing(text)) return true;
  const halves = splitSolveLine(text, withGoal);
  // `1697 5 -1, +1` has the number of a puzzle for its start, but no input of one looks like that.
  return (
    halves !== undefined &&
    (namedBy(wordsOf(text)).length === 0 || /[*±]|\bx|, ?[-+/]/.test(halves[1]))
  );
}

/**
 * Reads a text that is nothing but a name from the catalogue, or a line of rules.
 * @throws UserError
 */
export function readProblemRef(text: string): CatalogueRef | RulesRef {
  if (!hasOwnRules(text)) return catalogueRef(readPuzzleName(text).id);
  return { kind: 'rules', rules: problemOfRules(text).name };
}

/**
 * Whether a line could start with the name of a saved puzzle, so that it is worth asking the store.
 * Such a name starts with a letter, and the catalogue's names win over it.
 */
export function mayNameSaved(text: string): boolean {
  return /^\p{L}/u.test(tidy(text)) && namedBy(wordsOf(text)).length === 0 && !saysUsing(text);
}

/** Reads either `PUZZLE INPUT` or a /solve line. */
export function readAsked(text: string): Asked {
  if (hasOwnRules(text)) return { task: readSolveLine(text) };
  return readPuzzleLine(text, (puzzle, rest) => ({
    puzzleId: puzzle.id,
    cases: readCases(puzzle, rest),
  }));
}

export function questionsOf(asked: Asked): Question[] {
  return 'cases' in asked
    ? questionsFor(puzzleById(asked.puzzleId), asked.cases)
    : [questionOfTask(asked.task)];
}

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/** What was typed after the puzzle's name if it is a whole input, and otherwise the example. */
export function typedOrExample(puzzle: Puzzle, typed: string): string {
  return typed === '' || attempt(() => readCases(puzzle, typed)) instanceof UserError
    ? puzzle.example
    : typed;
}

export const LONGEST_SUGGESTION = 100;

/**
 * Whole lines for a half-typed one. The shown name can be run too, because Discord sends it in
 * place of the value once the user edits it.
 */
export function suggestLines(
  text: string,
  locale: Locale,
  complete: (puzzle: Puzzle, typed: string) => string,
): Suggestion[] {
  if (text.length > LONGEST_SUGGESTION || hasOwnRules(text)) return [];
  const words = tidy(text).split(' ');
  const named = namedBy(words);
  const puzzles = new Set([...named.map((match) => match.puzzle), ...resembling(words)]);
  return [...puzzles].slice(0, 25).flatMap((puzzle) => {
    const match = named.find((one) => one.puzzle === puzzle);
    const input = complete(puzzle, match ? restOf(words, match.count) : '');
    const value = `${puzzle.id} ${input}`.trim();
    const name = `${puzzle.id} ${titleOf(puzzle, locale)} ${input}`.trim();
    return value.length > LONGEST_SUGGESTION
      ? []
      : { name: name.length > LONGEST_SUGGESTION ? value : name, value };
  });
}

/** The first case as a line that reads back the same. What is stored is this, and not what was typed. */
export function lineAsked(asked: Asked): string {
  if ('task' in asked) return writeSolveLine(asked.task);
  return `${asked.puzzleId} ${writeCaseInline(puzzleById(asked.puzzleId), asked.cases[0])}`;
}

/** The part of a line that leaves it no plain search for a goal, which a lesson and a game need. */
export function unplayablePart({ optimum, atMost }: Task): string | undefined {
  if (optimum) return optimum.sign > 0n ? 'maximize' : 'minimize';
  return atMost === undefined ? undefined : 'at most';
}

/** The line as it was understood, for a lesson or a game. */
export function readPlayable(text: string): string {
  const asked = readAsked(text);
  const clause = 'task' in asked ? unplayablePart(asked.task) : undefined;
  if (clause) throw new UserError({ code: 'notHere', clause });
  return lineAsked(asked);
}
