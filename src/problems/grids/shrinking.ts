/** Boards that are like a given one, but easier to follow by hand. */
import { numbersFrom } from '../wave/chance.js';
import { cutsOf, inTurn } from '../wave/cuts.js';
import { floorsOf, mapCells, type Board } from './board.js';
import type { BoardFormat } from './formats.js';

/** On a larger board, trying cell after cell would use up the runs that shrinking is allowed. */
const MOST_CELLS_TO_SIMPLIFY = 150;

function part(board: Board, kept: Partial<Record<'floors' | 'rows' | 'columns', number[]>>): Board {
  const {
    floors = numbersFrom(0, floorsOf(board) - 1),
    rows = numbersFrom(0, board.rows - 1),
    columns = numbersFrom(0, board.columns - 1),
  } = kept;
  const cells = new Int8Array(floors.length * rows.length * columns.length);
  let count = 0;
  for (const floor of floors)
    for (const row of rows)
      for (const column of columns)
        cells[count++] = board.cells[(floor * board.rows + row) * board.columns + column];
  return { ...board, rows: rows.length, columns: columns.length, cells };
}

function* cutAlong(board: Board, side: 'floors' | 'rows' | 'columns'): Generator<Board> {
  const count = side === 'floors' ? floorsOf(board) : board[side];
  if (count === 1) return;
  for (const kept of cutsOf(count)) yield part(board, { [side]: kept });
}

/** A square board has to lose as many columns as rows. */
function* cutSquare(board: Board): Generator<Board> {
  for (const rows of cutsOf(board.rows)) {
    yield part(board, { rows, columns: rows });
    yield part(board, { rows, columns: rows.map((row) => board.rows - 1 - row).reverse() });
  }
}

/** `plain` is the value that draws the least attention. Some of the results may not be legal. */
export function* smallerBoards(board: Board, format: BoardFormat, plain: number): Generator<Board> {
  if (format.rows.name === format.columns.name) yield* cutSquare(board);
  else
    yield* inTurn(cutAlong(board, 'floors'), cutAlong(board, 'rows'), cutAlong(board, 'columns'));

  for (const [name, value] of Object.entries(board.numbers))
    for (const less of [value >> 1, value - 1])
      yield { ...mapCells(board, (same) => same), numbers: { ...board.numbers, [name]: less } };

  if (board.cells.length > MOST_CELLS_TO_SIMPLIFY) return;
  for (const [cell, value] of board.cells.entries())
    if (value !== plain) yield { ...board, cells: board.cells.with(cell, plain) };
}
