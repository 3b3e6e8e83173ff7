/** Random expressions and conditions, each as text for the product and as a function for the oracle. */
import fc from 'fast-check';
import { floorDiv } from './naive.js';

const size = (a) => (a < 0n ? -a : a);
const digitsOf = (a) => [...`${size(a)}`.padStart(30, '0')].reverse();
const fromDigits = (like, digits) => BigInt(digits.toReversed().join('')) * (like < 0n ? -1n : 1n);
const euclid = (a, b) => (b === 0n ? a : euclid(b, a % b));

function root(a) {
  let low = 0n;
  let high = a + 1n;
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    [low, high] = middle * middle <= a ? [middle, high] : [low, middle];
  }
  return low;
}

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

/** The digits in a base, the lowest first. */
const inBase = (a, base) =>
  size(a) < base ? [size(a)] : [size(a) % base, ...inBase(size(a) / base, base)];
const based =
  (work) =>
  (a, base = 10n) =>
    base < 2n ? undefined : work(inBase(a, base), base, a);
const signed = (like, text) => BigInt(text) * (like < 0n ? -1n : 1n);
const factorial = (a) => (a < 2n ? 1n : a * factorial(a - 1n));

const FUNCTIONS = {
  bits: (a) => BigInt(inBase(a, 2n).length),
  popcount: (a) => inBase(a, 2n).reduce((all, bit) => all + bit),
  factorial: (a) => (a < 0n ? undefined : factorial(a)),
  lcm: (a, b) => (a * b === 0n ? 0n : size(a * b) / euclid(size(a), size(b))),
  concat: (a, b) => (b < 0n ? undefined : signed(a, `${size(a)}${b}`)),
  replace: (a, old, by) =>
    old < 0n || by < 0n
      ? undefined
      : signed(a, `${size(a)}`.replace(new RegExp(`${old}`, 'g'), `${by}`)),
  '-': (a) => -a,
  abs: size,
  digits: based((all) => BigInt(all.length)),
  sqrt: (a) => (a < 0n ? undefined : root(a)),
  reverse: based((all, base, a) =>
    signed(
      a,
      all.reduce((sum, digit) => sum * base + digit),
    ),
  ),
  digitsum: based((all) => all.reduce((sum, digit) => sum + digit)),
  min: (...all) => all.reduce((a, b) => (a < b ? a : b)),
  max: (...all) => all.reduce((a, b) => (a > b ? a : b)),
  gcd: (a, b) => euclid(size(a), size(b)),
  xor: (a, b) => a ^ b,
  bitand: (a, b) => a & b,
  bitor: (a, b) => a | b,
  digit: (a, i, base) => (i < 0n ? undefined : based((all) => all[i] ?? 0n)(a, base)),
  setdigit: (a, i, d) =>
    i < 0n || d < 0n || d > 9n ? undefined : fromDigits(a, digitsOf(a).with(Number(i), `${d}`)),
  swap: (a, i, j) =>
    i < 0n || j < 0n
      ? undefined
      : fromDigits(a, digitsOf(a).with(Number(i), digitsOf(a)[j]).with(Number(j), digitsOf(a)[i])),
  even: (a) => a % 2n === 0n,
  odd: (a) => a % 2n !== 0n,
  prime: (a) =>
    a > 1n && Array.from({ length: Number(a) - 2 }).every((_, at) => a % BigInt(at + 2) !== 0n),
  not: (a) => !a,
};

export const name = (text) => ({ text, run: (scope) => scope[text] });
export const number = (value) => ({ text: `(${value})`, run: () => value });

function strict(text, operands, operation) {
  const run = (scope) => {
    const values = operands.map((operand) => operand.run(scope));
    return values.includes(undefined) ? undefined : operation(...values);
  };
  return { text: `(${text})`, run };
}

export function combined(left, operator, right) {
  const text = `${left.text} ${operator} ${right.text}`;
  if (OPERATIONS[operator]) return strict(text, [left, right], OPERATIONS[operator]);
  const run = (scope) =>
    left.run(scope) === (operator === 'and') ? right.run(scope) : left.run(scope);
  return { text: `(${text})`, run };
}

const call = (which, ...operands) =>
  strict(`${which}(${operands.map(({ text }) => text).join(', ')})`, operands, FUNCTIONS[which]);
const called = (names, ...operands) =>
  fc.tuple(fc.constantFrom(...names), ...operands).map((parts) => call(...parts));
export const joined = (left, operators, right) =>
  fc.tuple(left, fc.constantFrom(...operators), right).map((parts) => combined(...parts));

export const small = fc.bigInt(-4n, 7n).map(number);
const large = fc.constantFrom(2n ** 31n, 2n ** 53n + 1n, -(2n ** 26n), 1000003n).map(number);

export function expressions(names, depth) {
  const variable = fc.constantFrom(...names).map(name);
  if (depth === 0) return fc.oneof({ arbitrary: variable, weight: 3 }, small, small, large);
  const inner = expressions(names, depth - 1);
  const place = fc.oneof(small, joined(inner, ['%'], fc.constant(number(18n))));
  return fc.oneof(
    inner,
    { arbitrary: joined(inner, ['+', '-', '*', '/', '%'], inner), weight: 5 },
    joined(inner, ['^'], joined(inner, ['%'], fc.constantFrom(3n, -2n).map(number))),
    called(['-', 'abs', 'digits', 'sqrt', 'reverse', 'digitsum'], inner),
    called(['min', 'max', 'gcd', 'xor', 'bitand', 'bitor'], inner, inner),
    fc.oneof(
      called(['digit'], inner, place),
      called(['setdigit', 'swap'], inner, place, place),
      called(['min'], inner, inner, inner),
    ),
    fc.oneof(
      called(['bits', 'popcount'], inner),
      called(['factorial'], place),
      called(['lcm', 'concat'], inner, inner),
      called(['digits', 'digitsum', 'reverse'], inner, place),
      called(['digit', 'replace'], inner, place, place),
    ),
  );
}

export function conditions(names) {
  const side = expressions(names, 1);
  const chain = fc.tuple(side, side, side).map(([a, b, c]) => ({
    text: `(${a.text} < ${b.text} <= ${c.text})`,
    run: combined(combined(a, '<', b), 'and', combined(b, '<=', c)).run,
  }));
  const member = fc
    .tuple(side, side, side, fc.boolean())
    .map(([v, a, b, listed]) =>
      listed
        ? strict(
            `${v.text} not in [${a.text}, ${b.text}]`,
            [v, a, b],
            (value, ...items) => !items.includes(value),
          )
        : strict(
            `${v.text} in ${a.text}..${b.text}`,
            [v, a, b],
            (value, low, high) => low <= value && value <= high,
          ),
    );
  const simple = fc.oneof(
    { arbitrary: joined(side, Object.keys(OPERATIONS).slice(6), side), weight: 3 },
    chain,
    member,
    called(['even', 'odd', 'prime'], joined(side, ['%'], fc.constant(number(50n)))),
  );
  return fc.oneof(simple, simple, joined(simple, ['and', 'or'], simple), called(['not'], simple));
}
