/** The names that a problem of the catalogue goes by: its id, its number, its titles and its link. */
import { distance } from 'fastest-levenshtein';
import { keystrokes, LOCALES } from '../base/index.js';
import { LISTINGS } from './catalogue.js';
import type { Listing } from './listing.js';
import { titleOf } from './titles.js';

/** More words, and more characters, than any id and title have together. */
export const MOST_NAME_WORDS = 16;
const LONGEST_NAME = 200;

/** Other names for the judges' sites. */
const SITES: [RegExp, string][] = [
  [/^(백준|baekjoon)/, 'boj'],
  [/^(코드포스|codeforces)/, 'cf'],
  [/^리트코드/, 'leetcode'],
  [/^프로그래머스/, 'programmers'],
];

/** Each turns the link to a problem into its id or its title. */
const LINKS: [RegExp, string][] = [
  [/^.*(?:acmicpc\.net\/problem|boj\.kr)\/(\d+).*/, 'boj$1'],
  [/^.*codeforces\.com\/\D+(\d+)\/(?:problem\/)?([a-z]).*/, 'cf$1$2'],
  [/^.*atcoder\.jp\/.*\/tasks\/(\w+).*/, '$1'],
  [/^.*leetcode\.(?:com|cn)\/problems\/([\w-]+).*/, '$1'],
  [/^.*programmers\.co\.kr\/.*lessons\/(\d+).*/, 'programmers$1'],
  [/^.*cses\.fi\/problemset\/task\/(\d+).*/, 'cses$1'],
];

/**
 * The form in which names are compared. Letter case, spaces and punctuation are dropped, and Korean
 * becomes the keys that type it, so that a name typed with the wrong keyboard on is found too.
 */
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

function idsOf({ id, alias }: Listing): string[] {
  return alias === undefined ? [id] : [id, alias];
}

/**
 * `boj-1697`, `1697` and `숨바꼭질`. Also `boj-1697 숨바꼭질` as autocomplete shows it, and
 * `숨바꼭질 (boj-1697)` as a heading does.
 */
function keysOf(listing: Listing): string[] {
  const ids = idsOf(listing);
  const names = [...ids, ...ids.flatMap((id) => /\d.*/.exec(id) ?? [])];
  const titled = LOCALES.map((locale) => titleOf(listing, locale)).flatMap((title) => [
    title,
    ...names.map((name) => `${name} ${title}`),
    ...ids.map((id) => `${title} ${id}`),
  ]);
  return [...new Set([...names, ...titled].map(keyOf))];
}

let listingsByKey: Map<string, Listing[]> | undefined;

/** Built on first use, so that commands that name no problem do not pay for it at start-up. */
function allKeys(): ReadonlyMap<string, readonly Listing[]> {
  if (listingsByKey !== undefined) return listingsByKey;
  listingsByKey = new Map();
  for (const listing of LISTINGS)
    for (const key of keysOf(listing))
      listingsByKey.set(key, [...(listingsByKey.get(key) ?? []), listing]);
  return listingsByKey;
}

/** Whether a word is an id such as `atob` or `boj-1697`, and not just a title or a number. */
export function isCatalogueId(word: string): boolean {
  const lower = word.toLowerCase();
  return LISTINGS.some(({ id, alias }) => id === lower || alias === lower);
}

/** The problems that a name might mean, likeliest first: those it is part of, then near misses. */
export function resembling(words: readonly string[]): Listing[] {
  const first = words.slice(0, MOST_NAME_WORDS);
  // Numbers at the end are taken to be the input.
  const end = first.findLastIndex((word, index) => index === 0 || /\p{L}/u.test(word));
  const typed = keyOf(first.slice(0, end + 1).join('')).slice(0, 60);
  const allowedTypos = /^\D*\d+$/.test(typed)
    ? Math.min(2, Math.ceil(typed.length / 4))
    : Math.ceil(typed.length / 3);
  const typosIn = (key: string): number => {
    if (key.includes(typed)) return 0;
    return Math.abs(key.length - typed.length) > allowedTypos ? Infinity : distance(key, typed);
  };
  const near = [...allKeys()]
    .map(([key, listings]) => ({ listings, typos: typosIn(key) }))
    .filter(({ typos }) => typos <= allowedTypos)
    .sort((a, b) => a.typos - b.typos);
  return [...new Set(near.flatMap(({ listings }) => listings))];
}

/** A problem that a line starts with, and how many of the line's words its name takes. */
export interface NameMatch {
  readonly listing: Listing;
  readonly count: number;
}

/** Each problem that the first words name, the longest name first. */
export function namedBy(words: readonly string[]): NameMatch[] {
  const matches: NameMatch[] = [];
  let previous = '';
  for (let count = 1; count <= Math.min(words.length, MOST_NAME_WORDS); count++) {
    const key = keyOf(words.slice(0, count).join(''));
    // A word without a letter or a digit leaves the key as it was, and is no part of the name.
    if (key === previous) continue;
    previous = key;
    matches.unshift(...(allKeys().get(key) ?? []).map((listing) => ({ listing, count })));
    // A link is a whole name by itself.
    if (words[0].includes('/')) break;
  }
  return matches;
}
