import { otherBaekjoon } from './catalogue/baekjoon.js';
import { contests } from './catalogue/contests.js';
import { hideAndSeek } from './catalogue/hide-and-seek.js';
import { leetcode } from './catalogue/leetcode.js';
import { atob, calc, fourops } from './catalogue/main.js';
import { makeOne } from './catalogue/make-one.js';
import type { Puzzle } from './puzzle.js';

export const PUZZLES: readonly Puzzle[] = [
  calc,
  atob,
  fourops,
  ...hideAndSeek,
  ...makeOne,
  ...otherBaekjoon,
  ...contests,
  ...leetcode,
];

/** For an id that has already been checked, such as one sent to a worker. */
export function puzzleById(id: string): Puzzle {
  const puzzle = PUZZLES.find((candidate) => candidate.id === id);
  if (puzzle === undefined) throw new Error(`No puzzle has the id ${id}`);
  return puzzle;
}
