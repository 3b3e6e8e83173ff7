/**
 * The textbook BFS loop, and the one hot spot of the core. It is a template, written out once
 * for each list of moves, which is far faster than a loop over the moves: V8
 * inlines each step, and the processor predicts each move's branches separately.
 *
 * States are expanded in queue order and moves in listed order. So each state is first reached
 * by its best path, and the first meeting with the goal's side is the best one.
 */
import { compileFunction } from 'node:vm';
import type { Problem, Step } from './problem.js';
import type { Side } from './side.js';
import { WORKBENCH } from './workbench.js';

type Loop = (side: Side, other: Side, problem: Problem, batch: number, widest: number) => boolean;

/** The pieces of the template that depend on how the two sides are stored. */
interface Flavour {
  readonly arrays: string;
  readonly hint: string;
  readonly isNew: string;
  readonly mark: string;
  readonly meets: string;
  /** The loops written so far, by their list of moves. */
  readonly loops: WeakMap<readonly Step[], Loop>;
}

const GENERAL: Flavour = {
  arrays: 'const { values, links, seen } = side;',
  hint: '',
  isNew: 'seen.add(to, size)',
  mark: '',
  meets: 'to >= other.least && to <= other.most && other.seen.has(to)',
  loops: new WeakMap(),
};

/**
 * For two bit sets, with their methods in line: one call anywhere in the loop would make V8
 * reload every array on each turn. `| 0` lets it keep a value in an integer register.
 */
const DENSE: Flavour = {
  arrays: 'const { values, links, seen: { words } } = side, otherWords = other.seen.words;',
  hint: '| 0',
  isNew: '((word = words[at = (to - low) >> 5]) & (bit = 1 << (to - low))) === 0',
  mark: 'words[at] = word | bit;',
  meets: '(otherWords[at] & bit) !== 0',
  loops: new WeakMap(),
};

/** Declares no arrays, so that their names mean the workbench's. */
const ON_WORKBENCH: Flavour = { ...DENSE, arrays: '', loops: new WeakMap() };

function loopSource(moveCount: number, { arrays, hint, isNew, mark, meets }: Flavour): string {
  const tryMove = (move: number): string => `
    to = step${move}(from);
    if (to >= low && to <= high && ${isNew}) {
      ${mark}
      values[size] = to;
      links[size++] = head << 4 | ${move};
      if (${meets}) {
        met = true;
        break;
      }
    }`;
  const moves = Array.from({ length: moveCount }, (_, move) => move);

  return `'use strict';
    const [${moves.map((move) => `step${move}`).join(', ')}] = steps;
    const { values, links, words, otherWords } = workbench;
    return function growForward(side, other, problem, batch, widest) {
      const low = problem.low ${hint}, high = problem.high ${hint};
      ${arrays}
      let head = side.head | 0, size = side.size | 0, depth = side.depth | 0;
      let frontierStart = side.frontierStart | 0, frontierEnd = side.frontierEnd | 0;
      let met = false;
      for (const stop = head + batch | 0; head < stop; ) {
        const from = values[head];
        let to, at, word, bit;
        ${moves.map(tryMove).join('')}
        if (++head === frontierEnd) {
          frontierStart = head;
          frontierEnd = size;
          depth++;
          if (size === head || size - head > widest) break;
        }
      }
      side.head = head;
      side.size = size;
      side.depth = depth;
      side.frontierStart = frontierStart;
      side.frontierEnd = frontierEnd;
      return met;
    };`;
}

/**
 * Expands up to `batch` states of the start's side, which has room for all that they lead to.
 * Stops early before a level of more than `widest` states. True if it met the goal's side: the
 * meeting state then ends the frontier.
 */
export const growForward: Loop = (side, other, problem, batch, widest) => {
  const { steps } = problem;
  let flavour = side.dense && other.dense ? DENSE : GENERAL;
  if (side.values === WORKBENCH.values) flavour = ON_WORKBENCH;
  let loop = flavour.loops.get(steps);
  if (loop === undefined) {
    const make = compileFunction(loopSource(steps.length, flavour), ['steps', 'workbench']);
    loop = (make as (...constants: unknown[]) => Loop)(steps, WORKBENCH);
    flavour.loops.set(steps, loop);
  }
  const met = loop(side, other, problem, batch, Math.min(widest, 2 ** 30) | 0);
  if (met) side.closeLevel();
  return met;
};
