export type Operator = '+' | '-' | '*' | '/' | '%' | '^';
export type Comparator = '==' | '!=' | '<' | '<=' | '>' | '>=';

export type Expression =
  | { readonly kind: 'x' }
  | { readonly kind: 'number'; readonly value: bigint }
  | { readonly kind: 'negate' | 'digits'; readonly operand: Expression }
  | Binary;

export interface Binary {
  readonly kind: 'binary';
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

export type Condition =
  | {
      readonly kind: 'compare';
      readonly comparator: Comparator;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: 'and' | 'or'; readonly left: Condition; readonly right: Condition };

/** A value that exists only while a condition holds: the part of a move that is computed. */
export interface Formula {
  readonly expression: Expression;
  readonly condition?: Condition;
}

export interface Move extends Formula {
  readonly name?: string;
  /** The name, or else the move as it was typed. */
  readonly label: string;
  /** The expression as it was typed, in ASCII and without spaces. */
  readonly shorthand: string;
  readonly cost: number;
}

export const X: Expression = { kind: 'x' };

export function constant(value: bigint): Expression {
  return { kind: 'number', value };
}

export function binary(left: Expression, operator: Operator, right: Expression): Expression {
  return { kind: 'binary', operator, left, right };
}
