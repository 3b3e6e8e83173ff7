/** The shortest bridge between two islands. All islands grow at once, until they meet. */
import type { Budget } from '../../../base/index.js';
import { cellsAround, cellsWith, FOUR_WAYS, UNREACHED } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { entry, unlimited, type Definition } from '../../wave/definition.js';
import { offBy, solvesAs } from '../../wave/mistakes.js';
import { promise } from '../../wave/promise.js';
import { boardDiagram, lastCell, waveOver, type Board } from '../board.js';
import { spaced } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { allWalls, rings, scattered, type Pattern } from '../patterns.js';
import { regionsOf } from '../regions.js';

const SEA = 0;
const LAND = 1;

/** Two neighbouring cells that were reached from different islands, and the bridge through them. */
interface Meeting {
  readonly length: number;
  cells(): number[];
}

/** `owners` has the island of each land cell. The meetings come in the order of the search. */
function meetings(
  board: Board,
  budget: Budget,
  owners = regionsOf(board, LAND, budget).labels(),
): Meeting[] {
  const wave = waveOver(board, SEA, budget).spread(cellsWith(board, LAND));
  const parents = wave.parents();
  for (const cell of wave.order)
    if (parents[cell] !== UNREACHED) owners[cell] = owners[parents[cell]];
  return [...wave.order].flatMap((cell) =>
    cellsAround(board, cell, FOUR_WAYS)
      .filter((other) => owners[other] !== owners[cell])
      .map((other) => ({
        length: wave.distance[cell] + wave.distance[other],
        cells: () => [...wave.pathTo(cell), ...wave.pathTo(other).reverse()],
      })),
  );
}

function shortest(all: readonly Meeting[]): Meeting {
  return all.reduce((best, next) => (next.length < best.length ? next : best));
}

function bridgeDiagram(board: Board, budget: Budget): Diagram {
  return boardDiagram(board, () => false, {
    layer: { meaning: 'region', values: regionsOf(board, LAND, budget).labels() },
    path: shortest(meetings(board, budget)).cells(),
  });
}

/** Every land cell passes for an island of its own. */
function bridgeToAnyLand(board: Board, budget: Budget): number {
  const owners = Int32Array.from(board.cells.keys());
  return shortest(meetings(board, budget, owners).filter(({ length }) => length > 0)).length;
}

const twoShores: Pattern = (row, column, { rows }) => Math.abs(row + column - rows) > rows / 3;

export const bridge = entry(
  {
    ...baekjoon(2146, '다리 만들기', [2, 192]),
    topic: 'spreading',
    example: '4 / 1 1 0 0 / 1 0 0 0 / 0 0 0 1 / 0 0 1 1',
  },
  (): Definition<Board> => ({
    solve: (board, budget) => shortest(meetings(board, budget)).length,
    diagrams: (board, budget) => [bridgeDiagram(board, budget)],
    inputs: boardInputs({
      format: headerAndRows({
        header: 'N',
        sides: ['N', 'N'],
        bounds: [2, 100],
        cells: spaced([0, 1]),
      }),
      open: LAND,
      wall: SEA,
      plain: SEA,
      percentsOpen: [1, 2, 4, 8, 12, 20],
      pieces: [[LAND, [2, 2]]],
      promises: [
        (board): void => promise('twoIslands', regionsOf(board, LAND, unlimited()).count > 1),
      ],
      longestSide: { small: 6, any: 18 },
      large: [
        {
          size: [100, 100],
          pattern: allWalls,
          shows: 'long',
          finish(board): void {
            board.cells.fill(SEA);
            board.cells[0] = board.cells[lastCell(board)] = LAND;
          },
        },
        { size: [100, 100], pattern: twoShores },
        { size: [30, 30], pattern: rings },
        { size: [100, 100], pattern: scattered(1) },
      ],
    }),
    mistakes: [
      solvesAs('firstMeetingTaken', (board, budget) => meetings(board, budget)[0].length),
      solvesAs('bridgeToSameIsland', bridgeToAnyLand),
      offBy('shoreCounted', 1),
    ],
  }),
);
