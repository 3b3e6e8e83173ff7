/** Small helpers that many entries of the catalogue use. */
import type { Entry, TestTips } from '../puzzle.js';

export const MILLION = 10n ** 6n;

type Heading = Pick<Entry, 'id' | 'title' | 'url' | 'limits'>;

export function baekjoon(number: number, title: string, limits?: Entry['limits']): Heading {
  return { id: `boj-${number}`, title, url: `https://www.acmicpc.net/problem/${number}`, limits };
}

export function leetcode(number: number, title: string): Heading {
  const url = `https://leetcode.com/problems/${title.toLowerCase().replaceAll(' ', '-')}/`;
  return { id: `leetcode-${number}`, title, url };
}

export function codeforces(
  contest: number,
  letter: string,
  title: string,
  limits: Entry['limits'],
): Heading {
  const url = `https://codeforces.com/problemset/problem/${contest}/${letter}`;
  return { id: `cf-${contest}${letter.toLowerCase()}`, title, url, limits };
}

export function atcoder(contest: string, letter: string, title: string): Heading {
  const url = `https://atcoder.jp/contests/${contest}/tasks/${contest}_${letter}`;
  return { id: `${contest}-${letter}`, title, url, limits: [2, 1024] };
}

/** A `repair` for a list that must have no repeats, and not hold the given fields. */
export function distinctFrom(...fields: string[]): TestTips['repair'] {
  return ({ numbers, list }) => {
    const kept = list.filter((item) => fields.every((field) => numbers[field] !== item));
    return { numbers, list: [...new Set(kept)] };
  };
}

export function allDistinct(list: readonly bigint[]): boolean {
  return new Set(list.map(Number)).size === list.length;
}
