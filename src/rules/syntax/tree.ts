/** The syntax tree of the move language. It is plain data, and so can be sent to a worker. */
import type { Comparator, Operator } from '../meaning/arithmetic.js';
import type { BuiltinName } from '../meaning/builtins.js';
import type { SetName } from '../meaning/sets.js';

export type Expression =
  | { readonly kind: 'number'; readonly value: bigint }
  /**
   * `slot` is the variable's index: first the parts of the state, and then the move's `for`
   * variables.
   */
  | { readonly kind: 'variable'; readonly slot: number }
  | { readonly kind: 'negate'; readonly operand: Expression }
  | { readonly kind: 'call'; readonly name: BuiltinName; readonly operands: readonly Expression[] }
  | { readonly kind: 'item'; readonly list: NamedList; readonly index: Expression }
  /**
   * Operators of the same precedence, applied from the left, as in a+b-c. They are a list so that a
   * long sum does not make a deep tree.
   */
  | { readonly kind: 'chain'; readonly first: Expression; readonly links: readonly Link[] };

export interface Link {
  readonly operator: Operator;
  readonly operand: Expression;
}

/** A list that a `given` clause names. */
export interface NamedList {
  readonly name: string;
  readonly values: readonly bigint[];
}

export type ValueSet =
  | { readonly kind: 'range'; readonly low: Expression; readonly high: Expression }
  /** `name` is set if the items are all of a named list. */
  | { readonly kind: 'list'; readonly items: readonly Expression[]; readonly name?: string }
  | { readonly kind: 'computed'; readonly name: SetName; readonly operand: Expression };

export type Condition =
  | {
      readonly kind: 'compare';
      readonly comparators: readonly Comparator[];
      readonly operands: readonly Expression[];
    }
  | { readonly kind: 'member'; readonly operand: Expression; readonly set: ValueSet }
  /** A built-in such as `prime`, which gives 1 or 0. */
  | { readonly kind: 'test'; readonly operand: Expression }
  | { readonly kind: 'not'; readonly inner: Condition }
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Condition[] };

export interface Loop {
  readonly name: string;
  readonly set: ValueSet;
}

export interface Move {
  readonly name?: string;
  /** What a reply calls the move: its name, or else its text as it was typed. */
  readonly label: string;
  /** The result as it was typed, in standard spelling and without spaces. */
  readonly shorthand: string;
  /**
   * The result exactly as it stands in the rules' text, such as `x+U`, before a puzzle's input is
   * put in.
   */
  readonly written: string;
  /** The next state: one expression for each of its parts. */
  readonly result: readonly Expression[];
  readonly loops: readonly Loop[];
  readonly condition?: Condition;
  readonly cost: Expression;
}

export interface Rules {
  /** The names of the state's parts. */
  readonly names: readonly string[];
  /**
   * The moves as they were listed. Of equally good paths, the one that uses earlier moves first
   * wins.
   */
  readonly moves: readonly Move[];
  readonly where?: Condition;
  /** The lists that the moves, `where` and the task's aim may name. */
  readonly lists?: readonly NamedList[];
}

/** One number, or a tuple. */
export type State = readonly bigint[];

export function constant(value: bigint): Expression {
  return { kind: 'number', value };
}

export function variable(slot: number): Expression {
  return { kind: 'variable', slot };
}

export function isSlot(node: Expression, slot: number): boolean {
  return node.kind === 'variable' && node.slot === slot;
}

export function binary(first: Expression, operator: Operator, operand: Expression): Expression {
  return { kind: 'chain', first, links: [{ operator, operand }] };
}

export function comparison(left: Expression, comparator: Comparator, right: Expression): Condition {
  return { kind: 'compare', comparators: [comparator], operands: [left, right] };
}

/** The cost of every move, if all have the same fixed one. */
export function commonCost({ moves }: Rules): bigint | undefined {
  const costs = moves.map(({ cost }) => (cost.kind === 'number' ? cost.value : undefined));
  return costs.every((cost) => cost === costs[0]) ? costs[0] : undefined;
}

/** A lower bound on each move's cost: the cost if it is a constant, and 0 if it is a formula. */
export function leastCosts({ moves }: Rules): bigint[] {
  return moves.map(({ cost }) => (cost.kind === 'number' ? cost.value : 0n));
}

/** Whether a path's cost can differ from its number of moves. */
export function isWeighted(rules: Rules): boolean {
  return commonCost(rules) !== 1n;
}
