import { otherBaekjoon } from './catalogue/baekjoon.js';
import { boards } from './catalogue/boards.js';
import { contests } from './catalogue/contests.js';
import { digitPuzzles } from './catalogue/digits.js';
import { hideAndSeek } from './catalogue/hide-and-seek.js';
import { leetcodeStates } from './catalogue/leetcode-states.js';
import { leetcodeNumbers } from './catalogue/leetcode.js';
import { atob, calc, fourops } from './catalogue/main.js';
import { makeOne } from './catalogue/make-one.js';
import { quantities } from './catalogue/quantities.js';
import { puzzleFrom, type Puzzle } from './puzzle.js';

export const PUZZLES: readonly Puzzle[] = [
  calc,
  atob,
  fourops,
  ...hideAndSeek,
  ...makeOne,
  ...otherBaekjoon,
  ...digitPuzzles,
  ...boards,
  ...quantities,
  ...contests,
  ...leetcodeNumbers,
  ...leetcodeStates,
].map(puzzleFrom);

/** For an id that has already been checked, such as one sent to a worker. */
export function puzzleById(id: string): Puzzle {
  const puzzle = PUZZLES.find((candidate) => candidate.id === id);
  if (puzzle === undefined) throw new Error(`No puzzle has the id ${id}`);
  return puzzle;
}
