/** The id, title, link and limits of a problem, from what its judge calls it. */
import type { Listing } from './listing.js';

type Heading = Pick<Listing, 'id' | 'title' | 'url' | 'limits'>;

export function baekjoon(number: number, title: string, limits?: Listing['limits']): Heading {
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
  limits: Listing['limits'],
): Heading {
  const url = `https://codeforces.com/problemset/problem/${contest}/${letter}`;
  return { id: `cf-${contest}${letter.toLowerCase()}`, title, url, limits };
}

export function atcoder(contest: string, letter: string, title: string): Heading {
  const url = `https://atcoder.jp/contests/${contest}/tasks/${contest}_${letter}`;
  return { id: `${contest}-${letter}`, title, url, limits: [2, 1024] };
}

export function programmers(number: number, title: string): Heading {
  const url = `https://school.programmers.co.kr/learn/courses/30/lessons/${number}`;
  return { id: `programmers-${number}`, title, url };
}

export function cses(number: number, title: string): Heading {
  const url = `https://cses.fi/problemset/task/${number}`;
  return { id: `cses-${number}`, title, url, limits: [1, 512] };
}
