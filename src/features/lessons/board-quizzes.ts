/** The questions that can be asked about a board. */
import type { Budget } from '../../base/index.js';
import {
  cellAfter,
  cellsAround,
  columnOf,
  EIGHT_WAYS,
  FOUR_WAYS,
  gridGraphWithExtra,
  rowOf,
  Wave,
  type Components,
  type ExtraStateGraph,
} from '../../engine/index.js';
import { code, type Text } from '../../view/index.js';
import { boardText, cellLabel, distanceMarks, isWall, waveOn, type LessonBoard } from './board.js';
import type { Quiz, QuizOption } from './quizzes.js';
import type { LESSON_WORDS } from './words/words.js';

export interface BoardScene {
  readonly board: LessonBoard;
  readonly words: (typeof LESSON_WORDS)['en']['board'];
  readonly budget: Budget;
}

/** Undefined if the board does not show the point of the question. Another board is then drawn. */
export type BoardQuizMaker = (scene: BoardScene) => Quiz | undefined;

function wrong(answer: number | readonly string[], why: Text): QuizOption {
  return { label: typeof answer === 'number' ? `${answer}` : answer.join(' '), why };
}

/** The moves between two cells if there were no walls. */
function straightDistance(board: LessonBoard, from: number, to: number): number {
  const down = rowOf(board, to) - rowOf(board, from);
  const right = columnOf(board, to) - columnOf(board, from);
  return Math.abs(down) + Math.abs(right);
}

// Searching a grid.

/** Asks about a cell that has a wall, an edge, a marked cell and a new cell beside it. */
export const cellsAdded: BoardQuizMaker = ({ board, words, budget }) => {
  const wave = waveOn(board, budget).spread(board.starts);
  const order = [...wave.order];
  const parents = wave.parents();
  const name = (cell: number): string => cellLabel(board, cell);
  for (const [place, cell] of order.entries()) {
    const around = cellsAround(board, cell, FOUR_WAYS);
    const added = around.filter((next) => parents[next] === cell).map(name);
    const wall = around.find((next) => isWall(board, next));
    const out = FOUR_WAYS.find((step) => cellAfter(board, cell, step) === undefined);
    if (place < 2 || added.length === 0 || wall === undefined || out === undefined) continue;
    const outside = `(${rowOf(board, cell) + out.down},${columnOf(board, cell) + out.right})`;
    const parent = name(parents[cell]);
    // A cell has its distance once its parent has left the queue.
    const marks = (one: number): number | undefined =>
      wave.has(one) && order.indexOf(parents[one]) < place ? wave.distance[one] : undefined;
    return {
      shown: [boardText(board, marks), words.keyWithDistances],
      prompt: words.whichAdded(code(name(cell))),
      options: [
        { label: added.join(' ') },
        wrong([...added, name(wall)], words.isWall(code(name(wall)))),
        wrong([...added, outside], words.isOutside(code(outside))),
        wrong([...added, parent], words.isMarked(code(parent))),
      ],
    };
  }
  return undefined;
};

/** Asks about a cell that can only be reached by going round a wall. */
export const distanceRoundWalls: BoardQuizMaker = ({ board, words, budget }) => {
  const { order, distance } = waveOn(board, budget).spread(board.starts);
  const straight = (cell: number): number => straightDistance(board, board.starts[0], cell);
  const asked = order.find((cell) => distance[cell] > straight(cell));
  if (asked === undefined) return undefined;
  return {
    shown: [boardText(board, (cell) => (cell === asked ? '?' : undefined)), words.key],
    prompt: words.whichDistance,
    options: [
      { label: `${distance[asked]}` },
      wrong(straight(asked), words.wallInTheWay),
      wrong(distance[asked] + 1, words.startIsZero),
      wrong(distance[asked] + 2, words.shorterWay),
    ],
  };
};

export const cellsOnPath: BoardQuizMaker = ({ board, words, budget }) => {
  const wave = waveOn(board, budget).spread(board.starts);
  if (board.goal === undefined || !wave.has(board.goal)) return undefined;
  const moves = wave.distance[board.goal];
  return {
    shown: [boardText(board, distanceMarks(wave)), words.keyWithDistances],
    prompt: words.howManyCells(code(cellLabel(board, board.goal))),
    options: [
      { label: `${moves + 1}` },
      wrong(moves, words.oneCellMore(moves)),
      wrong(moves + 2, words.oneCellMore(moves)),
    ],
  };
};

// Several sources.

export const firstQueue: BoardQuizMaker = ({ board, words, budget }) => {
  const { starts } = board;
  const neighbour = waveOn(board, budget).spread(starts).order.at(starts.length);
  if (starts.length < 2 || neighbour === undefined) return undefined;
  const sources = starts.map((cell) => cellLabel(board, cell));
  const early = cellLabel(board, neighbour);
  return {
    shown: [boardText(board), words.keyWithSources],
    prompt: words.whichFirst,
    options: [
      { label: sources.join(' ') },
      wrong(sources.slice(0, 1), words.allSources),
      wrong(sources.slice(1), words.allSources),
      wrong([...sources, early], words.notASource(code(early))),
    ],
  };
};

/** Asks about a cell for which a search from the first source alone is wrong. */
export const dayOfCell: BoardQuizMaker = ({ board, words, budget }) => {
  const wave = waveOn(board, budget).spread(board.starts);
  const alone = waveOn(board, budget).spread(board.starts.slice(0, 1));
  const { distance } = wave;
  const asked = wave.order.find(
    (cell) => distance[cell] > 1 && alone.distance[cell] > distance[cell] + 1,
  );
  if (asked === undefined) return undefined;
  const nearest = code(cellLabel(board, wave.pathTo(asked)[0]));
  return {
    shown: [boardText(board, (cell) => (cell === asked ? '?' : undefined)), words.keyWithSources],
    prompt: words.whichDay,
    options: [
      { label: `${distance[asked]}` },
      wrong(alone.distance[asked], words.nearerSource(nearest)),
      wrong(distance[asked] + 1, words.sourcesAreDayZero),
      wrong(distance[asked] - 1, words.oneStepADay(nearest)),
    ],
  };
};

export const lastDay: BoardQuizMaker = ({ board, words, budget }) => {
  const wave = waveOn(board, budget).spread(board.starts);
  const cutOff = [...board.cells.keys()].find((cell) => !isWall(board, cell) && !wave.has(cell));
  const days = wave.farthest;
  const never =
    cutOff === undefined ? undefined : words.neverReached(code(cellLabel(board, cutOff)));
  return {
    shown: [boardText(board, distanceMarks(wave)), words.keyWithDistances],
    prompt: words.howManyDays,
    options: never
      ? [{ label: '-1' }, wrong(days, never), wrong(days + 1, never)]
      : [
          { label: `${days}` },
          wrong(days + 1, words.sourcesAreDayZero),
          wrong(-1, words.allReached),
        ],
  };
};

// Counting regions.

function regionsOf({ board, budget }: BoardScene, steps = FOUR_WAYS): Components {
  return waveOn(board, budget, steps).components((cell) => !isWall(board, cell));
}

/** Asks about a region that touches another at a corner. */
export const regionSize: BoardQuizMaker = (scene) => {
  const { board, words } = scene;
  const regions = regionsOf(scene);
  const [size = 0] = regions.sizes;
  const [withCorners] = regionsOf(scene, EIGHT_WAYS).sizes;
  if (size < 3 || withCorners === size) return undefined;
  return {
    shown: [boardText(board), words.keyWithoutEnds],
    prompt: words.howManyMarked(code(cellLabel(board, regions.members(0)[0]))),
    options: [
      { label: `${size}` },
      wrong(withCorners, words.cornersDoNotJoin),
      wrong(size - 1, words.firstCellCounts),
    ],
  };
};

export const nextSearch: BoardQuizMaker = (scene) => {
  const { board, words } = scene;
  const regions = regionsOf(scene);
  if (regions.count < 3 || regions.sizes[0] < 2) return undefined;
  const first = regions.members(0);
  const [marked, next, later] = [first[1], regions.members(1)[0], regions.members(2)[0]].map(
    (cell) => cellLabel(board, cell),
  );
  return {
    shown: [
      boardText(board, (cell) => (first.includes(cell) ? 'A' : undefined)),
      words.keyWithRegion,
    ],
    prompt: words.whereNext,
    options: [
      { label: next },
      wrong([marked], words.isMarked(code(marked))),
      wrong([later], words.metLater(code(later))),
    ],
  };
};

export const regionCount: BoardQuizMaker = (scene) => {
  const { board, words } = scene;
  const { count } = regionsOf(scene);
  const withCorners = regionsOf(scene, EIGHT_WAYS).count;
  if (withCorners === count) return undefined;
  return {
    shown: [boardText(board), words.keyWithoutEnds],
    prompt: words.howManyRegions,
    options: [
      { label: `${count}` },
      wrong(withCorners, words.cornersDoNotJoin),
      wrong(count + 1, words.onePerSearch),
    ],
  };
};

// Grids with extra state. The extra number is how many walls have been broken.

interface Breaking {
  readonly graph: ExtraStateGraph;
  readonly wave: Wave;
}

function breakingOneWall({ board, budget }: BoardScene): Breaking {
  const graph = gridGraphWithExtra(
    board,
    FOUR_WAYS,
    2,
    (to, broken) => broken + Number(isWall(board, to)),
  );
  const wave = new Wave(graph, budget).spread([graph.stateOf(board.starts[0], 0)]);
  return { graph, wave };
}

/** Asks about a state that has both a wall and an open cell beside it. */
export function stepsAfterBreaking(broken: 0 | 1): BoardQuizMaker {
  return (scene) => {
    const { board, words } = scene;
    const { graph, wave } = breakingOneWall(scene);
    for (const state of wave.order) {
      const cell = graph.cellOf(state);
      const around = cellsAround(board, cell, FOUR_WAYS);
      const walls = around.filter((next) => isWall(board, next));
      const open = around.filter((next) => !isWall(board, next));
      if (graph.extraOf(state) !== broken || isWall(board, cell)) continue;
      if (walls.length === 0 || open.length === 0) continue;
      const states = (cells: number[], extra: number): string[] =>
        cells.map((next) => cellLabel(board, next, extra));
      const walked = states(open, broken);
      return {
        shown: [boardText(board), words.key],
        prompt: words.whichStates(code(cellLabel(board, cell, broken))),
        options:
          broken === 0
            ? [
                { label: [...walked, ...states(walls, 1)].join(' ') },
                wrong(walked, words.mayBreak),
                wrong([...walked, ...states(walls, 0)], words.breakingCounts),
              ]
            : [
                { label: walked.join(' ') },
                wrong([...walked, ...states(walls, 1)], words.onlyOneWall),
                wrong(states(open, 0), words.staysBroken),
              ],
      };
    }
    return undefined;
  };
}

/** Asks about a cell that the search reaches first by breaking a wall, and later without. */
export const secondArrival: BoardQuizMaker = (scene) => {
  const { board, words } = scene;
  const { graph, wave } = breakingOneWall(scene);
  const twin = (state: number): number => graph.stateOf(graph.cellOf(state), 1);
  const late = wave.order.find(
    (state) => wave.has(twin(state)) && wave.distance[twin(state)] < wave.distance[state],
  );
  if (late === undefined || graph.cellOf(late) === board.goal) return undefined;
  const asked = graph.cellOf(late);
  const stateLabel = (broken: number): Text => code(cellLabel(board, asked, broken));
  return {
    shown: [
      boardText(board, (cell) => (cell === asked ? '?' : undefined)),
      words.key,
      words.reachedEarlier(stateLabel(1), wave.distance[twin(late)]),
    ],
    prompt: words.isItQueued(stateLabel(0), wave.distance[late]),
    options: [
      { label: words.yesNewState },
      wrong([words.noCellMarked], words.marksAreForStates),
      wrong([words.noLonger], words.longerButCanBreak),
    ],
  };
};

export const fewestWithBreak: BoardQuizMaker = (scene) => {
  const { board, words, budget } = scene;
  const { starts, goal = 0 } = board;
  const { graph, wave } = breakingOneWall(scene);
  const end = wave.order.find((state) => graph.cellOf(state) === goal);
  if (end === undefined) return undefined;
  const moves = wave.distance[end];
  // A cell that the search has not reached has the distance -1, which is also what a judge expects.
  const unbroken = waveOn(board, budget).spread(starts).distance[goal];
  if (unbroken === moves) return undefined;
  const straight = straightDistance(board, starts[0], goal);
  return {
    shown: [boardText(board), words.key],
    prompt: words.howManyMoves,
    options: [
      { label: `${moves}` },
      wrong(unbroken, words.mayBreak),
      wrong(moves + 1, words.startIsZero),
      ...(straight < moves ? [wrong(straight, words.needsTwoWalls)] : []),
    ],
  };
};
