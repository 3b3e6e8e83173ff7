/** How the time and memory of /maze grow with the map. Part of `npm run bench`. */
import assert from 'node:assert/strict';
import { maze } from '../commands/maze.js';
import { Budget } from '../src/base/budget.js';
import { collectGarbage } from '../src/base/garbage.js';
import { fit, MESSAGES } from '../src/view/index.js';
import { figure, percentile, printTable } from './report.js';

const LIMITS = { timeMs: 600_000, memoryBytes: 256 * 2 ** 20 };
const ROUNDS = 7;
/** The second has ten times the cells of the first. */
const SIDES = [317, 1001];

/** Whether a cell is a wall. In both maps the search has to reach nearly every open cell. */
const MAPS = {
  'scattered walls': (row, column) => row % 2 === 1 && (row * 7 + column * 3) % 5 < 2,
  'one winding corridor': (row, column, side) =>
    row % 2 === 1 && column !== (row % 4 === 1 ? side - 1 : 0),
};

function mapText(isWall, side) {
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (isWall(row, column, side) ? '#' : '.')).join(''),
  );
  return `S${rows.join('\n').slice(1, -1)}G`;
}

/** Reading, searching and writing the reply with its files. Memory is all that this adds to the heap and to arrays. */
function measure(text) {
  const held = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  collectGarbage();
  const before = held();
  const budget = new Budget(LIMITS);
  const context = { locale: 'en', say: MESSAGES.en, budget, fileBytes: 10 * 2 ** 20 };
  const began = performance.now();
  const reply = fit(maze.run(maze.parse(text), context), 'en');
  const ms = performance.now() - began;
  assert.equal(reply.status, 'solved');
  return { ms, mebibytes: (held() - before) / 2 ** 20 };
}

export function measureMazes() {
  const rows = Object.entries(MAPS).map(([name, isWall]) => {
    const texts = SIDES.map((side) => mapText(isWall, side));
    const rounds = Array.from({ length: ROUNDS }, () => texts.map(measure));
    const columns = ['ms', 'mebibytes'].flatMap((key) => {
      const [small, large] = SIDES.map((_, at) =>
        percentile(
          rounds.map((round) => round[at][key]),
          0.5,
        ),
      );
      return [figure(small), figure(large), `${figure(large / small)}×`];
    });
    return [name, ...columns];
  });
  const sizes = (unit) => [...SIDES.map((side) => `${side}² ${unit}`), 'Growth'];
  printTable(['/maze', ...sizes('ms'), ...sizes('MiB')], rows);
}
