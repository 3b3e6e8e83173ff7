/** One player's way through a challenge. */
import type { Meter } from '../../base/index.js';
import type { Choice } from '../../engine/index.js';
import type { Question } from '../../puzzles/index.js';
import {
  choiceIn,
  forEachChoice,
  inRange,
  isAllowed,
  land,
  type State,
} from '../../rules/index.js';

export const LONGEST_BOARD = 500;

export interface Board {
  /** Each is a move's number and then the values of its `for` variables, with spaces between. */
  readonly moves: readonly string[];
  readonly hints: number;
  readonly failures: number;
}

export const NEW_BOARD: Board = { moves: [], hints: 0, failures: 0 };

export interface Option {
  readonly choice: Choice;
  readonly state: State;
  readonly cost: bigint;
}

export function nameOfChoice({ move, values }: Choice): string {
  return [move, ...values].join(' ');
}

function optionFor(
  { task, walled }: Question,
  move: number,
  scope: readonly bigint[],
  meter: Meter,
): Option | undefined {
  const landing = land(task.rules.moves[move], scope, meter);
  // An open range has no ceiling, but it has its floor.
  const fits =
    landing &&
    (walled
      ? inRange(task, landing.state)
      : !task.open || landing.state.every((part, at) => part >= 0n || task.ranges[at][0] < 0n));
  if (!fits || !isAllowed(task.rules, landing.state, meter)) return undefined;
  return { choice: choiceIn(task.rules, move, scope), ...landing };
}

/** The legal moves from a state, in the order of the rules. */
export function optionsFrom(question: Question, state: State, meter: Meter): Option[] {
  const options: Option[] = [];
  forEachChoice(question.task.rules, state, meter, (move, scope) => {
    const option = optionFor(question, move, scope, meter);
    if (option) options.push(option);
  });
  return options;
}

/** The state that the moves have led to. */
export function positionOf({ task }: Question, played: readonly Option[]): State {
  return played.at(-1)?.state ?? task.start;
}

/** Plays the board's moves again by the rules, as far as they are legal. */
export function replayBoard(question: Question, { moves }: Board, meter: Meter): Option[] {
  const played: Option[] = [];
  for (const name of moves) {
    const [move, ...values] = name.split(' ');
    const scope = [...positionOf(question, played), ...values.map(BigInt)];
    const option =
      Number(move) < question.task.rules.moves.length
        ? optionFor(question, Number(move), scope, meter)
        : undefined;
    if (option === undefined) break;
    played.push(option);
  }
  return played;
}

export function costOf(played: readonly Option[]): bigint {
  return played.reduce((sum, { cost }) => sum + cost, 0n);
}
