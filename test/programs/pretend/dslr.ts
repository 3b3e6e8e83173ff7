import { bfs } from './search.js';

const next = (x) => [
  [(2 * x) % 10000, 'D'],
  [(x + 9999) % 10000, 'S'],
  [(x % 1000) * 10 + Math.floor(x / 1000), 'L'],
  [(x % 10) * 1000 + Math.floor(x / 10), 'R'],
];

function answers(count, ends, found?) {
  const answer = (_, at) => bfs(ends[2 * at], ends[2 * at + 1], next, found).letters;
  return Array.from({ length: count }, answer).join('\n');
}

export const right = (count, ...ends) => answers(count, ends);

export const keepsVisited = (count, ...ends) => answers(count, ends, new Map());

export const answersFirstOnly = (_count, ...ends) => answers(1, ends);
