/**
 * Writes expressions and conditions as JavaScript on doubles. The code is made from the syntax
 * tree alone: fixed fragments, and numbers printed from their values.
 */
import { abs, max, min, SAFE, type Meter } from '../../base/index.js';
import {
  around,
  BUILTINS,
  isPoint,
  magnitude,
  negated,
  operateOn,
  point,
  SETS,
  type Builtin,
  type Comparator,
  type Condition,
  type End,
  type Expression,
  type Interval,
  type NamedList,
  type Operator,
  type ValueSet,
} from '../../rules/index.js';
import { listBounds } from '../analysis/index.js';
import { js, type Code } from './code.js';
import { quotient, remainder } from './division.js';
import { fitsInt32, type Term } from './term.js';

const COMPARATORS: Record<Comparator, Code> = {
  '==': js`===`,
  '!=': js`!==`,
  '<': js`<`,
  '<=': js`<=`,
  '>': js`>`,
  '>=': js`>=`,
};

/**
 * Raises to a power by multiplying, because JavaScript's `**` need not be exact. NaN means "ask the
 * evaluator".
 */
function power(base: number, exponent: number): number {
  if (exponent < 0 || exponent > 52) return NaN;
  let result = 1;
  for (let count = 0; count < exponent; count++) result *= base;
  return result;
}

/** Writes one statement for each operation, so that the code can jump out after any of them. */
export class ExpressionWriter {
  lines: Code[] = [];
  variables: Term[] = [];
  /** The statements to run when a value is undefined, and when a double may have been rounded. */
  onUndefined = js``;
  onInexact = js``;
  usedInexact = false;
  /** About how many ticks the lines take. */
  effort = 0;
  /**
   * Whether results are hard for the processor to predict, as a remainder is. See
   * `Inline.scattered`.
   */
  scatters = false;
  /** Functions and tables that the generated code knows as `helper0`, `helper1` and so on. */
  readonly helpers: unknown[] = [];
  private names = 0;

  constructor(protected readonly meter: Meter) {}

  newName(): Code {
    return js`v${this.names++}`;
  }

  helper(value: unknown): Code {
    if (!this.helpers.includes(value)) this.helpers.push(value);
    return js`helper${this.helpers.indexOf(value)}`;
  }

  value(node: Expression): Term {
    this.meter.tick(64);
    switch (node.kind) {
      case 'number':
        if (abs(node.value) > SAFE) return this.store(js`NaN`, point(0n), true);
        return { code: js`${Number(node.value)}`, ...point(node.value) };
      case 'variable':
        return this.variables[node.slot];
      case 'negate': {
        const operand = this.value(node.operand);
        if (isPoint(operand)) return this.value({ kind: 'number', value: -BigInt(operand.low) });
        return this.store(js`0 - ${operand.code}`, negated(operand));
      }
      case 'chain':
        return node.links.reduce(
          (left, link) => this.operation(left, link.operator, this.value(link.operand)),
          this.value(node.first),
        );
      case 'item':
        return this.item(node.list, this.value(node.index));
      case 'call': {
        const builtin = BUILTINS[node.name];
        const operands = node.operands.map((operand) => this.value(operand));
        return builtin.variadic
          ? operands.reduce((a, b) => this.call(builtin, [a, b]))
          : this.call(builtin, operands);
      }
    }
  }

  /**
   * Writes the code that tests a condition, and gives the name of the variable that holds the
   * result.
   */
  truth(node: Condition): Code {
    const result = this.newName();
    const block = js`${result}done`;
    this.lines.push(js`let ${result}; ${block}: {`);
    if (node.kind === 'compare') {
      let left = this.value(node.operands[0]);
      node.comparators.forEach((comparator, at) => {
        if (at > 0) this.lines.push(js`if (!${result}) break ${block};`);
        const right = this.value(node.operands[at + 1]);
        this.lines.push(js`${result} = ${left.code} ${COMPARATORS[comparator]} ${right.code};`);
        left = right;
      });
    } else if (node.kind === 'member') {
      this.lines.push(js`${result} = ${this.membership(this.value(node.operand).code, node.set)};`);
    } else if (node.kind === 'test') {
      this.lines.push(js`${result} = ${this.value(node.operand).code} === 1;`);
    } else if (node.kind === 'not') {
      this.lines.push(js`${result} = !${this.truth(node.inner)};`);
    } else {
      for (const part of node.parts) {
        const decided = node.kind === 'and' ? js`!${result}` : result;
        this.lines.push(js`${result} = ${this.truth(part)}; if (${decided}) break ${block};`);
      }
    }
    this.lines.push(js`}`);
    return result;
  }

  /** Code for the array of a set such as `divisors(x)`, with bounds on its members. */
  protected computed({ name, operand }: ValueSet & { kind: 'computed' }): Term {
    const { code, high } = this.value(operand);
    this.effort += 8;
    return {
      code: js`${this.helper(SETS[name].fast)}(${code}, frame.host)`,
      ...around(1n, max<End>(1n, high)),
    };
  }

  private item(list: NamedList, index: Term): Term {
    this.meter.tick(list.values.length);
    this.scatters = true;
    this.lines.push(
      js`if (${index.code} < 0 || ${index.code} >= ${list.values.length}) ${this.onUndefined}`,
    );
    return this.store(
      js`${this.helper(Float64Array.from(list.values, Number))}[${index.code}]`,
      listBounds(list),
    );
  }

  private membership(value: Code, set: ValueSet): Code {
    if (set.kind === 'computed') return js`${this.computed(set).code}.includes(${value})`;
    if (set.kind === 'range') {
      const low = this.value(set.low);
      const high = this.value(set.high);
      return js`${value} >= ${low.code} && ${value} <= ${high.code}`;
    }
    const items = set.items.map((item) => this.value(item));
    const fixed = new Set(items.filter(isPoint).map(({ low }) => Number(low)));
    const others = items
      .filter((item) => !isPoint(item))
      .map(({ code }) => js`|| ${value} === ${code}`);
    return js`${this.helper(fixed)}.has(${value}) ${others}`;
  }

  private call(builtin: Builtin, operands: Term[]): Term {
    this.effort += builtin.effort;
    this.scatters = true;
    const code = js`${this.helper(builtin.fast)}(${operands.map(({ code }) => js`${code},`)})`;
    return this.store(code, builtin.bounds(...operands), true);
  }

  private operation(left: Term, operator: Operator, right: Term): Term {
    const a = left.code;
    const b = right.code;
    const bounds = operateOn(left, operator, right);
    if (operator === '+') return this.store(js`${a} + ${b}`, bounds);
    if (operator === '-') return this.store(js`${a} - ${b}`, bounds);
    if (operator === '*') return this.store(js`${a} * ${b}`, bounds);
    if (operator === '^') {
      this.effort += 4;
      return this.store(js`${this.helper(power)}(${a}, ${b})`, bounds, true);
    }
    if (right.low <= 0 && right.high >= 0) this.lines.push(js`if (${b} === 0) ${this.onUndefined}`);
    this.scatters ||= operator === '%';
    return this.store(operator === '/' ? quotient(left, right) : remainder(left, right), bounds);
  }

  /**
   * Writes `const v = formula`. If the value might be NaN or too large for a double, it also writes
   * a check for that.
   */
  private store(formula: Code, bounds: Interval, mayBeNaN = false): Term {
    const clamp = (end: End): End => max<End>(-SAFE, min<End>(end, SAFE));
    const term = { code: this.newName(), low: clamp(bounds.low), high: clamp(bounds.high) };
    // `| 0` marks a 32-bit integer. Adding zero turns -0 into 0.
    const typed = (value: Code): Code =>
      fitsInt32(term) ? js`(${value}) | 0` : js`(${value}) + 0`;
    this.effort += 0.25;
    if (!mayBeNaN && magnitude(bounds) <= SAFE) {
      this.lines.push(js`const ${term.code} = ${typed(formula)};`);
      return term;
    }
    const raw = this.newName();
    this.usedInexact = true;
    this.lines.push(js`const ${raw} = ${formula};
      if (!(Math.abs(${raw}) <= ${Number(SAFE)})) ${this.onInexact}
      const ${term.code} = ${typed(raw)};`);
    return term;
  }
}
