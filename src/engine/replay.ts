/** The states along a path that is known to be legal. */
import type { Meter } from '../base/index.js';
import { evaluateAll, shiftOf, type Choice, type State, type Task } from '../rules/index.js';
import type { Path, Run } from './search/path.js';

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

/** A run of shifts is one multiplication, however long it is. */
export function afterRun(task: Task, state: State, { choice, times }: Run, meter: Meter): State {
  const shift = times > 1n ? shiftOf(task.rules.moves[choice.move], meter) : undefined;
  if (shift) return state.map((part, at) => part + shift[at] * times);
  for (let done = 0n; done < times; done++) state = stepFrom(task, state, choice, meter);
  return state;
}

/** From the start on. */
export function* replay(task: Task, path: Path, meter: Meter): Generator<State> {
  let state = task.start;
  yield state;
  for (const choice of path.steps()) yield (state = stepFrom(task, state, choice, meter));
}

export function endOf(task: Task, path: Path, meter: Meter): State {
  if (task.goal) return task.goal;
  let state = task.start;
  for (const run of path.runs()) state = afterRun(task, state, run, meter);
  return state;
}
