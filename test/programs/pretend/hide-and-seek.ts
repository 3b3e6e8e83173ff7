/** Programs for 1697 and its sequels. */
import { bfs, end, within } from './search.js';

const seek = (x) => within(100000, [[x * 2], [x + 1], [x - 1]]);

export const startsFromSmaller = (a, b) => bfs(Math.min(a, b), Math.max(a, b), seek).cost;

/** Halves the goal while that brings it nearer, always rounding an odd one down. */
export function greedy(a, b) {
  if (b <= a || b === 1) return Math.abs(a - b);
  return Math.min(b - a, 1 + (b % 2) + greedy(a, Math.floor(b / 2)));
}

export const triesEveryPath = (a, b) =>
  Math.abs(a - b) > 15 ? end('timed-out') : bfs(a, b, seek).cost;

export const neverDoublesThree = (a, b) => bfs(a, b, (x) => (x === 3 ? [[2], [4]] : seek(x))).cost;

export const alsoTriples = (a, b) =>
  bfs(a, b, (x) => [...seek(x), ...within(100000, [[x * 3]])]).cost;

export const triplesForDoubling = (a, b) =>
  bfs(a, b, (x) => within(300000, [[x - 1], [x + 1], [x * 3]])).cost;

function countWays(a, b, nextOf) {
  const seen = new Map([[a, { depth: 0, ways: 1 }]]);
  for (const [x, here] of seen) {
    if (x === b) return `${here.depth}\n${here.ways}`;
    for (const y of nextOf(x)) {
      if (!seen.has(y)) seen.set(y, { depth: here.depth + 1, ways: 0 });
      if (seen.get(y).depth === here.depth + 1) seen.get(y).ways += here.ways;
    }
  }
}

export const mergesWays = (a, b) => countWays(a, b, (x) => new Set(seek(x).flat()));

export const hasNoWayToStay = (a, b) => (a === b ? '0\n0' : countWays(a, b, (x) => seek(x).flat()));

export const usesPlainQueue = (a, b) =>
  bfs(a, b, (x) => within(100000, [[x * 2, '', 0], [x + 1], [x - 1]])).cost;

export function marksWhenQueued(a, b) {
  const cost = new Map([[a, 0]]);
  for (let now = [a]; !cost.has(b);) {
    const later = [];
    for (let x = now.pop(); x !== undefined; x = now.pop())
      for (const [y, free] of within(100000, [[x * 2, true], [x + 1], [x - 1]])) {
        if (cost.has(y)) continue;
        cost.set(y, cost.get(x) + (free ? 0 : 1));
        (free ? now : later).push(y);
      }
    now = later.reverse();
  }
  return cost.get(b);
}

/** Keeps a copy of the whole path for each position. Its output has Windows line ends. */
export function copiesPaths(a, b) {
  const paths = new Map([[a, [a]]]);
  for (const [x, path] of paths) {
    if (x === b) return `${path.length - 1}\r\n${path.join(' ')} `;
    if (path.length > 300) end('too-large');
    for (const [y] of seek(x)) if (!paths.has(y)) paths.set(y, [...path, y]);
  }
}
