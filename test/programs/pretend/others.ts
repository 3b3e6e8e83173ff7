/** Programs for puzzles that need only one or two here. */
import { bfs, end, within } from './search.js';

export const calcWithHighCap = (a) =>
  bfs(1, a, (x) => within(101000, [[x * 2], [Math.floor(x / 3)]])).cost;

function escapeRoom(start, most, goal, isTestedLate) {
  const { cost } = bfs(start, goal, (x) => {
    const lowered = x === 0 ? 0 : 2 * x - 10 ** (`${2 * x}`.length - 1);
    return within(99999, isTestedLate || 2 * x <= 99999 ? [[x + 1], [lowered]] : [[x + 1]]);
  });
  return cost < 0 || cost > most ? 'ANG' : cost;
}

export const escapeRight = (a, b, c) => escapeRoom(a, b, c, false);

export const escapeTestingLate = (a, b, c) => escapeRoom(a, b, c, true);

export function equalWithoutClimbing(a, b) {
  const best = [];
  for (let x = 0; x <= Math.max(a, b); x++) {
    const divided = [5, 11].map((by) => best[x / by] ?? Infinity);
    best[x] = x <= b ? b - x : 1 + Math.min(best[x - 1], ...divided);
  }
  return best[a];
}

export function orangesWithElseIf(a) {
  const divided = (x) => (x % 3 === 0 ? [[x / 3]] : x % 2 === 0 ? [[x / 2]] : []);
  return bfs(a, 0, (x) => [[x - 1], ...divided(x)]).cost;
}

function convert(a, b, c, stopsAboveGoal) {
  const steps = new Int32Array(b + 1).fill(-1);
  const queue = [a];
  steps[a] = 0;
  for (const x of queue) {
    if (x === b) return steps[x];
    if (x > b) break;
    for (const y of [x + c, x * 2, x * 3]) {
      if (y > b ? stopsAboveGoal : steps[y] < 0) queue.push(y);
      if (y <= b && steps[y] < 0) steps[y] = steps[x] + 1;
    }
  }
  return -1;
}

export const convertWithShortArray = (a, b, c) =>
  b === 1e6 ? end('crashed') : convert(a, b, c, false);

export const convertStoppingEarly = (a, b, c) => convert(a, b, c, true);

/** For the rules `+7, *3, -4 in 1..1000`, with another ceiling. */
export const ownRulesUpTo = (most) => (a, b) =>
  bfs(a, b, (x) => [[x + 7], [x * 3], [x - 4]].filter(([y]) => y >= 1 && y <= most)).cost;

export const addOrDoubleUpTo3333 = (a, b) =>
  bfs(a, b, (x) => within(3333, [[x + 1], [x * 2]])).cost;

/** For 1699. It takes only squares of at least half of what is left, and 192 is 64 + 64 + 64. */
export function largeSquaresOnly(n) {
  let best = n;
  const least = Math.max(1, Math.floor(Math.sqrt(Math.floor(n / 2))));
  for (let root = least; root * root <= n; root++)
    best = Math.min(
      best,
      1 + (largeSquaresOnly[n - root * root] ??= largeSquaresOnly(n - root * root)),
    );
  return best;
}

/** For 991. It counts the ones of the whole overshoot, though its high part costs more than that. */
export function countsEveryBit(start, goal) {
  if (goal <= start) return start - goal;
  let doubles = 0;
  while (start * 2 ** doubles < goal) doubles++;
  return doubles + (start * 2 ** doubles - goal).toString(2).replaceAll('0', '').length;
}

/** For 1963. Its sieve misses the last multiple of each number, so some large composites pass as primes. */
export function primePathWithShortSieve(count, ...ends) {
  const isComposite = new Uint8Array(10000);
  for (let p = 2; p <= 100; p++)
    for (let k = 2; k < Math.floor(10000 / p); k++) isComposite[p * k] = 1;
  const next = (x) =>
    [1, 10, 100, 1000]
      .flatMap((unit) =>
        [...Array(10).keys()].map((digit) => x + (digit - (Math.floor(x / unit) % 10)) * unit),
      )
      .flatMap((y) => (y >= 1000 && !isComposite[y] ? [[y]] : []));
  return Array.from(
    { length: count },
    (_, at) => bfs(ends[2 * at], ends[2 * at + 1], next).cost,
  ).join('\n');
}
