/** The names that a puzzle goes by. */
import { distance } from 'fastest-levenshtein';
import { keystrokes, LOCALES } from '../base/index.js';
import { PUZZLES } from './catalogue.js';
import type { Puzzle } from './numbers/puzzle.js';
import { titleOf } from './titles.js';

/** More words, and more characters, than any id and title have together. */
const MOST_WORDS = 16;
const LONGEST_NAME = 200;

const SITES: [RegExp, string][] = [
  [/^(백준|baekjoon)/, 'boj'],
  [/^(코드포스|codeforces)/, 'cf'],
  [/^리트코드/, 'leetcode'],
  [/^프로그래머스/, 'programmers'],
];

/** Each gives a name that is among the puzzle's keys. */
const LINKS: [RegExp, string][] = [
  [/^.*(?:acmicpc\.net\/problem|boj\.kr)\/(\d+).*/, 'boj$1'],
  [/^.*codeforces\.com\/\D+(\d+)\/(?:problem\/)?([a-z]).*/, 'cf$1$2'],
  [/^.*atcoder\.jp\/.*\/tasks\/(\w+).*/, '$1'],
  [/^.*leetcode\.(?:com|cn)\/problems\/([\w-]+).*/, '$1'],
  [/^.*programmers\.co\.kr\/.*lessons\/(\d+).*/, 'programmers$1'],
  [/^.*cses\.fi\/problemset\/task\/(\d+).*/, 'cses$1'],
];

function keyOf(name: string): string {
  const replaced = (text: string, [pattern, by]: [RegExp, string]): string =>
    text.replace(pattern, by);
  const text = name.slice(0, LONGEST_NAME).toLowerCase();
  const bare = (text.includes('/') ? LINKS.reduce(replaced, text) : text).replace(
    /[^\p{L}\p{N}]|(?<=\d)번/gu,
    '',
  );
  return keystrokes(SITES.reduce(replaced, bare));
}

/** `boj-1697`, `1697`, `숨바꼭질`, and `boj-1697 숨바꼭질` as autocomplete shows it. */
function keysOf(puzzle: Puzzle): string[] {
  const ids = puzzle.alias === undefined ? [puzzle.id] : [puzzle.id, puzzle.alias];
  const names = [...ids, ...ids.flatMap((id) => /\d.*/.exec(id) ?? [])];
  const titles = LOCALES.map((locale) => titleOf(puzzle, locale));
  const titled = titles.flatMap((title) => [title, ...names.map((name) => `${name} ${title}`)]);
  return [...new Set([...names, ...titled].map(keyOf))];
}

let keyed: readonly { puzzle: Puzzle; keys: string[] }[] | undefined;

/** Built on first use, so that commands that name no puzzle do not pay for it at start-up. */
function keyedPuzzles(): NonNullable<typeof keyed> {
  return (keyed ??= PUZZLES.map((puzzle) => ({ puzzle, keys: keysOf(puzzle) })));
}

/** The puzzles that a name might mean, likeliest first: those it is part of, then near misses. */
export function resembling(words: readonly string[]): Puzzle[] {
  const first = words.slice(0, MOST_WORDS);
  const end = first.findLastIndex((word, index) => index === 0 || /\p{L}/u.test(word));
  const typed = keyOf(first.slice(0, end + 1).join('')).slice(0, 60);
  const allowed = /^\D*\d+$/.test(typed)
    ? Math.min(2, Math.ceil(typed.length / 4))
    : Math.ceil(typed.length / 3);
  const gap = (key: string): number => {
    if (key.includes(typed)) return 0;
    return Math.abs(key.length - typed.length) > allowed ? Infinity : distance(key, typed);
  };
  return keyedPuzzles()
    .map(({ puzzle, keys }) => ({ puzzle, gap: Math.min(...keys.map(gap)) }))
    .filter((entry) => entry.gap <= allowed)
    .sort((a, b) => a.gap - b.gap)
    .map((entry) => entry.puzzle);
}

/** Each puzzle that the first words name, longest name first, with how many words that takes. */
export function namedBy(words: readonly string[]): { puzzle: Puzzle; count: number }[] {
  const matches = [];
  let previous = '';
  for (let count = 1; count <= Math.min(words.length, MOST_WORDS); count++) {
    // A link is a name by itself, and a word that adds no letter or digit adds no reading.
    const key = keyOf(words.slice(0, count).join(''));
    if (key === previous) continue;
    previous = key;
    const named = keyedPuzzles().filter(({ keys }) => keys.includes(key));
    matches.unshift(...named.map(({ puzzle }) => ({ puzzle, count })));
    if (words[0].includes('/')) break;
  }
  return matches;
}
