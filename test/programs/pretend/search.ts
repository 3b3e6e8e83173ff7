/**
 * The programs in this folder are functions from an input's numbers to an output, so that thousands
 * of runs take no time. This file has what they share.
 */

/** Thrown in place of really hanging, crashing or filling the memory. */
export class Ending extends Error {}

export function end(how) {
  throw new Ending(how);
}

/** A search with a plain queue. `next` gives [value, label, cost] for each move. */
export function bfs(start, goal, next, found = new Map()) {
  const queue = [start];
  found.set(start, { cost: 0 });
  for (const x of queue) {
    if (x === goal) break;
    for (const [y, label, price = 1] of next(x)) {
      if (found.has(y)) continue;
      found.set(y, { cost: found.get(x).cost + price, from: x, label });
      queue.push(y);
    }
  }
  if (!queue.includes(goal)) return { cost: -1, letters: '' };
  let letters = '';
  for (let x = goal; x !== start && letters.length < 99; x = found.get(x).from)
    letters = (found.get(x).label ?? ' ') + letters;
  return { cost: found.get(goal).cost, letters };
}

export const within = (most, moves) => moves.filter(([y]) => y >= 0 && y <= most);
