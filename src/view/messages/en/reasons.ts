import type { MethodName } from '../../../engine/index.js';
import { code, t, type Text } from '../../text.js';

export const reasons = {
  value: t`the value`,
  formula: (formula: string): Text => code(formula),
  countOf: (prime: string): Text => t`the count of ${prime}s among the prime factors`,
  amongFactors: (formula: string): Text => t`${code(formula)} among the prime factors`,

  unchanged: (what: Text, value: string): Text =>
    t`Every move keeps ${what} at ${value}, and the goal has another.`,
  multiple: (what: Text, modulus: string, goal?: string): Text =>
    t`Every move keeps ${what} a multiple of ${modulus}, and ${goal ? t`${goal} is` : 'at the goal it is'} not.`,
  remainder: (what: Text, modulus: string, remainder: string): Text =>
    t`Divided by ${modulus}, ${what} leaves ${remainder} after every move, and at the goal it does not.`,
  direction: (what: Text, rising: boolean): Text =>
    t`No move ${rising ? 'lowers' : 'raises'} ${what}, and at the goal it is ${rising ? 'lower' : 'higher'} than at the start.`,
  bound: (what: Text, rising: boolean, value: string): Text =>
    t`No allowed move takes ${what} ${rising ? 'below' : 'above'} ${value}, and the goal lies there.`,
  remainders: (modulus: string, reached?: string): Text =>
    reached
      ? t`Modulo ${modulus}, the moves reach only ${reached}, and the goal is none of those.`
      : t`Modulo ${modulus}, the moves never reach the goal's remainder.`,
  factorNew: (factor: string, tuple: boolean): Text =>
    t`The goal has the ${tuple ? 'common ' : ''}factor ${factor}, and no move can bring that in.`,
  factorKept: (factor: string, tuple: boolean): Text =>
    t`The start has the ${tuple ? 'common ' : ''}factor ${factor}, which no move takes out, and the goal lacks it.`,
  forced: (backward: boolean): Text =>
    backward
      ? t`Going back from the goal there is hardly any choice of move, and no way back meets the start.`
      : t`From the start there is hardly any choice of move, and no way on meets the goal.`,
  tooDear: (limit: string, costs: boolean): Text =>
    costs ? t`No path costs ${limit} or less.` : t`No path has ${limit} moves or fewer.`,

  method: (name: Text): Text => t`Method: ${name}.`,
  tooDeep: (length: string): Text =>
    t`A plain BFS has to queue every state that is nearer than the goal, which is ${length} moves away.`,
  noEnd: t`A plain BFS can say "unreachable" only after it has seen every state that can be reached.`,
  bothEnds: t`It grows from the start and from the goal until the two meet, so each goes only half as deep.`,
  methods: {
    bfs: [
      t`breadth-first search`,
      t`It is the same search, with each state packed into a few bytes.`,
    ],
    dijkstra: [
      t`Dijkstra's search`,
      t`It always goes on from the cheapest state, with each state packed into a few bytes.`,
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
      t`From one end, nearly every move is the only one possible, and a division counts each run of them, as in Euclid's algorithm.`,
    ],
    dominance: [
      t`keeping only unbeaten states`,
      t`A state that is as good in every part and as near is never worse, so each level shrinks to a few.`,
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
