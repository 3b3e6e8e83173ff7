import type { Condition, Expression, Move } from './tree.js';

const TIGHTNESS = { '+': 1, '-': 1, '*': 2, '/': 2, '%': 2, sign: 3, '^': 4 };

function bracket(text: string, needed: boolean): string {
  return needed ? `(${text})` : text;
}

/** Writes 10^k for a long power of ten, and the digits of anything else. */
export function printNumber(value: bigint): string {
  return value.toString().replace(/^(-?)1(0{7,})$/, (_all, sign: string, zeros: string) => {
    return `${sign}10^${zeros.length}`;
  });
}

/** Brackets go around whatever binds more loosely than `context` demands. */
function printExpression(node: Expression, context = 0): string {
  switch (node.kind) {
    case 'x':
      return 'x';
    case 'number': {
      const text = printNumber(node.value);
      return bracket(text, text.includes('^') && context > TIGHTNESS['^']);
    }
    case 'digits':
      return `digits(${printExpression(node.operand)})`;
    case 'negate':
      return bracket(`-${printExpression(node.operand, TIGHTNESS.sign)}`, context > 1);
    case 'binary': {
      const own = TIGHTNESS[node.operator];
      const [left, right] = node.operator === '^' ? [own + 1, own] : [own, own + 1];
      const text =
        printExpression(node.left, left) + node.operator + printExpression(node.right, right);
      return bracket(text, context > own);
    }
  }
}

function printCondition(node: Condition, insideAnd = false): string {
  if (node.kind === 'compare') {
    return printExpression(node.left) + node.comparator + printExpression(node.right);
  }
  const sides = [node.left, node.right].map((side) => printCondition(side, node.kind === 'and'));
  return bracket(sides.join(` ${node.kind} `), insideAnd && node.kind === 'or');
}

/** The move as it was understood, without its name. */
export function printMove({ expression, condition, cost }: Move): string {
  const guard = condition === undefined ? '' : ` if ${printCondition(condition)}`;
  const text = printExpression(expression);
  // Bare, a negative constant would be read as a subtraction from x.
  return bracket(text, /^-[^x]*$/.test(text)) + guard + (cost === 1 ? '' : ` cost ${cost}`);
}
