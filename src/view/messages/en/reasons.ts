import type { MethodName } from '../../../engine/index.js';
import { code, t, type Text } from '../../text.js';

export const reasons = {
  value: t`the value`,
  formula: (formula: string): Text => code(formula),
  countOf: (prime: string): Text => t`the count of ${prime}s among the prime factors`,
  amongFactors: (formula: string): Text => t`${code(formula)} among the prime factors`,

  // A proof covers the states that can be reached from the start, and no others. So a sentence must
  // not speak of "every move": `x*2-4` lowers 3, but it lowers no value that 5 leads to.
  unchanged: (what: Text, value: string): Text =>
    t`On any path from the start, ${what} stays ${value}, but at the goal it is different.`,
  multiple: (what: Text, modulus: string, goal?: string): Text =>
    t`On any path from the start, ${what} stays a multiple of ${modulus}, but ${goal ? t`${goal} is` : 'at the goal it is'} not.`,
  remainder: (what: Text, modulus: string, remainder: string): Text =>
    t`On any path from the start, ${what} leaves ${remainder} when divided by ${modulus}, but at the goal it does not.`,
  direction: (what: Text, rising: boolean): Text =>
    t`On any path from the start, ${what} never goes ${rising ? 'down' : 'up'}, but at the goal it is ${rising ? 'lower' : 'higher'} than at the start.`,
  bound: (what: Text, rising: boolean, value: string): Text =>
    t`On any path from the start within the range, ${what} never gets ${rising ? 'below' : 'above'} ${value}, but at the goal it is ${rising ? 'lower' : 'higher'}.`,
  remainders: (modulus: string, reached?: string): Text =>
    reached
      ? t`Modulo ${modulus}, a path from the start can reach only ${reached}, and the goal is none of those.`
      : t`Modulo ${modulus}, no path from the start reaches the goal's remainder.`,
  factorNew: (factor: string, tuple: boolean): Text =>
    tuple
      ? t`The goal's parts have the common factor ${factor}, but those of no state that can be reached do.`
      : t`The goal has the factor ${factor}, but apart from 0 no value that can be reached does.`,
  factorKept: (factor: string, tuple: boolean): Text =>
    tuple
      ? t`The parts of every state that can be reached have the common factor ${factor}, but the goal's do not.`
      : t`Every value that can be reached has the factor ${factor}, but the goal does not.`,
  forced: (backward: boolean): Text =>
    backward
      ? t`Going back from the goal in every possible way never leads to the start.`
      : t`Going on from the start in every possible way never leads to the goal.`,
  belowZero: t`Every path to the goal goes below 0.`,
  outOfRange: t`Every path to the goal leaves the range.`,
  tooDear: (limit: string, costs: boolean): Text =>
    costs ? t`No path costs ${limit} or less.` : t`No path has ${limit} moves or fewer.`,

  method: (name: Text): Text => t`Method: ${name}.`,
  tooDeep: (length: string): Text =>
    t`The best path has ${length} moves, and a plain search has to visit every state that is nearer than the goal.`,
  noEnd: t`A plain BFS can say "unreachable" only after it has seen every state that can be reached.`,
  bothEnds: t`It can grow from both the start and the goal until the two meet, which usually takes far fewer states.`,
  methods: {
    bfs: [
      t`breadth-first search`,
      t`It is the same search, with each state packed into one number to save memory.`,
    ],
    dijkstra: [
      t`Dijkstra's search`,
      t`It always goes on from the cheapest state, with each state packed into one number to save memory.`,
    ],
    runs: [
      t`runs, counted by arithmetic`,
      t`A long run of additions is one division. Between two multiplications or divisions a best path adds only a little, so few values need a look.`,
    ],
    powers: [
      t`digit by digit, with a carry`,
      t`Each step size divides the next, so each digit has two choices: pay it, or overpay it and carry one.`,
    ],
    invariant: [
      t`an invariant`,
      t`Something holds at the start and after every move, but not at the goal, so no search is needed.`,
    ],
    forced: [
      t`forced moves`,
      t`Seen from one end, few states offer a choice of move. A division counts how often a move repeats, as in Euclid's algorithm.`,
    ],
    dominance: [
      t`keeping only unbeaten states`,
      t`A state is dropped if another is at least as near and at least as good in every part, so far fewer are left.`,
    ],
    periods: [
      t`laps of a repeating pattern`,
      t`The rules repeat modulo a number, and so do the distances. A small table gives one lap, and a division counts the laps.`,
    ],
    'lower-bound': [
      t`a search with a lower bound (A*)`,
      t`The rules show at least how many moves are left, so a branch that cannot make it in time is dropped at once.`,
    ],
  } satisfies Record<MethodName, [name: Text, idea: Text]>,
};
