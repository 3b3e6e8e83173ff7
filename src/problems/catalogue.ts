import { otherBaekjoon } from './numbers/catalogue/baekjoon.js';
import { boards } from './numbers/catalogue/boards.js';
import { contests } from './numbers/catalogue/contests.js';
import { digitPuzzles } from './numbers/catalogue/digits.js';
import { hideAndSeek } from './numbers/catalogue/hide-and-seek.js';
import { leetcodeStates } from './numbers/catalogue/leetcode-states.js';
import { leetcodeNumbers } from './numbers/catalogue/leetcode.js';
import { atob, calc, fourops } from './numbers/catalogue/main.js';
import { makeOne } from './numbers/catalogue/make-one.js';
import { quantities } from './numbers/catalogue/quantities.js';
import { puzzleFrom, type Puzzle } from './numbers/puzzle.js';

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
