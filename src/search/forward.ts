/**
 * The textbook BFS loop, and the one hot spot of the core. It is a template, written out once
 * for each list of moves, which makes it about three times faster than a loop over the moves:
 * V8 inlines each step, and the processor predicts each move's branches separately.
 *
 * States are expanded in queue order and moves in listed order. So each state is first reached
 * by its best path, and the first meeting with the goal's side is the best one.
 */
import { compileFunction } from 'node:vm';
import type { Problem, Step } from './problem.js';
import type { Side } from './side.js';

type Loop = (side: Side, other: Side, problem: Problem, batch: number, widest: number) => boolean;

const GENERAL = { hint: '', isNew: 'seen.add(to, size)', mark: '', meets: 'other.seen.has(to)' };

/**
 * For two bit sets, with their methods in line: one call anywhere in the loop would make V8
 * reload every array on each turn. `| 0` lets it keep a value in an integer register.
 */
const DENSE = {
  hint: '| 0',
  isNew: '(words[(to - low) >> 5] & (1 << (to - low))) === 0',
  mark: 'words[(to - low) >> 5] |= 1 << (to - low);',
  meets: '(otherWords[(to - low) >> 5] & (1 << (to - low))) !== 0',
};

function loopSource(moveCount: number, { hint, isNew, mark, meets }: typeof DENSE): string {
  const tryMove = (move: number): string => `
    to = step${move}(from);
    if (to >= low && to <= high && ${isNew}) {
      ${mark}
      values[size] = to;
      links[size++] = head << 4 | ${move};
      if (to >= least && to <= most && ${meets}) {
        met = true;
        break;
      }
    }`;
  const moves = Array.from({ length: moveCount }, (_, move) => move);

  return `'use strict';
    const [${moves.map((move) => `step${move}`).join(', ')}] = steps;
    return function growForward(side, other, problem, batch, widest) {
      const low = problem.low ${hint}, high = problem.high ${hint};
      const least = other.least ${hint}, most = other.most ${hint};
      const { values, links, seen } = side;
      const words = seen.words, otherWords = other.seen.words;
      let head = side.head | 0, size = side.size | 0, depth = side.depth | 0;
      let frontierStart = side.frontierStart | 0, frontierEnd = side.frontierEnd | 0;
      const limit = Math.min(widest, 2 ** 30) | 0;
      let met = false;
      for (const stop = head + batch | 0; head < stop; ) {
        const from = values[head];
        let to;
        ${moves.map(tryMove).join('')}
        if (++head === frontierEnd) {
          frontierStart = head;
          frontierEnd = size;
          depth++;
          if (size === head || size - head > limit) break;
        }
      }
      side.head = head;
      side.size = size;
      side.depth = met ? depth + 1 : depth;
      side.frontierStart = met ? frontierEnd : frontierStart;
      side.frontierEnd = met ? size : frontierEnd;
      return met;
    };`;
}

const denseLoops = new WeakMap<readonly Step[], Loop>();
const generalLoops = new WeakMap<readonly Step[], Loop>();

/**
 * Expands up to `batch` states of the start's side, which has room for all that they lead to.
 * Stops early before a level of more than `widest` states. True if it met the goal's side: the
 * meeting state then ends the frontier.
 */
export const growForward: Loop = (side, other, problem, batch, widest) => {
  const { steps } = problem;
  const dense = side.dense && other.dense;
  const loops = dense ? denseLoops : generalLoops;
  let loop = loops.get(steps);
  if (loop === undefined) {
    const make = compileFunction(loopSource(steps.length, dense ? DENSE : GENERAL), ['steps']);
    loop = (make as (steps: readonly Step[]) => Loop)(steps);
    loops.set(steps, loop);
  }
  return loop(side, other, problem, batch, widest);
};
