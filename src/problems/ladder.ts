/** The catalogue in the order to learn it. */
import { LISTINGS } from './catalogue.js';
import type { Listing, Topic } from './listing.js';
import type { Puzzle } from './numbers/puzzle.js';

/** The puzzles of numbers, from easy to hard. Grids and graphs are in that order in the catalogue already. */
const ORDER = `
  leetcode-1342 boj-25418 boj-2839 boj-1463 programmers-154538 cf-520b atob boj-1697 boj-5014
  boj-12761 swea-5247 leetcode-2998 calc
  cf-727a boj-12852 boj-13913 fourops boj-12851 boj-9019
  boj-13549 leetcode-3377 cf-710e
  cses-removing-digits boj-16397 abc235-d cf-1681d
  boj-1699 boj-16928 leetcode-752 leetcode-2059 leetcode-2571 boj-1963
  boj-7562 leetcode-650 boj-14226 boj-2251 boj-12886 boj-12869 boj-1107 boj-14867 boj-1039
  leetcode-1654 boj-1525 leetcode-818 boj-17071
  leetcode-991 leetcode-397 boj-27440 leetcode-1553 abc188-f agc044-a`;

export function ladderOf(topic: Topic): Listing[] {
  const ids = ORDER.split(/\s+/);
  const rung = ({ id }: Listing): number => (ids.includes(id) ? ids.indexOf(id) : ids.length);
  return LISTINGS.filter((listing) => listing.topic === topic).sort((a, b) => rung(a) - rung(b));
}

/** Puzzles whose rules leave no input of the judge without an answer. */
const ALWAYS_SOLVABLE = `
  boj-1697 boj-12851 boj-13549 boj-13913 boj-1463 boj-12852 boj-27440 boj-25418 boj-12761 boj-1699
  boj-9019 boj-1963 boj-1107 boj-7562 boj-14226 boj-2251 boj-12869 cf-520b cf-710e abc188-f agc044-a
  cses-removing-digits swea-5247 leetcode-397 leetcode-1553 leetcode-2998 leetcode-991
  leetcode-1342 leetcode-2571 leetcode-650 leetcode-818`;

export function isAlwaysSolvable({ id, input }: Puzzle): boolean {
  return input.reachableOnly === true || ALWAYS_SOLVABLE.split(/\s+/).includes(id);
}
