/**
 * Turns a formula into a JavaScript function on doubles. The code is made from the syntax tree
 * alone: fixed fragments, and numbers printed from their values. No typed text reaches it.
 */
import { compileFunction } from 'node:vm';
import type { Step } from '../search/problem.js';
import { fold } from './evaluate.js';
import { exactUpTo } from './magnitude.js';
import type { Binary, Comparator, Condition, Expression, Formula } from './tree.js';

const INT32_MAX = 2 ** 31 - 1;

const COMPARATORS: Record<Comparator, string> = {
  '==': '===',
  '!=': '!==',
  '<': '<',
  '<=': '<=',
  '>': '>',
  '>=': '>=',
};

/** By multiplication, as `**` is not promised to be exact. The exponent is at most 52. */
function power(base: number, exponent: number): number {
  let result = 1;
  for (let count = 0; count < exponent; count++) result *= base;
  return result;
}

function digits(value: number): number {
  let count = 1;
  for (let next = 10; next <= Math.abs(value); next *= 10) count++;
  return count;
}

/** Writes one statement for each operation, so that any of them can return "does not apply". */
class Writer {
  readonly lines: string[] = [];

  /** Gives the name or literal that holds the node's value. */
  value(node: Expression): string {
    switch (node.kind) {
      case 'x':
        return 'x';
      case 'number':
        return `(${Number(node.value)})`;
      case 'negate':
        return this.store(`0 - ${this.value(node.operand)}`);
      case 'digits':
        return this.store(`digits(${this.value(node.operand)})`);
      case 'binary':
        return this.store(this.operation(node));
    }
  }

  truth(node: Condition): string {
    if (node.kind === 'compare') {
      const [left, right] = [node.left, node.right].map((side) => this.value(fold(side)));
      return this.store(`${left} ${COMPARATORS[node.comparator]} ${right}`);
    }
    const result = this.truth(node.left);
    this.lines.push(node.kind === 'and' ? `if (${result}) {` : `if (!${result}) {`);
    const right = this.truth(node.right);
    this.lines.push(`${result} = ${right}; }`);
    return result;
  }

  private operation({ operator, left, right }: Binary): string {
    const a = this.value(left);
    const b = this.value(right);
    if (operator === '+') return `${a} + ${b}`;
    if (operator === '-') return `${a} - ${b}`;
    if (operator === '*') return `${a} * ${b}`;
    if (right.kind !== 'number' || right.value <= 0n) {
      this.lines.push(`if (${b} ${operator === '^' ? '<' : '==='} 0) return NaN;`);
    }
    if (operator === '^') return `power(${a}, ${b})`;
    // JavaScript's own % takes the wrong sign, and is a slow library call past 32 bits.
    const general =
      operator === '/' ? `Math.floor(${a} / ${b})` : `${a} - Math.floor(${a} / ${b}) * ${b}`;
    if (right.kind !== 'number' || right.value <= 0n || right.value > INT32_MAX) return general;
    // `| 0` marks 32-bit integers, which V8 divides by a constant with one multiplication.
    return `${a} >= 0 && ${a} <= ${INT32_MAX} ? (${a} | 0) ${operator} ${b} | 0 : ${general}`;
  }

  private store(code: string): string {
    const name = `v${this.lines.length}`;
    this.lines.push(`let ${name} = ${code};`);
    return name;
  }
}

export function generateSource(formula: Formula): string {
  const limit = exactUpTo(formula);
  if (limit < 0) return 'return exact;';
  const writer = new Writer();
  // Written so that V8 drops the whole test where it knows x to be a 32-bit integer.
  const notInt32 = limit > INT32_MAX ? '(x | 0) !== x && ' : '';
  writer.lines.push(`if (${notInt32}(x > ${limit} || x < -${limit})) return exact(x);`);
  if (formula.condition) {
    const holds = writer.truth(formula.condition);
    writer.lines.push(`if (!${holds}) return NaN;`);
  }
  const result = writer.value(fold(formula.expression));
  // Adding zero turns -0 into 0.
  return `'use strict'; return (x) => {\n${writer.lines.join('\n')}\nreturn ${result} + 0;\n};`;
}

/** `exact` takes over for a value of x at which doubles might round. */
export function generate(formula: Formula, exact: Step): Step {
  const make = compileFunction(generateSource(formula), ['exact', 'power', 'digits']);
  return (make as (...helpers: unknown[]) => Step)(exact, power, digits);
}
