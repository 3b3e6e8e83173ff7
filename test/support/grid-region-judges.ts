/** Naive judges for the problems about connected groups of cells. */
import { range } from './graph-search.js';
import { Board, EIGHT_WAYS } from './grid-board.js';
import { demand, judge, within } from './maze-input.js';

const regionsOf = (board, wanted, moves) => board.regions((value) => value === wanted, moves);
const sizesOf = (board, wanted) =>
  regionsOf(board, wanted)
    .map((region) => region.length)
    .sort((a, b) => a - b);

function readField(lines) {
  const [width, height, count] = lines.fields({ M: [1, 50], N: [1, 50], K: [1, 2500] });
  const rows = range(height).map(() => Array(width).fill(0));
  for (let listed = 0; listed < count; listed++) {
    const [x, y] = lines.fields({ X: [0, width - 1], Y: [0, height - 1] });
    demand(rows[y][x] === 0, `${x} ${y} is listed twice`);
    rows[y][x] = 1;
  }
  return new Board(rows);
}

function readSeaCharts(lines) {
  const boards = [];
  for (;;) {
    const [width, height] = lines.integers(2);
    if (width === 0 && height === 0) break;
    boards.push(lines.spaced(within('h', height, 1, 50), within('w', width, 1, 50), 0, 1));
  }
  demand(boards.length > 0, 'there is no case');
  return boards;
}

/** Walks from each island in turn, and takes the nearest land that is not part of it. */
function shortestBridge(board) {
  let shortest = Infinity;
  for (const island of regionsOf(board, 1)) {
    for (const [cell, moves] of board.walk(island, () => true)) {
      if (moves > 0 && board.values[cell] === 1) shortest = Math.min(shortest, moves - 1);
    }
  }
  return shortest;
}

export const REGION_JUDGES = {
  'boj-2667': judge(
    (lines) => {
      const [side] = lines.fields({ N: [5, 25] });
      return lines.packed(side, side, '01');
    },
    (board) => {
      const sizes = sizesOf(board, '1');
      return [sizes.length, ...sizes].join('\n');
    },
  ),

  'boj-1012': judge(
    (lines) => {
      const [count] = lines.fields({ T: [1, Infinity] });
      const boards = [];
      while (boards.length < count) boards.push(readField(lines));
      return boards;
    },
    (boards) => boards.map((board) => regionsOf(board, 1).length).join('\n'),
  ),

  'boj-10026': judge(
    (lines) => {
      const [side] = lines.fields({ N: [1, 100] });
      return lines.packed(side, side, 'RGB');
    },
    (board) => {
      const count = (colours) => board.regions((value) => colours.includes(value)).length;
      return `${count('R') + count('G') + count('B')} ${count('RG') + count('B')}`;
    },
  ),

  'boj-2468': judge(
    (lines) => {
      const [side] = lines.fields({ N: [2, 100] });
      return lines.spaced(side, side, 1, 100);
    },
    (board) =>
      Math.max(...range(101).map((water) => board.regions((height) => height > water).length)),
  ),

  'boj-2146': judge((lines) => {
    const [side] = lines.fields({ N: [2, 100] });
    const board = lines.spaced(side, side, 0, 1);
    demand(regionsOf(board, 1).length >= 2, 'there are fewer than two islands');
    return board;
  }, shortestBridge),

  'boj-1926': judge(
    (lines) => lines.spaced(...lines.fields({ n: [1, 500], m: [1, 500] }), 0, 1),
    (board) => {
      const sizes = sizesOf(board, 1);
      return `${sizes.length}\n${sizes.at(-1) ?? 0}`;
    },
  ),

  'boj-4963': judge(readSeaCharts, (boards) =>
    boards.map((board) => regionsOf(board, 1, EIGHT_WAYS).length).join('\n'),
  ),

  'leetcode-200': judge(
    (lines) => lines.jsonBoard(300, ['0', '1']),
    (board) => regionsOf(board, '1').length,
  ),

  'cses-1192': judge(
    (lines) => lines.packed(...lines.fields({ n: [1, 1000], m: [1, 1000] }), '.#'),
    (board) => regionsOf(board, '.').length,
  ),
};
