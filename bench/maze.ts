/** How the time and memory of /maze grow with the map. Part of `npm run bench`. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { maze } from '../commands/maze.js';
import { Budget } from '../src/base/budget.js';
import { fit, MESSAGES } from '../src/view/index.js';
import { fromRoot, NUMHOP } from '../test/support/process.js';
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

/** The milliseconds for reading, searching and writing the reply with its files. */
function timeOf(text) {
  const budget = new Budget(LIMITS);
  const context = { locale: 'en', say: MESSAGES.en, budget, fileBytes: 10 * 2 ** 20 };
  const began = performance.now();
  assert.equal(fit(maze.run(maze.parse(text), context), 'en').status, 'solved');
  return performance.now() - began;
}

/** The peak resident MiB of a whole `numhop maze`. */
function peakOf(input) {
  const args = ['--require', fromRoot('test/support/peak-memory.cjs'), NUMHOP, 'maze'];
  const env = { SOLVE_TIMEOUT_MS: '100000' };
  const { status, stderr } = spawnSync(process.execPath, args, { input, env, maxBuffer: 2 ** 26 });
  assert.equal(status, 0);
  return Number(stderr);
}

function growth([small, large]) {
  return [figure(small), figure(large), `${figure(large / small)}×`];
}

/** Memory is what a map adds to the peak of the command on a map of two cells. */
export function measureMazes() {
  const idle = peakOf('SG');
  const rows = Object.entries(MAPS).map(([name, isWall]) => {
    const texts = SIDES.map((side) => mapText(isWall, side));
    const rounds = Array.from({ length: ROUNDS }, () => texts.map(timeOf));
    const medians = SIDES.map((_, at) =>
      percentile(
        rounds.map((round) => round[at]),
        0.5,
      ),
    );
    return [name, ...growth(medians), ...growth(texts.map((text) => peakOf(text) - idle))];
  });
  const sizes = (unit) => [...SIDES.map((side) => `${side}² ${unit}`), 'Growth'];
  printTable(['/maze', ...sizes('ms'), ...sizes('MiB')], rows);
}
