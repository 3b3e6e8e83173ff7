/** Naive judges for the grids that change with time. Each plays its rules out turn by turn. */
import { distances, groups, range } from './graph-search.js';
import { demand, judge, theOnly, within } from './maze-input.js';

/** The days until no cell is `fresh`, when each `ripe` cell turns its neighbours, or -1. */
function daysToRipen(board, fresh, ripe, neighbours = (cell) => board.around(cell)) {
  const { values } = board;
  for (let days = 0; ; days++) {
    const waiting = board.holding(fresh);
    if (waiting.length === 0) return days;
    const turning = waiting.filter((cell) =>
      neighbours(cell).some((near) => values[near] === ripe),
    );
    if (turning.length === 0) return -1;
    for (const cell of turning) values[cell] = ripe;
  }
}

function readTomatoes(lines, height, width) {
  const board = lines.spaced(height, width, -1, 1);
  demand(
    board.values.some((value) => value !== -1),
    'there is no tomato',
  );
  return board;
}

/**
 * The minutes until the walker, who flees a spreading danger, has escaped, or undefined.
 * `places` holds every cell in which the walker could be at that minute.
 */
function minutesToEscape({ board, start }, danger, escapesFrom) {
  const { values } = board;
  values[start] = '.';
  let places = [start];
  const visited = new Set(places);
  for (let minutes = 1; places.length > 0; minutes++) {
    if (places.some(escapesFrom)) return minutes;
    for (const cell of board.holding(danger).flatMap((source) => board.around(source))) {
      if (values[cell] === '.') values[cell] = danger;
    }
    places = [...new Set(places.flatMap((cell) => board.around(cell)))].filter(
      (cell) => values[cell] === '.' && !visited.has(cell),
    );
    for (const cell of places) visited.add(cell);
  }
  return undefined;
}

function sharkSteps({ board, start }) {
  const { values } = board;
  values[start] = 0;
  let shark = start;
  let size = 2;
  let meals = 0;
  for (let steps = 0; ;) {
    // Cells are numbered row by row, so the lower number wins a tie.
    const [meal] = [...board.walk([shark], (fish) => fish <= size)]
      .filter(([cell]) => values[cell] > 0 && values[cell] < size)
      .sort(([cellA, stepsA], [cellB, stepsB]) => stepsA - stepsB || cellA - cellB);
    if (!meal) return steps;
    shark = meal[0];
    steps += meal[1];
    values[shark] = 0;
    if (++meals === size) {
      size++;
      meals = 0;
    }
  }
}

function mostCleanCells(board) {
  const empty = board.holding(0);
  const viruses = board.holding(2);
  const open = range(board.values.length).map((cell) =>
    board.around(cell).filter((other) => board.values[other] === 0),
  );
  let most = 0;
  for (const a of empty) {
    for (const b of empty.filter((cell) => cell > a)) {
      for (const c of empty.filter((cell) => cell > b)) {
        const infected = distances(viruses, (cell) =>
          open[cell].filter((other) => other !== a && other !== b && other !== c),
        );
        most = Math.max(most, empty.length - 3 - (infected.size - viruses.length));
      }
    }
  }
  return most;
}

const MOST_DAYS = 2000;

/** The days on which people move. It stops counting one day past the promised most. */
function daysOfMoving({ board, least, most }) {
  const values = [...board.values];
  const cells = range(values.length);
  const linked = (cell) =>
    board.around(cell).filter((other) => {
      const gap = Math.abs(values[cell] - values[other]);
      return gap >= least && gap <= most;
    });
  let days = 0;
  for (; days <= MOST_DAYS; days++) {
    const unions = groups(cells, linked).filter((union) => union.length > 1);
    if (unions.length === 0) break;
    for (const union of unions) {
      const total = union.reduce((sum, cell) => sum + values[cell], 0);
      for (const cell of union) values[cell] = Math.floor(total / union.length);
    }
  }
  return days;
}

function withEmptyBorder(board) {
  const filled = board.where((value) => value !== 0);
  demand(!filled.some((cell) => board.isBorder(cell)), 'a border cell is not 0');
  return board;
}

const piecesOf = (board) => board.regions((value) => value > 0).length;

function yearsToSplit(board) {
  for (let years = 1; ; years++) {
    const before = board.values;
    board.values = before.map((height, cell) =>
      Math.max(0, height - board.around(cell).filter((near) => before[near] === 0).length),
    );
    const pieces = piecesOf(board);
    if (pieces === 0) return 0;
    if (pieces >= 2) return years;
  }
}

/** How many cells of cheese melt in each hour. */
function meltedByHour(board, sidesNeeded) {
  const counts = [];
  while (board.values.includes(1)) {
    const outside = board.walk([0], (value) => value === 0);
    const melting = board
      .holding(1)
      .filter(
        (cell) => board.around(cell).filter((near) => outside.has(near)).length >= sidesNeeded,
      );
    for (const cell of melting) board.values[cell] = 0;
    counts.push(melting.length);
  }
  return counts;
}

export const SIMULATION_JUDGES = {
  'boj-7576': judge(
    (lines) => {
      const [width, height] = lines.fields({ M: [2, 1000], N: [2, 1000] });
      return readTomatoes(lines, height, width);
    },
    (board) => daysToRipen(board, 0, 1),
  ),

  'boj-7569': judge(
    (lines) => {
      const [width, height, layers] = lines.fields({ M: [2, 100], N: [2, 100], H: [1, 100] });
      return { board: readTomatoes(lines, height * layers, width), area: width * height };
    },
    ({ board, area }) => {
      // The board holds the layers one after another, so a step within it must keep its layer.
      const layerOf = (cell) => Math.floor(cell / area);
      return daysToRipen(board, 0, 1, (cell) => [
        ...board.around(cell).filter((other) => layerOf(other) === layerOf(cell)),
        ...[cell - area, cell + area].filter((other) => other >= 0 && other <= board.last),
      ]);
    },
  ),

  'leetcode-994': judge(
    (lines) => lines.jsonBoard(10, [0, 1, 2]),
    (board) => daysToRipen(board, 1, 2),
  ),

  'boj-4179': judge(
    (lines) => {
      const board = lines.packed(...lines.fields({ R: [1, 1000], C: [1, 1000] }), '#.JF');
      return { board, start: theOnly(board, 'J') };
    },
    (maze) => minutesToEscape(maze, 'F', (cell) => maze.board.isBorder(cell)) ?? 'IMPOSSIBLE',
  ),

  'boj-3055': judge(
    (lines) => {
      const board = lines.packed(...lines.fields({ R: [1, 50], C: [1, 50] }), '.*XSD');
      return { board, start: theOnly(board, 'S'), den: theOnly(board, 'D') };
    },
    (maze) =>
      minutesToEscape(maze, '*', (cell) => maze.board.around(cell).includes(maze.den)) ?? 'KAKTUS',
  ),

  'boj-16236': judge((lines) => {
    const [side] = lines.fields({ N: [2, 20] });
    const board = lines.spaced(side, side, 0, 9);
    demand(!board.values.includes(7) && !board.values.includes(8), 'a fish is larger than 6');
    return { board, start: theOnly(board, 9) };
  }, sharkSteps),

  'boj-14502': judge((lines) => {
    const board = lines.spaced(...lines.fields({ N: [3, 8], M: [3, 8] }), 0, 2);
    within('the number of viruses', board.holding(2).length, 2, 10);
    demand(board.holding(0).length >= 3, 'fewer than three cells are empty');
    return board;
  }, mostCleanCells),

  'boj-16234': judge(
    (lines) => {
      const [side, least, most] = lines.fields({ N: [1, 50], L: [1, 100], R: [1, 100] });
      demand(least <= most, 'L is larger than R');
      const days = daysOfMoving({ board: lines.spaced(side, side, 0, 100), least, most });
      demand(days <= MOST_DAYS, `people move for more than ${MOST_DAYS} days`);
      return days;
    },
    (days) => days,
  ),

  'boj-2573': judge((lines) => {
    const board = lines.spaced(...lines.fields({ N: [3, 300], M: [3, 300] }), 0, 10);
    within('the number of ice cells', board.where((height) => height > 0).length, 1, 10_000);
    demand(piecesOf(board) === 1, 'the ice is not one piece');
    return withEmptyBorder(board);
  }, yearsToSplit),

  'boj-2638': judge(
    (lines) => withEmptyBorder(lines.spaced(...lines.fields({ N: [5, 100], M: [5, 100] }), 0, 1)),
    (board) => meltedByHour(board, 2).length,
  ),

  'boj-2636': judge(
    (lines) => {
      const board = lines.spaced(...lines.fields({ R: [3, 100], C: [3, 100] }), 0, 1);
      demand(piecesOf(board) === 1, 'the cheese is not one piece');
      return withEmptyBorder(board);
    },
    (board) => {
      const counts = meltedByHour(board, 1);
      return `${counts.length}\n${counts.at(-1)}`;
    },
  ),
};
