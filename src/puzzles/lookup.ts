import { distance } from 'fastest-levenshtein';
import { isSolveLine, readSolveLine } from '../input/solve-line.js';
import { tidy, tidyKeepingZeroWidth } from '../input/tidy.js';
import type { Locale } from '../locale.js';
import { attempt, UserError } from '../user-error.js';
import { PUZZLES } from './catalogue.js';
import { readCases } from './judge-input.js';
import type { Puzzle } from './puzzle.js';
import { ownQuestion, questionsOf } from './question.js';
import type { Question } from './question.js';

/** More words than any id and title have together. */
const LONGEST_NAME = 16;

function keyOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** `boj-1697`, `1697`, `숨바꼭질`, and `boj-1697 숨바꼭질` as autocomplete shows it. */
function keysOf({ id, alias, title }: Puzzle): string[] {
  const ids = alias === undefined ? [id] : [id, alias];
  const numbers = ids.flatMap((name) => /\d.*/.exec(name) ?? []);
  const titles = Object.values(title).flatMap((name) => [name, `${id} ${name}`]);
  return [...ids, ...numbers, ...titles].map(keyOf);
}

let keyed: readonly { puzzle: Puzzle; keys: string[] }[] | undefined;

/** Built on first use, so that commands that name no puzzle do not pay for it at start-up. */
function keyedPuzzles(): NonNullable<typeof keyed> {
  return (keyed ??= PUZZLES.map((puzzle) => ({ puzzle, keys: keysOf(puzzle) })));
}

/** The puzzles that a name might mean, likeliest first: those it is part of, then near misses. */
function resembling(words: readonly string[]): Puzzle[] {
  const end = words.findLastIndex((word, index) => index === 0 || /\p{L}/u.test(word));
  const typed = keyOf(words.slice(0, end + 1).join('')).slice(0, 100);
  const gap = (key: string): number => (key.includes(typed) ? 0 : distance(key, typed));
  return keyedPuzzles()
    .map(({ puzzle, keys }) => ({ puzzle, gap: Math.min(...keys.map(gap)) }))
    .filter((entry) => entry.gap <= Math.ceil(typed.length / 3))
    .sort((a, b) => a.gap - b.gap)
    .map((entry) => entry.puzzle);
}

/** Each puzzle that the first words name, longest name first, with the words after it. */
function namedBy(words: readonly string[]): { puzzle: Puzzle; rest: string }[] {
  const matches = [];
  for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count--) {
    const key = keyOf(words.slice(0, count).join(''));
    const puzzle = keyedPuzzles().find(({ keys }) => keys.includes(key))?.puzzle;
    if (puzzle !== undefined) matches.push({ puzzle, rest: words.slice(count).join(' ') });
  }
  return matches;
}

/**
 * Finds the puzzle that a line starts with and has `read` read the rest. A title may end in a
 * number, as in `숨바꼭질 2 5`, so shorter names are tried when the rest does not fit.
 */
export function readPuzzleLine<T>(text: string, read: (puzzle: Puzzle, rest: string) => T): T {
  if (tidy(text) === '') throw new UserError({ code: 'missing-puzzle' });
  const words = tidyKeepingZeroWidth(text).split(' ');
  let firstError: UserError | undefined;
  for (const { puzzle, rest } of namedBy(words)) {
    const result = attempt(() => read(puzzle, rest));
    if (!(result instanceof UserError)) return result;
    result.about = { id: puzzle.id, input: puzzle.example };
    firstError ??= result;
  }
  if (firstError !== undefined) throw firstError;
  const suggestions = resembling(words)
    .slice(0, 3)
    .map((puzzle) => puzzle.id);
  throw new UserError({ code: 'unknown-puzzle', text: tidy(text), suggestions });
}

export function readPuzzleName(text: string): Puzzle {
  return readPuzzleLine(text, (puzzle, rest) => {
    if (tidy(rest) === '') return puzzle;
    throw new UserError({ code: 'unexpected-text', text: tidy(rest) });
  });
}

/** Reads either `PUZZLE INPUT` or `FROM TO using MOVES`. */
export function readQuestions(text: string): Question[] {
  if (isSolveLine(text)) return [ownQuestion(readSolveLine(text))];
  return readPuzzleLine(text, (puzzle, rest) => questionsOf(puzzle, readCases(puzzle, rest)));
}

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/**
 * Whole lines for a half-typed one. The shown name can be run too, because Discord sends it in
 * place of the value once the user edits it.
 */
export function suggestLines(text: string, locale: Locale, withInput: boolean): Suggestion[] {
  if (isSolveLine(text)) return [];
  const words = tidy(text).split(' ');
  const named = namedBy(words);
  const puzzles = new Set([...named.map((match) => match.puzzle), ...resembling(words)]);
  return [...puzzles].map((puzzle) => {
    const typed = named.find((match) => match.puzzle === puzzle)?.rest ?? '';
    const runs = !(attempt(() => readCases(puzzle, typed)) instanceof UserError);
    const input = withInput ? ` ${runs ? typed : puzzle.example}` : '';
    return { name: `${puzzle.id} ${puzzle.title[locale]}${input}`, value: puzzle.id + input };
  });
}
