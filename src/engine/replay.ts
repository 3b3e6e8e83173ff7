/** Follows a path that is known to be legal, to get the states along it. */
import { min, unlessOverflow, type Meter } from '../base/index.js';
import { evaluateAll, type Choice, type End, type State, type Task } from '../rules/index.js';
import { applyPiece, keepsStride, memberOf, piecesOf, stridesInside } from './analysis/index.js';
import { Path, type Lap, type Run } from './search/path.js';

export function stepFrom(
  { rules }: Task,
  state: State,
  { move, values }: Choice,
  meter: Meter,
): State {
  const next = evaluateAll(
    rules.moves[move].result,
    values.length > 0 ? [...state, ...values] : state,
    meter,
  );
  if (next === undefined) throw new Error(`Move ${move} of a found path does not apply`);
  return next;
}

/** Runs shorter than this are simply walked. */
const SHORTEST_TO_JUMP = 8n;

export function strideBetween(from: State, to: State): State {
  return to.map((part, at) => part - from[at]);
}

export function afterStrides(state: State, stride: State, times: bigint): State {
  return state.map((part, at) => part + stride[at] * times);
}

/**
 * The state after a run or a lap. Steps that all add the same amount are taken by one
 * multiplication, however many they are.
 */
export function afterRun(task: Task, state: State, part: Run | Lap, meter: Meter): State {
  if ('lap' in part)
    return afterStrides(
      state,
      strideBetween(state, walked(task, state, part.lap, meter)),
      part.times,
    );
  const { choice, times } = part;
  if (times === 1n) return stepFrom(task, state, choice, meter);
  const member =
    times < SHORTEST_TO_JUMP
      ? undefined
      : memberOf(task.rules.moves[choice.move], choice.values, meter);
  const pieces = (member && unlessOverflow(() => piecesOf(member, meter))) ?? [];
  for (let left = times; left > 0n;) {
    const from = state;
    const next = stepFrom(task, state, choice, meter);
    const stride = strideBetween(from, next);
    const piece = pieces.find((one) => keepsStride(one, stride) && applyPiece(one, from));
    const more = (piece && stridesInside(piece.region, from, stride)?.high) ?? 0n;
    const taken = 1n + BigInt(min<End>(more, left - 1n));
    state = afterStrides(from, stride, taken);
    left -= taken;
  }
  return state;
}

function walked(task: Task, from: State, path: Path, meter: Meter): State {
  let state = from;
  for (const part of path.parts()) state = afterRun(task, state, part, meter);
  return state;
}

/** Yields every state of the path, beginning with the start. */
export function* replay(task: Task, path: Path, meter: Meter): Generator<State> {
  let state = task.start;
  yield state;
  for (const choice of path.steps()) yield (state = stepFrom(task, state, choice, meter));
}

export function endOf(task: Task, path: Path, meter: Meter): State {
  return task.goal ?? walked(task, task.start, path, meter);
}
