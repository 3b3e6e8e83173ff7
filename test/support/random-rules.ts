/** Random moves, each as text for the product and as a function for the oracle. */
import fc from 'fast-check';
import { floorDiv } from './naive.js';

const OPERATIONS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0n ? undefined : floorDiv(a, b)),
  '%': (a, b) => (b === 0n ? undefined : a - floorDiv(a, b) * b),
  '^': (a, b) => (b < 0n ? undefined : a ** b),
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

const x = { text: 'x', run: (value) => value };
const number = (value) => ({ text: `(${value})`, run: () => value });

function join(left, operator, right) {
  const run = (value) => {
    const a = left.run(value);
    if (a === undefined) return undefined;
    if (operator === 'and') return a && right.run(value);
    if (operator === 'or') return a || right.run(value);
    const b = right.run(value);
    return b === undefined ? undefined : OPERATIONS[operator](a, b);
  };
  return { text: `(${left.text} ${operator} ${right.text})`, run };
}

function unary(name, operand, operation) {
  const run = (value) => {
    const inner = operand.run(value);
    return inner === undefined ? undefined : operation(inner);
  };
  return { text: `(${name}(${operand.text}))`, run };
}

const joined = (left, operators, right) =>
  fc.tuple(left, fc.constantFrom(...operators), right).map((parts) => join(...parts));

const small = fc.bigInt(-4n, 7n).map(number);
const large = fc.constantFrom(2n ** 31n, 2n ** 53n + 1n, -(2n ** 26n), 1000003n).map(number);

function anyExpression(depth) {
  if (depth === 0) return fc.oneof({ arbitrary: fc.constant(x), weight: 3 }, small, small, large);
  const inner = anyExpression(depth - 1);
  return fc.oneof(
    inner,
    { arbitrary: joined(inner, ['+', '-', '*', '/', '%'], inner), weight: 5 },
    joined(inner, ['^'], joined(inner, ['%'], fc.constantFrom(3n, -2n).map(number))),
    inner.map((operand) => unary('-', operand, (value) => -value)),
    inner.map((operand) => unary('digits', operand, (v) => BigInt(`${v}`.replace('-', '').length))),
  );
}

export const expressions = anyExpression(3);

const comparisons = joined(anyExpression(1), Object.keys(OPERATIONS).slice(6), anyExpression(1));
export const conditions = fc.oneof(comparisons, joined(comparisons, ['and', 'or'], comparisons));

/** A chain of affine steps and divisions, applied to the distance from `centre`. */
function invertible(centre) {
  const step = fc.tuple(
    fc.constantFrom('+', '-', '+', '-', '*', '/'),
    fc.constantFrom(1n, 2n, 3n, 5n, -1n, -2n, -3n).map(number),
  );
  return fc.array(step, { minLength: 1, maxLength: 3 }).map((steps) => {
    const offset = join(x, '-', number(centre));
    const moved = steps.reduce((left, [operator, right]) => join(left, operator, right), offset);
    return join(moved, '+', number(centre));
  });
}

function wrapped(centre) {
  return expressions.map((any) => join(join(any, '%', number(23n)), '+', number(centre)));
}

function randomMove(expression, costs) {
  return fc
    .tuple(expression, fc.option(conditions, { freq: 2 }), costs)
    .map(([body, guard, cost]) => ({
      text: `${body.text}${guard ? ` if ${guard.text}` : ''} cost ${cost}`,
      run: (value) => (guard === null || guard.run(value) ? body.run(value) : undefined),
      cost,
    }));
}

const CENTRES = [0n, 0n, 50n, 2n ** 31n, -(2n ** 31n), 2n ** 52n - 200n, 2n ** 52n, 2n ** 53n];

export const puzzles = fc
  .record({
    centre: fc.constantFrom(...CENTRES, -(2n ** 53n), 10n ** 30n),
    radius: fc.constantFrom(0n, 3n, 12n, 25n, 25n, 150n),
    invertibleOnly: fc.boolean(),
    costs: fc.constantFrom([1], [1], [0], [0, 1], [0, 1, 2, 5], [1, 10 ** 9]),
  })
  .chain(({ centre, radius, invertibleOnly, costs }) => {
    const expression = invertibleOnly
      ? invertible(centre)
      : fc.oneof(invertible(centre), invertible(centre), wrapped(centre), expressions);
    const end = fc.bigInt(centre - radius, centre + radius);
    const move = randomMove(expression, fc.constantFrom(...costs));
    return fc.record({
      start: end,
      goal: end,
      low: fc.constant(centre - radius),
      high: fc.constant(centre + radius),
      moves: fc.array(move, { minLength: 2, maxLength: 6 }),
    });
  });
