import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withSpace } from '../../src/engine/space.js';
import { js } from '../../src/rules/compile/code.js';
import { invert } from '../../src/rules/compile/inverses.js';
import { MoveWriter } from '../../src/rules/compile/moves.js';
import { readSolveLine } from '../../src/rules/line/solve-line.js';
import { land } from '../../src/rules/meaning/moves.js';
import { isPrime } from '../../src/rules/meaning/number-theory.js';
import { parseRules } from '../../src/rules/syntax/parse.js';
import { printMove } from '../../src/rules/syntax/print.js';
import { ample } from '../support/budgets.js';
import { conditions, expressions } from '../support/random-expressions.js';
import { run } from '../support/run-command.js';
import { runs } from '../support/sweep.js';

const apply = (text, x) => land(parseRules(text).rules.moves[0], [x], ample())?.state[0];

test.each([
  ['x/2', -7n, -4n],
  ['x%-3', 7n, -2n],
  ['-x^2', 3n, -9n],
  ['2^x^2', 3n, 512n],
  ['x^(10^100+1)', -1n, -1n],
  ['digits(x)', -100n, 3n],
  ['1/x', 0n, undefined],
  ['2^x', -1n, undefined],
  ['5 if x==0 or 1/x>9', 0n, 5n],
  ['5 if 1/x>9 or x==0', 0n, undefined],
  ['swap(x, 0, 3)', -12n, -2010n],
  ['setdigit(x, 1, 0)', 12n, 2n],
  ['digit(x, 10^50)', 12n, 0n],
  ['xor(x, 2^100)', -1n, -(2n ** 100n) - 1n],
  ['x cost 3-x', 4n, undefined],
])('%s at %s is %s', (text, x, result) => expect(apply(text, x)).toBe(result));

test('the evaluator, the generated code and the printed form all agree with the oracle', () => {
  const nearPowers = fc
    .tuple(fc.integer({ min: 0, max: 50 }), fc.bigInt(-3n, 3n), fc.constantFrom(1n, -1n))
    .map(([bits, offset, sign]) => sign * (2n ** BigInt(bits) + offset));
  fc.assert(
    fc.property(expressions(['x'], 3), conditions(['x']), nearPowers, (body, guard, x) => {
      const text = `${body.text} if ${guard.text}`;
      const expected = guard.run({ x }) ? body.run({ x }) : undefined;
      const most = 4n * (x < 0n ? -x : x) + 99n;
      const task = readSolveLine(`${x} ${x} using ${text} in ${x < 0n ? -most : 0n}..${most}`);
      expect(apply(text, x)).toBe(expected);
      expect(apply(printMove(task.rules.moves[0], ['x']), x)).toBe(expected);
      const generated = withSpace(task, ample(), ({ forward, start, packing }) => {
        let result;
        forward.expand(start, (to) => void ([result] = packing.unpack(to)));
        return result;
      });
      expect(generated).toBe(
        expected >= task.ranges[0][0] && expected <= most ? expected : undefined,
      );
    }),
    runs(1500),
  );
});

test('dividing a large value by a constant is exact on both sides of a multiple', () => {
  const TOP = 2n ** 40n - 1n;
  const sizes = [fc.bigInt(0n, TOP), fc.bigInt(1n, 1000n), fc.bigInt(2n, 2n ** 31n - 1n)];
  fc.assert(
    fc.property(...sizes, fc.bigInt(-1n, 1n), (x, factor, divisor, miss) => {
      const offset = 2n * divisor - ((x * factor) % divisor) + miss;
      const [text, value] = [`(x*${factor}+${offset})`, x * factor + offset];
      const task = readSolveLine(
        `${x} 0 using ${text}%${divisor}, ${text}/${divisor} in 0..${TOP}`,
      );
      const results = [];
      withSpace(task, ample(), ({ forward, start }) =>
        forward.expand(start, (to) => void results.push(BigInt(to))),
      );
      expect(results).toEqual([value % divisor, value / divisor].filter((one) => one <= TOP));
    }),
    runs(300),
  );
});

test('nothing that was typed reaches the generated code', () => {
  const shape = { layout: [{ base: 0n, bits: 20, shift: 0 }], whole: true };
  const source = (text) =>
    new MoveWriter(shape, ample()).expansion(parseRules(text).rules)(() => js``).text;
  expect(source('process.exit: 0007 × N+evil for evil in [1_0, 2]')).toBe(
    source('7*x+k for k in [10, 2]'),
  );
});

test.each([
  ['x+x, (3x+1)/2, x/2/-3*5+1, 10^3-x', true],
  ...['x-x', 'x*x', 'x%7', 'x/2+x', 'x/2+x/3', '100/x', '+k for k in 1..2'].map((text) => [
    text,
    false,
  ]),
])('%s can be inverted: %s', (text, invertible) => {
  expect(invert(parseRules(text).rules, ample()) !== undefined).toBe(invertible);
});

test('prime is exact, or the search gives up', () => {
  const strongLiars = [
    3_215_031_751n,
    3_825_123_056_546_413_051n,
    318_665_857_834_031_151_167_461n,
  ];
  expect([2n ** 61n - 1n, 10n ** 9n + 7n, ...strongLiars].map((n) => isPrime(n, ample()))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(run('solve 2^127-2 until prime(x) using +1').text).toContain('too large to prove prime');
});

const EXAMPLES = [
  ['(s=1, c=0) until s==18 using Copy: (s, s), Paste: (s+c, c), Delete: (s-1, c)', 8],
  ['(1, 1) (3, 5) using (x, x+y), (x+y, y)', 3],
  [
    '(a=0, b=0) (3, 2) using (3, b), (a, 7), (0, b), (a, 0), (max(a+b-7, 0), min(a+b, 7)), (min(a+b, 3), max(a+b-3, 0))',
    9,
  ],
  ['1033 8179 using setdigit(x, i, d) for i in 0..3 for d in 0..9 in 1000..9999 where prime(x)', 6],
  ['27 0 using x-digit(x, i) for i in 0..digits(x)-1', 5],
  ['42 until digits(x)==13 using x*digit(x, i) for i in 0..digits(x)-1', 12],
  ['7 0 using x-k*k for k in 1..sqrt(x)', 4],
  ['2 12 using x+k for k in [2, 4, 12], xor(x, k) for k in [2, 4, 12]', 2],
  ['0 20 using +3, +7 where x not in [6, 14]', 4],
  ['10 1 using x-1 cost x, x/2 if even cost 3', 13],
];

test.each(EXAMPLES)('%s costs %i in /solve, /explain and /check', (line, cost) => {
  const { answer, within, path, moves } = run(`solve ${line}`);
  expect([answer, within]).toEqual([`${cost}`, undefined]);
  expect(run(`explain ${line}`, 'ko').path).toEqual(path);
  for (const typed of [answer, path.join(' -> '), moves.join(', ')])
    expect(run(`check ${line} = ${typed}`).verdict, typed).toBe('accepted');
  expect(run(`check ${line} = ${cost + 1}`, 'ko').verdict).toBe('rejected');
});
