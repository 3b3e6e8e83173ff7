/** One player's way through a challenge. */
import type { Meter } from '../../base/index.js';
import type { Question } from '../../problems/index.js';
import {
  choiceOf,
  follow,
  withoutWalls,
  type Choice,
  type State,
  type Successor,
  type Task,
} from '../../rules/index.js';

export const LONGEST_BOARD = 500;

export interface PlayerBoard {
  /** Each is a move's number and then the values of its `for` variables, with spaces between. */
  readonly moves: readonly string[];
  readonly hints: number;
  readonly failures: number;
  /** How many of the failures were a wrong count, given without a path. */
  readonly guesses: number;
}

export const NEW_BOARD: PlayerBoard = { moves: [], hints: 0, failures: 0, guesses: 0 };

export function nameOfChoice({ move, values }: Choice): string {
  return [move, ...values].join(' ');
}

/**
 * The task as the player meets it. A range that only bounds our search does not bind them, but
 * where values may not be negative, that still holds.
 */
export function asPlayed({ task, walled }: Question): Task {
  return walled ? task : withoutWalls(task, task.open && task.ranges[0][0] === 0n ? 0n : undefined);
}

/** The state that the moves have led to. */
export function positionOf({ task }: Question, played: readonly Successor[]): State {
  return played.at(-1)?.state ?? task.start;
}

/** Plays the board's moves again by the rules, as far as they are legal. */
export function replayBoard(question: Question, { moves }: PlayerBoard, meter: Meter): Successor[] {
  const played: Successor[] = [];
  for (const name of moves) {
    const [move, ...values] = name.split(' ');
    const choice = choiceOf(Number(move), values.map(BigInt));
    const next =
      choice.move < question.task.rules.moves.length &&
      follow(asPlayed(question), positionOf(question, played), choice, meter);
    if (!next || next.barred) break;
    played.push(next);
  }
  return played;
}

export function costOf(played: readonly Successor[]): bigint {
  return played.reduce((sum, { cost }) => sum + cost, 0n);
}
