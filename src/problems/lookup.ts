/**
 * Reads a line that starts with a problem's name. The name is resolved here, once, to a reference.
 *
 * Saved puzzles are in the store, which this folder cannot see. So each reader takes `saved`: the
 * saved puzzle whose name the line starts with, if the caller found one.
 */
import { attempt, tidy, UserError } from '../base/index.js';
import { saysUsing, splitSolveLine } from '../rules/index.js';
import { numberPuzzleCalled } from './catalogue.js';
import { isCatalogueId, MOST_NAME_WORDS, namedBy, resembling } from './names.js';
import { problemOfRules } from './numbers/own-rules.js';
import { catalogueRef, type NamedRef, type ProblemRef, type SavedRef } from './reference.js';

const MOST_SUGGESTED = 3;

/** No word of a name is longer, not even a link. */
const LONGEST_WORD = 300;
/** Backticks part words as spaces do, and the language tag of a code block is no word. */
const WORD = /```[a-z+]+\r?\n|([^\s`]+)/g;

/** The start of a line, as far as a name could reach. The rest, which may be megabytes, is not read. */
export interface LineStart {
  readonly words: readonly string[];
  /** The text after the first `count` words as it was typed, but for a lone dash as in `1697 - 5 17`. */
  after(count: number): string;
}

export function startOf(text: string): LineStart {
  const words: string[] = [];
  const ends = [0];
  for (const { 1: typed = '', index } of text.matchAll(WORD)) {
    const word = tidy(typed.slice(0, LONGEST_WORD));
    if (word === '') continue;
    words.push(word);
    ends.push(index + typed.length);
    if (words.length > MOST_NAME_WORDS) break;
  }
  return {
    words,
    after: (count) => text.slice(ends[count]).replace(/^`?\s*(?:[-–—:/]\s+)*/, ''),
  };
}

/** Each problem that the line could start with, the longest name first. */
function candidatesFor(
  words: readonly string[],
  saved: SavedRef | undefined,
): { ref: NamedRef; count: number }[] {
  const listed = namedBy(words).map(({ listing, count }) => ({
    ref: catalogueRef(listing.id),
    count,
  }));
  if (saved === undefined) return listed;
  // A later release may add a title that a server already uses. The server's own puzzle then wins.
  const own = { ref: saved, count: saved.name.split(' ').length };
  return [own, ...listed.filter(({ count }) => count !== own.count)].sort(
    (a, b) => b.count - a.count,
  );
}

/**
 * Finds the problem that a line starts with, and has `read` read the rest as it was typed.
 *
 * A title may end in a number, as in `숨바꼭질 2 5`, and two problems may have one title. So when
 * the rest does not fit one problem, the next is tried. A number that two judges use, such as 1926,
 * is never settled in that way: the user is asked.
 * @throws UserError
 */
export function readProblemLine<T>(
  text: string,
  saved: SavedRef | undefined,
  read: (ref: NamedRef, rest: string) => T,
): T {
  const start = startOf(text);
  const { words } = start;
  if (words.length === 0) throw new UserError({ code: 'missingPuzzle' });
  const candidates = candidatesFor(words, saved);
  let firstError: UserError | undefined;
  for (const { ref, count } of candidates) {
    const name = words.slice(0, count).join(' ');
    const ids = candidates.filter((one) => one.count === count).map((one) => one.ref.id);
    if (ids.length > 1 && (count === words.length || /^[\d번]+$/.test(name)))
      throw firstError ?? new UserError({ code: 'sharedName', text: name, suggestions: ids });
    const result = attempt(() => read(ref, start.after(count)));
    if (!(result instanceof UserError)) return result;
    if (ref.kind === 'catalogue') result.about = ref.id;
    firstError ??= result;
  }
  if (firstError) throw firstError;
  const suggestions = resembling(words)
    .slice(0, MOST_SUGGESTED)
    .map(({ id }) => id);
  throw new UserError({ code: 'unknownPuzzle', text: words.join(' '), suggestions });
}

/**
 * Reads a text that is nothing but a name.
 * @throws UserError
 */
export function readProblemName(text: string, saved?: SavedRef): NamedRef {
  return readProblemLine(text, saved, (ref, rest) => {
    if (tidy(rest) === '') return ref;
    throw new UserError({ code: 'unexpectedText', text: tidy(rest) });
  });
}

/** Whether a line gives rules of its own, and does not name a problem. */
export function hasOwnRules(text: string, withGoal = true): boolean {
  if (saysUsing(text)) return true;
  const halves = splitSolveLine(text, withGoal);
  if (halves === undefined) return false;
  // `1697 5 -1, +1` starts with the number of a problem, but no input of one looks like that.
  const named = namedBy(startOf(text).words).at(0);
  if (named === undefined) return true;
  // A board may hold a `*` or an `x`, but it comes after more than a start and a goal.
  const isBoard = !numberPuzzleCalled(named.listing.id) && tidy(halves[0]).split(' ').length > 2;
  return !isBoard && /[*±]|\bx|, ?[-+/]/.test(halves[1]);
}

/**
 * Reads a text that is nothing but a name, or else a line of rules.
 * @throws UserError
 */
export function readProblemRef(text: string, saved?: SavedRef): ProblemRef {
  if (saved !== undefined || !hasOwnRules(text)) return readProblemName(text, saved);
  return { kind: 'rules', rules: problemOfRules(text).name };
}

/** Whether a line could start with the name of a saved puzzle, so that it is worth asking the store. */
export function mayNameSaved(text: string): boolean {
  const line = tidy(text.slice(0, 200));
  return /^\p{L}/u.test(line) && !isCatalogueId(line.split(' ', 1)[0]) && !saysUsing(line);
}
