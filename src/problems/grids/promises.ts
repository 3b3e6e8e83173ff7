/** What statements promise about their boards, and how to make a board keep those promises. */
import { UserError } from '../../base/index.js';
import { isOnBorder } from '../../engine/index.js';
import { unlimited } from '../wave/definition.js';
import type { Range } from '../wave/range.js';
import { promise } from '../wave/promise.js';
import { countOf, lastCell, mapCells, type Board } from './board.js';
import { regionsOf } from './regions.js';

type Check = (board: Board) => void;

export function cornersAre(open: number): Check {
  return ({ cells }) => promise('openCorners', cells[0] === open && cells.at(-1) === open);
}

export function openCorners(open: number): Check {
  return (board) => {
    board.cells[0] = board.cells[lastCell(board)] = open;
  };
}

export const borderIsZero: Check = (board) =>
  promise(
    'emptyBorder',
    board.cells.every((value, cell) => value === 0 || !isOnBorder(board, cell)),
  );

export const clearBorder: Check = (board) => {
  for (const cell of board.cells.keys()) if (isOnBorder(board, cell)) board.cells[cell] = 0;
};

/** So many cells hold this number, or this letter. */
export function hasCells(symbol: number | string, [least, most]: Range): Check {
  return (board) => {
    const found = countOf(board, typeof symbol === 'string' ? symbol.charCodeAt(0) : symbol);
    if (found < least || found > most)
      throw new UserError({ code: 'symbolCount', symbol: String(symbol), found, least, most });
  };
}

/** Clears the border, and then every group of cells above 0 but the largest. */
export const keepLargestPiece: Check = (board) => {
  clearBorder(board);
  const pieces = regionsOf(mapCells(board, Math.sign), 1, unlimited());
  const largest = pieces.sizes.indexOf(pieces.sizes.reduce((a, b) => Math.max(a, b), 0));
  for (const [cell, piece] of pieces.labels().entries())
    if (piece !== largest) board.cells[cell] = 0;
};
