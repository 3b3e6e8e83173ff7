import { bfs, end, within } from './search.js';

function inOrder(a, b, order, square = (x) => x * x) {
  const moves = { '*': square, '+': (x) => x + x, '/': () => 1 };
  const next = (x) => [...order].map((sign) => [moves[sign](x), sign]);
  const { cost, letters } = bfs(a, b, (x) => within(1e9, next(x)));
  return cost <= 0 ? cost : letters;
}

export const right = (a, b) => inOrder(a, b, '*+/');

export const triesPlusFirst = (a, b) => inOrder(a, b, '+*/');

export const wrapsAround = (a, b) => inOrder(a, b, '*+/', (x) => Math.imul(x, x));

export const hasTableUpToGoal = (a, b) => (b > 1e8 ? end('too-large') : right(a, b));

export function sortsEachLevel(a, b) {
  const found = new Map([[a, '']]);
  for (let level = [a]; level.length > 0 && !found.has(b);) {
    const next = [];
    for (const x of level.sort((x, y) => x - y))
      for (const [y, sign] of within(1e9, [
        [x * x, '*'],
        [x + x, '+'],
        [1, '/'],
      ])) {
        if (found.has(y)) continue;
        found.set(y, found.get(x) + sign);
        next.push(y);
      }
    level = next;
  }
  return a === b ? 0 : (found.get(b) ?? -1);
}
