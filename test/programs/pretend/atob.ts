import { bfs, end, within } from './search.js';

const plusOne = ({ cost }) => (cost < 0 ? -1 : cost + 1);

function backward(a, b, whenStuck = () => -1) {
  let length = 1;
  for (let x = b; x >= a; length++) {
    if (x === a) return length;
    if (x % 2 === 0) x /= 2;
    else if (x % 10 === 1) x = (x - 1) / 10;
    else return whenStuck();
  }
  return -1;
}

export const right = (a, b) => backward(a, b);

export const neverEnds = (a, b) => backward(a, b, () => end('timed-out'));

export const forgetsPlusOne = (a, b) => Math.max(-1, backward(a, b) - 1);

export const wrapsAround = (a, b) =>
  plusOne(bfs(a, b, (x) => within(b, [[x * 2], [(x * 10 + 1) | 0]])));

export function crashesPastInt32(a, b) {
  const next = (x) => (x * 10 + 1 >= 2 ** 31 ? end('crashed') : within(b, [[x * 2], [x * 10 + 1]]));
  return plusOne(bfs(a, b, next));
}

export const hasTableUpToGoal = (a, b) => (b > 1e8 ? end('too-large') : backward(a, b));

export const failsOnSevens = (a, b) => (b % 7 === 0 ? 2 : backward(a, b));

export const printsFive = () => 5;
