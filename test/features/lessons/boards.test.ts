/** The right answers of the lessons on boards, worked out again from the board that the page shows. */
import { expect, test } from 'vitest';
import { answer, blocksOf, newLearner, pageAt } from '../../support/lessons.js';
import { SWEEP } from '../../support/sweep.js';

/** A map from `row,column` to what is drawn there, in reading order. */
function boardOf(page) {
  const rows = blocksOf(page).at(-1).split('\n').slice(2);
  return new Map(
    rows.flatMap((line, row) =>
      line
        .slice(3)
        .trim()
        .split(/ +/)
        .map((mark, column) => [`${row},${column}`, mark]),
    ),
  );
}

const cellsWith = (board, marks) => [...board.keys()].filter((cell) => marks.test(board.get(cell)));

function around(board, cell) {
  const [row, column] = cell.split(',').map(Number);
  return [
    `${row + 1},${column}`,
    `${row},${column - 1}`,
    `${row},${column + 1}`,
    `${row - 1},${column}`,
  ].filter((next) => board.has(next));
}

/** The fewest moves to each cell, with up to `breaks` walls entered. */
function distances(board, starts, breaks = 0) {
  const found = new Map();
  let level = starts.map((cell) => `${cell} 0`);
  for (let moves = 0; moves < 40; moves++) {
    const states = [...new Set(level)]
      .map((state) => state.split(' '))
      .filter(([, used]) => used <= breaks);
    for (const [cell] of states) if (!found.has(cell)) found.set(cell, moves);
    level = states.flatMap(([cell, used]) =>
      around(board, cell).map(
        (next) => `${next} ${Number(used) + Number(board.get(next) === '#')}`,
      ),
    );
  }
  return found;
}

/** The first cell of each region. */
function regionStarts(board) {
  const open = cellsWith(board, /[^#]/);
  return open.filter((cell, at) => !distances(board, open.slice(0, at)).has(cell));
}

const named = (cells) => cells.map((cell) => `(${cell})`).join(' ');
const toQuestionMark = (board) =>
  distances(board, cellsWith(board, /S/)).get(cellsWith(board, /\?/)[0]);

function nextStates(board, asked) {
  const open = around(board, asked.slice(0, 3)).filter((cell) => board.get(cell) !== '#');
  const walls = around(board, asked.slice(0, 3)).filter((cell) => board.get(cell) === '#');
  const broken = asked.at(-1);
  return named([
    ...open.map((cell) => `${cell},${broken}`),
    ...(broken === '0' ? walls.map((cell) => `${cell},1`) : []),
  ]);
}

/** For each question, its answer from the board and the cell or state that the question names. */
const ANSWERS = {
  grids: [
    (board, asked) => named(around(board, asked).filter((cell) => /[.G]/.test(board.get(cell)))),
    toQuestionMark,
    (board, asked) => distances(board, ['0,0']).get(asked) + 1,
  ],
  sources: [
    (board) => named(cellsWith(board, /S/)),
    toQuestionMark,
    (board) => {
      const days = distances(board, cellsWith(board, /^0$/));
      return days.size < cellsWith(board, /[^#]/).length ? -1 : Math.max(...days.values());
    },
  ],
  regions: [
    (board, asked) => distances(board, [asked]).size,
    (board) => named([regionStarts(board)[1]]),
    (board) => regionStarts(board).length,
  ],
  'extra-state': [
    nextStates,
    nextStates,
    () => 'Yes, it is a new state',
    (board) => distances(board, ['0,0'], 1).get('3,4'),
  ],
};

test.each(Object.entries(ANSWERS))(
  'the answers of %s agree with a naive search',
  async (name, answers) => {
    const user = await newLearner();
    for (let seed = 0; seed < (SWEEP ? 100 : 5); seed++) {
      for (const [step, rightAnswer] of answers.entries()) {
        const page = await pageAt(user, name, seed, step);
        const asked = /\(([\d,]+)\)/.exec(page.text.split('\n').at(-1))?.[1];
        expect((await answer(user, page)).label, page.text).toBe(
          `${rightAnswer(boardOf(page), asked)}`,
        );
      }
    }
  },
);
