import { GRAPH_ENTRIES } from './graphs/index.js';
import { GRID_ENTRIES } from './grids/index.js';
import type { Listing } from './listing.js';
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
import type { WaveEntry } from './wave/definition.js';

/** The puzzles about numbers. */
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

/** The problems about grids and graphs. */
export const WAVE_ENTRIES: readonly WaveEntry[] = [...GRID_ENTRIES, ...GRAPH_ENTRIES];

/** Every problem that ships with numhop, of whatever kind. */
export const LISTINGS: readonly Listing[] = [...PUZZLES, ...WAVE_ENTRIES];

/** For an id that has already been checked. */
export function listingById(id: string): Listing {
  const listing = LISTINGS.find((candidate) => candidate.id === id);
  if (listing === undefined) throw new Error(`No problem has the id ${id}`);
  return listing;
}

/** For the id of a number puzzle that has already been checked, such as one sent to a worker. */
export function puzzleById(id: string): Puzzle {
  const puzzle = PUZZLES.find((candidate) => candidate.id === id);
  if (puzzle === undefined) throw new Error(`No puzzle has the id ${id}`);
  return puzzle;
}

/** The number puzzle with this id, or undefined for a problem of another kind, such as a grid. */
export function numberPuzzleCalled(id: string): Puzzle | undefined {
  return PUZZLES.find((puzzle) => puzzle.id === id);
}
