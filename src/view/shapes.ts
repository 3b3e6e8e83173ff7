/**
 * Draws the states of some puzzles in ASCII as what they are, such as a chessboard or sliding
 * tiles.
 */
import { max, min, UNMETERED } from '../base/index.js';
import { replay, type Path } from '../engine/index.js';
import { printState, type State, type Task } from '../rules/index.js';
import type { Part } from './reply.js';

const JUG_COLUMNS = 10n;
const WIDEST_BOARD = 12n;

function tileRows([tiles]: State): string[] {
  return `${tiles}`.padStart(9, '0').replace('0', '_').match(/.{3}/g) ?? [];
}

/** A state on one line. */
export function stateText({ look }: Pick<Task, 'look'>, state: State): string {
  if (look?.shape === 'wheels') return `${state[0]}`.padStart(4, '0');
  if (look?.shape === 'tiles') return tileRows(state).join('/');
  return printState(state);
}

/** The same without spaces, for a list or a picture of many states. */
export function tightStateText(task: Pick<Task, 'look'>, state: State): string {
  return stateText(task, state).replaceAll(' ', '');
}

function jugs(sizes: readonly bigint[], state: State): string[] {
  return sizes.map((size, at) => {
    const filled = Number((state[at] * JUG_COLUMNS + size - 1n) / size);
    return `${'ABC'[at]} [${'#'.repeat(filled).padEnd(Number(JUG_COLUMNS), '.')}] ${state[at]}/${size}`;
  });
}

/**
 * A chessboard with the knight's earlier squares numbered by step. A large one is cropped around
 * the knight.
 */
function board(size: bigint, states: readonly State[], goal: State | undefined): string[] {
  const here = states[states.length - 1];
  const width = min(size, WIDEST_BOARD);
  const [top, left] = here.map((at) => max(0n, min(at - width / 2n, size - width)));
  const marks = new Map(states.map((state, step) => [state.join(), `${step % 10}`]));
  if (goal) marks.set(goal.join(), '*');
  marks.set(here.join(), 'N');
  const span = Array.from({ length: Number(width) }, (_, at) => BigInt(at));
  return span.map((row) => {
    const squares = span.map((column) => marks.get(`${top + row},${left + column}`) ?? '.');
    return `${`${top + row}`.padStart(`${top + width - 1n}`.length)} | ${squares.join(' ')}`;
  });
}

/**
 * Draws the last of `states`, which are a path from the start. Empty if the puzzle has no drawing.
 */
function figureOf({ look, goal }: Task, states: readonly State[]): string[] {
  const here = states[states.length - 1];
  switch (look?.shape) {
    case undefined:
      return [];
    case 'wheels':
      return [stateText({ look }, here).replace(/\d/g, '[$&]')];
    case 'tiles':
      return tileRows(here).map((row) => [...row].join(' '));
    case 'jugs':
      return jugs(look.sizes ?? [], here);
    case 'board':
      return board(look.sizes?.[0] ?? 0n, states, goal);
  }
}

export function figureParts(task: Task, states: readonly State[]): Part[] {
  const lines = figureOf(task, states);
  return lines.length > 0 ? [{ lines, file: 'shape.txt', layout: 'figure' }] : [];
}

const GRIDS_IN_A_ROW = 4;
const MOST_DRAWN_STEPS = 40n;

/**
 * Draws a whole path, for the puzzles where the trace's one line for each state is hard to picture.
 */
export function shapeParts(task: Task, path: Path): Part[] {
  const shape = task.look?.shape;
  if (shape === undefined || shape === 'wheels' || path.length > MOST_DRAWN_STEPS) return [];
  const states = [...replay(task, path, UNMETERED)];
  const lines = shape === 'tiles' ? [] : figureOf(task, states);
  for (let at = 0; shape === 'tiles' && at < states.length; at += GRIDS_IN_A_ROW) {
    const grids = states.slice(at, at + GRIDS_IN_A_ROW).map((state) => figureOf(task, [state]));
    if (at > 0) lines.push('');
    lines.push(
      ...[0, 1, 2].map((row) => grids.map((grid) => grid[row]).join(row === 1 ? ' > ' : '   ')),
    );
  }
  return [{ lines, file: 'shape.txt', layout: 'figure' }];
}
