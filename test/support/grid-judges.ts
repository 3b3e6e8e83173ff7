/** Naive judges for the problems that ask for a way through a grid. */
import { distances, range } from './graph-search.js';
import { KNIGHT_JUMPS, SIDES } from './grid-board.js';
import { demand, judge, theOnly, within } from './maze-input.js';

function withOpenCorners(board, open) {
  demand(board.values[0] === open && board.values[board.last] === open, 'a corner is not open');
  return board;
}

/** The cells on a shortest way between the corners, or -1. */
function cellsBetweenCorners(board, open) {
  const moves = board.walk([0], (value) => value === open).get(board.last);
  return moves === undefined ? -1 : moves + 1;
}

/**
 * The fewest moves between the corners when a special move may be made `allowed` times, or -1.
 * Each count of special moves has its own copy of the board.
 */
function movesWithSpecials(board, allowed, ordinary, special) {
  const size = board.values.length;
  const found = distances([0], (state) => {
    const cell = state % size;
    const used = Math.floor(state / size);
    return [
      ...ordinary(cell).map((other) => used * size + other),
      ...(used < allowed ? special(cell).map((other) => (used + 1) * size + other) : []),
    ];
  });
  const fewest = Math.min(
    ...range(allowed + 1).map((used) => found.get(used * size + board.last) ?? Infinity),
  );
  return fewest === Infinity ? -1 : fewest;
}

/** Lowers each cell's cost from its neighbours' costs until nothing changes. */
function fewestWalls(board) {
  const cost = board.values.map((_, cell) => (cell === 0 ? 0 : Infinity));
  for (let changed = true; changed;) {
    changed = false;
    for (const [cell, value] of board.values.entries()) {
      const offer = Math.min(...board.around(cell).map((other) => cost[other])) + Number(value);
      if (offer < cost[cell]) {
        cost[cell] = offer;
        changed = true;
      }
    }
  }
  return cost[board.last];
}

const LETTERS = { D: [1, 0], L: [0, -1], R: [0, 1], U: [-1, 0] };

function readLabyrinth(lines) {
  const board = lines.packed(...lines.fields({ n: [1, 1000], m: [1, 1000] }), '.#AB');
  return { board, start: theOnly(board, 'A'), goal: theOnly(board, 'B') };
}

/** Of the shortest ways, this prints the first in alphabetical order. */
function solveLabyrinth({ board, start, goal }) {
  const left = board.walk([goal], (value) => value !== '#');
  if (!left.has(start)) return 'NO';
  let way = '';
  for (let cell = start; cell !== goal;) {
    const step = (letter) => board.around(cell, [LETTERS[letter]])[0];
    const letter = Object.keys(LETTERS).find((one) => left.get(step(one)) === left.get(cell) - 1);
    way += letter;
    cell = step(letter);
  }
  return `YES\n${way.length}\n${way}`;
}

/** Whether the output is right, with any shortest way. White space between words is free. */
function acceptsLabyrinth(input, output) {
  const words = output.trim().split(/\s+/);
  const follow = ({ board, start, goal }) => {
    const fewest = board.walk([start], (value) => value !== '#').get(goal);
    if (fewest === undefined) return words.join(' ') === 'NO';
    const [verdict, count, way] = words;
    if (words.length !== 3 || verdict !== 'YES' || count !== `${fewest}`) return false;
    if (way.length !== fewest || !/^[DLRU]+$/.test(way)) return false;
    let cell = start;
    for (const letter of way) {
      cell = board.around(cell, [LETTERS[letter]])[0];
      if (cell === undefined || board.values[cell] === '#') return false;
    }
    return cell === goal;
  };
  return judge(readLabyrinth, follow).solve(input) === 'true';
}

export const PATH_JUDGES = {
  'boj-2178': judge(
    (lines) => {
      const board = lines.packed(...lines.fields({ N: [2, 100], M: [2, 100] }), '01');
      demand(cellsBetweenCorners(withOpenCorners(board, '1'), '1') > 0, 'there is no way through');
      return board;
    },
    (board) => cellsBetweenCorners(board, '1'),
  ),

  'boj-2206': judge(
    (lines) =>
      withOpenCorners(lines.packed(...lines.fields({ N: [1, 1000], M: [1, 1000] }), '01'), '0'),
    (board) => {
      const into = (value) => (cell) =>
        board.around(cell).filter((other) => board.values[other] === value);
      const moves = movesWithSpecials(board, 1, into('0'), into('1'));
      return moves < 0 ? -1 : moves + 1;
    },
  ),

  'boj-1600': judge(
    (lines) => {
      const [jumps] = lines.fields({ K: [0, 30] });
      const [width, height] = lines.fields({ W: [1, 200], H: [1, 200] });
      return { jumps, board: withOpenCorners(lines.spaced(height, width, 0, 1), 0) };
    },
    ({ jumps, board }) => {
      const by = (moves) => (cell) =>
        board.around(cell, moves).filter((other) => board.values[other] === 0);
      return movesWithSpecials(board, jumps, by(SIDES), by(KNIGHT_JUMPS));
    },
  ),

  'boj-1261': judge((lines) => {
    const [width, height] = lines.fields({ M: [1, 100], N: [1, 100] });
    return withOpenCorners(lines.packed(height, width, '01'), '0');
  }, fewestWalls),

  'boj-2589': judge(
    (lines) => {
      const board = lines.packed(...lines.fields({ H: [1, 50], W: [1, 50] }), 'LW');
      demand(board.holding('L').length >= 2, 'there are fewer than two land cells');
      return board;
    },
    (board) => {
      const farthest = (cell) => Math.max(...board.walk([cell], (value) => value === 'L').values());
      return Math.max(...board.holding('L').map(farthest));
    },
  ),

  'boj-14940': judge(
    (lines) => {
      const board = lines.spaced(...lines.fields({ n: [2, 1000], m: [2, 1000] }), 0, 2);
      return { board, goal: theOnly(board, 2) };
    },
    ({ board, goal }) => {
      const found = board.walk([goal], (value) => value !== 0);
      const shown = (cell) => (board.values[cell] === 0 ? 0 : (found.get(cell) ?? -1));
      return range(board.height)
        .map((row) =>
          range(board.width, row * board.width)
            .map(shown)
            .join(' '),
        )
        .join('\n');
    },
  ),

  'programmers-1844': judge(
    (lines) => {
      const board = lines.jsonBoard(100, [0, 1]);
      demand(board.values.length > 1, 'the map is a single cell');
      return withOpenCorners(board, 1);
    },
    (board) => cellsBetweenCorners(board, 1),
  ),

  'leetcode-1926': judge(
    (lines) => {
      const board = lines.jsonBoard(100, ['.', '+']);
      const [row, column] = lines.jsonList('entrance', 2, 2);
      within('the row', row, 0, board.height - 1);
      within('the column', column, 0, board.width - 1);
      const entrance = row * board.width + column;
      demand(board.values[entrance] === '.', 'the entrance is a wall');
      return { board, entrance };
    },
    ({ board, entrance }) => {
      const exits = [...board.walk([entrance], (value) => value === '.')]
        .filter(([cell]) => cell !== entrance && board.isBorder(cell))
        .map(([, moves]) => moves);
      return exits.length > 0 ? Math.min(...exits) : -1;
    },
  ),

  'cses-1193': { ...judge(readLabyrinth, solveLabyrinth), accepts: acceptsLabyrinth },
};
