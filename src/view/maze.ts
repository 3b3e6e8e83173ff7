/** The reply to /maze. */
import { unlessLimit } from '../base/index.js';
import { UNREACHED } from '../engine/index.js';
import type { Maze, SolvedMaze } from '../problems/index.js';
import { answerStyle, boardLines, phoneWindow } from './diagrams/board-text.js';
import { boardParts, cellName } from './diagrams/diagram-parts.js';
import { pictureParts } from './pictures/canvas.js';
import { diagramsPicture } from './pictures/diagram-picture.js';
import { plain } from './render.js';
import type { Context, Draft, Facts, ListedRun, Part } from './reply.js';
import { bold, code, joined, quote, type Text } from './text.js';

const LONGEST_OPERATIONS = 300;
/** What one cell of the path takes in the JSON, with its copy on the main thread. */
const FACT_BYTES = 300;

function runsOf(moves: readonly string[]): ListedRun[] {
  const runs: { move: string; times: number }[] = [];
  for (const move of moves) {
    const last = runs.at(-1);
    if (last?.move === move) last.times++;
    else runs.push({ move, times: 1 });
  }
  return runs.map(({ move, times }) => ({ move, times: `${times}` }));
}

/** The same fields as /solve has. As there, the lists are left out if the budget has no room. */
function factsOf({ board, steps, ways }: SolvedMaze, { budget }: Context): Facts {
  const lists = unlessLimit(() => {
    budget.spend(FACT_BYTES * steps.length);
    const moves = steps.map(({ name }) => name);
    return { path: board.path.map((cell) => cellName(board, cell)), moves, runs: runsOf(moves) };
  });
  const count = `${steps.length}`;
  return {
    answer: count,
    method: 'bfs',
    steps: steps.length,
    ...lists,
    cost: count,
    ways: ways?.toString(),
  };
}

/** The size that the map was read as, and its options, so that a misreading is plain to see. */
function summary({ grid, moves, breaks }: Maze, { say }: Context): Text {
  return joined([
    say.maze.size(grid.rows, grid.columns),
    ...(moves === 'sides' ? [] : [code(moves)]),
    ...(breaks === 0 ? [] : [code(`break ${breaks}`)]),
  ]);
}

function operationParts(
  { moves }: Maze,
  { steps }: SolvedMaze,
  { say, fileBytes }: Context,
): Part[] {
  // Diagonal steps and jumps have names of several letters, which have to be kept apart.
  const operations = steps.map(({ name }) => name).join(moves === 'sides' ? '' : ', ');
  const line = say.answers.operations(quote(operations, LONGEST_OPERATIONS));
  if (operations.length <= LONGEST_OPERATIONS || operations.length > fileBytes / 2) return [line];
  const file = { name: 'operations.txt', content: `${operations}\n` };
  return [line, say.maze.operationsInFile(file.name), file];
}

/** A map that is too large for a phone is cropped, and comes whole as a file and as a picture. */
function mapParts({ board }: SolvedMaze, context: Context): Part[] {
  const { say, budget, fileBytes, showsPictures } = context;
  const style = answerStyle(board);
  const parts = boardParts(board, style, 'map', context);
  const shown = phoneWindow(board, style);
  const isWhole = shown.rows === board.rows && shown.columns === board.columns;
  const bytes = board.rows * (board.columns + 1);
  if (!isWhole && bytes <= fileBytes / 2) {
    unlessLimit(() => {
      budget.spend(2 * bytes);
      const file = { name: 'maze.txt', content: `${boardLines(board, style).join('\n')}\n` };
      parts.push(say.maze.wholeInFile(file.name), file);
    });
  }
  if (isWhole && showsPictures) return parts;
  return [...parts, ...pictureParts('maze', () => diagramsPicture([board], context), context)];
}

export function mazeDraft(maze: Maze, solved: SolvedMaze, context: Context): Draft {
  const { say, budget, withFacts } = context;
  const { board, steps } = solved;
  budget.beginReply(budget.usedBytes);
  if (board.path.length > 0) {
    const parts = [
      bold(say.maze.solved(steps.length)),
      summary(maze, context),
      ...operationParts(maze, solved, context),
      ...mapParts(solved, context),
    ];
    return { status: 'solved', parts, facts: withFacts ? factsOf(solved, context) : undefined };
  }
  const reached = board.layer.values.reduce(
    (count, distance) => count + Number(distance !== UNREACHED),
    0,
  );
  const reason = say.maze.reason(reached);
  return {
    status: 'unreachable',
    parts: [
      bold(say.maze.unreachable),
      summary(maze, context),
      reason,
      ...mapParts(solved, context),
    ],
    facts: { answer: '-1', method: 'bfs', reason: plain(reason) },
  };
}
