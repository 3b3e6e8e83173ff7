import fc from 'fast-check';
import { expect, test } from 'vitest';

import { withSpace } from '../../src/engine/space.js';
import { js } from '../../src/engine/compile/code.js';
import { invert } from '../../src/engine/compile/inverses.js';
import { MoveWriter } from '../../src/engine/compile/moves.js';
import { readSolveLine, writeSolveLine } from '../../src/rules/line/solve-line.js';
import { land } from '../../src/rules/meaning/moves.js';
import { isPrime } from '../../src/rules/meaning/number-theory.js';
import { SETS } from '../../src/rules/meaning/sets.js';
import { parseRules } from '../../src/rules/syntax/parse.js';
import { printMove } from '../../src/rules/syntax/print.js';
import { ample } from '../support/budgets.js';
import { conditions, expressions } from '../support/random-expressions.js';
import { run } from '../support/run-command.js';
import { runs, scaled } from '../support/sweep.js';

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
  ['bits(x)', 0n, 1n],
  ['replace(x, 11, 2)', -1110n, -210n],
  ['reverse(x, 2)', 6n, 3n],
  ['digits(x, 1)', 6n, undefined],
  ['a[x]+len(a) given a=[5 -7]', 1n, -5n],
  ['a[x] given a=[5, 7]', 2n, undefined],
  ['a[x] given a=[5, 7]', -1n, undefined],
  ['1 if x in a given n=2, a=[n+1]', 3n, 1n],
  ['1 if 7 in factors(x)', 14n, 1n],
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
    runs(scaled(1500)),
  );
});

test('dividing a large value by a constant is exact on both sides of a multiple', () => {
  const TOP = 2n ** 40n - 1n;
  const sizes = [fc.bigInt(0n, TOP), fc.bigInt(1n, 1000n), fc.bigInt(2n, 2n ** 31n - 1n)];
  fc.assert(
    fc.property(...sizes, fc.bigInt(-1n, 1n), (x, factor, divisor, miss) => {
      const offset = 2n * divisor - ((x * factor) % divisor) + miss;
      const text = `(x*${factor}+${offset})`;
      const value = x * factor + offset;
      const task = readSolveLine(
        `${x} 0 using ${text}%${divisor}, ${text}/${divisor} in 0..${TOP}`,
      );
      const results = [];
      withSpace(task, ample(), ({ forward, start }) =>
        forward.expand(start, (to) => void results.push(BigInt(to))),
      );
      expect(results).toEqual([value % divisor, value / divisor].filter((one) => one <= TOP));
    }),
    runs(scaled(300)),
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
  ['(s=0, c=0) maximize s using (s+1, c), (s, s) cost 2, (s+c, c) at most 7', 9],
  ['27 maximize x using x/2 if even, 3x+1 if odd and x>1', 9232],
  ['0 minimise abs(x-50) using min(x+30, 3600), max(x-45, 0) in 0..3600', 5],
  ['5 minimize x using x-2 at most 3 moves in -9..9', -1],
  ['0 4 using x+k for k in 1..a[x] given a=[2,3,1,1,4]', 2],
  ['0 len(a)-1 using x+a[x], x-a[x] given a=[2 3 1 1 4], n=3 in 0..len(a) at most n', 3],
  ['0 until x==n using x+k for k in a where x not in b given a=[3, 7], b=[6, 14], n=20', 4],
  ['360 1 using x/p for p in factors(x)', 6],
  ['1000000007*998244353 1 using x/p for p in factors(x)', 2],
  ['4 24 using x+d for d in divisors(x) if 1<d<x', 5],
  ['3 26 using factorial(x) if x<20, sqrt(x)', 3],
  ['11 0 using x-2^(bits(x)-1) if x>0', 3],
  ['(bits=0, len=0) (2, 1) using (bits+1, len), (bits, len+bits(bits))', 3],
  ['(a=0, b=0, c=0, d=0, e=0) (1, 1, 1, 1, 1) using (1-a, 1-b, c, d, e), (a, b, 1-c, 1-d, 1-e)', 2],
];

test.each(EXAMPLES)('%s costs %i in /solve, /explain and /check', (line, cost) => {
  const { answer, within, path, moves } = run(`solve ${line}`);
  expect([answer, within]).toEqual([`${cost}`, undefined]);
  expect(run(`explain ${line}`, 'ko').path).toEqual(path);
  expect(run(`solve ${writeSolveLine(readSolveLine(line))}`).path).toEqual(path);
  for (const typed of [answer, path.join(' -> '), moves.join(', ')])
    expect(run(`check ${line} = ${typed}`).verdict, typed).toBe('accepted');
  expect(run(`check ${line} = ${cost + 1}`, 'ko').verdict).toBe('rejected');
});

test('divisors and factors agree with trial division, on doubles and on BigInts', () => {
  fc.assert(
    fc.property(fc.integer({ min: -3, max: 60_000 }), (a) => {
      const divisors = Array.from({ length: a }, (_, at) => at + 1).filter((one) => a % one === 0);
      const factors = divisors.filter(
        (one) => divisors.filter((other) => one % other === 0).length === 2,
      );
      for (const [name, expected] of Object.entries({ divisors, factors })) {
        expect(SETS[name].fast(a, ample())).toEqual(expected);
        expect(SETS[name].exact(BigInt(a), ample()).map(Number)).toEqual(expected);
      }
    }),
    runs(scaled(200)),
  );
});

test('two lines that differ only in a list do not share their compiled code', () => {
  const answers = ['1, 1, 1', '3, 1, 1'].map(
    (list) => run(`solve 0 3 using x+a[x] given a=[${list}]`).answer,
  );
  expect(answers).toEqual(['3', '1']);
});

test.each([
  ['solve 1 10 using +1, *2 at most 3', 'unreachable', 'No path has 3 moves or fewer'],
  ['solve 5 1000 using x*x, +1 cost 2 at most 6', 'unreachable', 'No path costs 6 or less'],
  ['solve 1 maximize x using x*x+1, +1', 'limit', 'The best value so far'],
  ['solve 0 maximize 1/x using *2', 'unreachable', 'has no value'],
  ['check 0 4 using +1, +2 at most 3 = +1, +1, +1, +1', 'solved', 'goes past `at most 3`'],
  ['map 0 maximize x using +1 in 0..9', 'error', '`maximize` has no meaning'],
  ['map 0 using +1 in 0..9 at most 3', 'error', '`at most` has no meaning'],
  ['learn 0 minimize x using +1', 'error', '`minimize` has no meaning'],
  ['challenge 0 4 using +1 at most 9', 'error', '`at most` has no meaning'],
  [
    'solve 3 10^18 using *2, +6',
    'unreachable',
    'the value stays a multiple of 3, but 10^18 is not',
  ],
  ['solve 10 until x<=0 using -3', 'unreachable', 'To allow negative values'],
  ['atob 5 3', 'unreachable', 'the value never goes down'],
  ['atob 4 42', 'unreachable', 'Going back from the goal'],
  ['fourops 7 9', 'unreachable', 'The goal has the factor 3'],
  ['solve 12 1 using *2, /6 if x%6==0', 'unreachable', '`count(2)-count(3)`'],
  ['explain 10^18 1 using -1, x-x%k for k in 2..3', 'solved', 'A small table gives one lap'],
])('/%s is %s, and says why', (line, status, words) => {
  expect(run(line)).toMatchObject({ status, text: expect.stringContaining(words) });
  expect(run(line, 'ko').status).toBe(status);
});

test('a path of laps is listed in JSON, and adds up to its answer', () => {
  const { laps, answer, runs: listed } = run('solve 10^18 1 using -1, x-x%k for k in 2..3');
  const steps = ({ runs: own, times }) =>
    BigInt(times) * own.reduce((all, one) => all + BigInt(one.times), 0n);
  expect([`${laps.map(steps).reduce((a, b) => a + b)}`, listed]).toEqual([answer, undefined]);
});
