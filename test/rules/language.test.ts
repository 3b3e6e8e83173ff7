import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSolveLine } from '../../src/input/solve-line.js';
import { apply } from '../../src/rules/evaluate.js';
import { generateSource } from '../../src/rules/generate.js';
import { invert } from '../../src/rules/invert.js';
import { parseMoves } from '../../src/rules/parse.js';
import { printMove } from '../../src/rules/print.js';
import { rulesOf } from '../../src/rules/rules.js';
import { attempt, UserError } from '../../src/user-error.js';
import { conditions, expressions } from '../support/random-rules.js';

const movesOf = (text) => parseMoves(readSolveLine(`1 2 using ${text}`).moves);
const mistake = (line) => attempt(() => readSolveLine(line)).mistake;

describe('reading moves', () => {
  test.each([
    ['-1', 'x-1'],
    ['-x', '-x'],
    ['*2+1', 'x*2+1'],
    ['^2', 'x^2'],
    ['/2 if x%2==0', 'x/2 if x%2==0'],
    ['-1+x', '-1+x'],
    ['×2', 'x*2'],
    ['X ÷ 3 − 1', 'x/3-1'],
    ['x//2', 'x/2'],
    ['x**2', 'x^2'],
    ['x²', 'x^2'],
    ['2x^2', '2*x^2'],
    ['3(x+1)', '3*(x+1)'],
    ['(x^2)^3', '(x^2)^3'],
    ['x+1,000', 'x+1000'],
    ['+1,000', 'x+1000'],
    ['x+1e3', 'x+1000'],
    ['7', '7'],
    ['x if x>1 && (x<5 || x=9)', 'x if x>1 and (x<5 or x==9)'],
    ['Up: +1 COST 10^9', 'x+1 cost 1000000000'],
  ])('%s means %s', (typed, meaning) => {
    expect(movesOf(typed).map(printMove)).toEqual([meaning]);
  });

  test('a label is the name, or else the text', () => {
    const labels = movesOf('Mul: x*2, -1, 두 배: 2x, x/3 if x%3==0, in: +5').map((m) => m.label);
    expect(labels).toEqual(['Mul', '-1', '두 배', 'x/3 if x%3==0', 'in']);
  });

  test.each([
    ['x/2', -7n, -4n],
    ['x/-2', 7n, -4n],
    ['x%3', -7n, 2n],
    ['x%-3', 7n, -2n],
    ['-x^2', 3n, -9n],
    ['2^x^2', 3n, 512n],
    ['x^0', 0n, 1n],
    ['x^(10^100+1)', -1n, -1n],
    ['digits(x)', -100n, 3n],
    ['digits(x)', 0n, 1n],
    ['1/x', 0n, undefined],
    ['2^x', -1n, undefined],
    ['5 if x==0 or 1/x>9', 0n, 5n],
    ['5 if 1/x>9 or x==0', 0n, undefined],
    ['x^1000', 10n, 10n ** 1000n],
  ])('%s at %s is %s', (text, x, result) => expect(apply(movesOf(text)[0], x)).toBe(result));

  test.each([
    ['5 17 using -1', 0n, 10n ** 6n],
    ['10^18 1 using -1', 0n, 10n ** 19n],
    ['-5 200000 using -1', -2000000n, 2000000n],
    ['5 17 using -1 in -3 .. 10^5 + 1', -3n, 100001n],
  ])('the range of "%s" is %s..%s', (line, low, high) => {
    expect(readSolveLine(line)).toMatchObject({ low, high });
  });
});

describe('refusing', () => {
  const brackets = (count) => `1 2 using ${'('.repeat(count)}x${')'.repeat(count)}`;
  const many = (count) => `1 2 using ${Array(count).fill('+1').join(',')}`;
  const long = (length) => '1 2 using x+'.padEnd(length, '0');

  test.each([
    [brackets(32), brackets(33), 'too-deep'],
    [many(16), many(17), 'too-many-moves'],
    [long(1000), long(1001), 'too-long'],
    ['10^100 -10^100 using +1', '10^100+1 1 using +1', 'out-of-range'],
    ['1 2 using x+10^1000', '1 2 using x+(10^1000+1)', 'too-large'],
    ['1 2 using x+1e1000', '1 2 using x+2e1000', 'too-large'],
    ['1 2 using +1 cost 1000000000', '1 2 using +1 cost 1000000001', 'syntax'],
    ['1 2 using +1 in 1..2', '1 3 using +1 in 1..2', 'out-of-range'],
    ['1 1 using +1 in 1..1', '1 1 using +1 in 2..1', 'bad-range'],
  ])('both sides of bound %#', (within, beyond, code) => {
    expect(mistake(within)).toBeUndefined();
    expect(mistake(beyond).code).toBe(code);
  });

  test.each([
    ['x+', 2, 'value'],
    ['process.exit()', 0, 'value'],
    ['(x+1', 4, 'closing-bracket'],
    ['x2', 1, 'operator'],
    ['x if x', 6, 'comparison'],
    ['(x<1)+1', 5, 'arithmetic'],
    ['+1, @everyone: x', 4, 'name'],
    ['+1 cost -1', 8, 'cost'],
    ['digits x', 7, 'opening-bracket'],
  ])('%s fails at column %i', (moves, at, expected) => {
    expect(mistake(`1 2 using ${moves}`)).toMatchObject({ code: 'syntax', at, expected });
  });

  test('random text gives a task or a user error, and nothing else', () => {
    const pieces = [...'x0129+-*/%^(),:<>=!. ', ...'if cost in .. and or digits( e 9^9'.split(' ')];
    const ruleLike = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));
    const text = fc.oneof(ruleLike, ruleLike, fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(fc.oneof(fc.constant('1 2'), text), text, (ends, moves) => {
        const result = attempt(() => readSolveLine(`${ends} using ${moves}`));
        if (result instanceof UserError) return;
        expect(rulesOf(result.moves).machinery('double').steps[0]).toBeTypeOf('function');
      }),
      { numRuns: 20_000 },
    );
  });
});

describe('compiling', () => {
  const nearPowers = fc
    .tuple(fc.integer({ min: 0, max: 51 }), fc.bigInt(-3n, 3n), fc.constantFrom(1n, -1n))
    .map(([bits, offset, sign]) => sign * (2n ** BigInt(bits) + offset));

  test('the evaluator, the generated code and the printed form all agree with the oracle', () => {
    fc.assert(
      fc.property(expressions, conditions, nearPowers, (body, guard, x) => {
        const rules = rulesOf(`${body.text} if ${guard.text}`);
        const expected = guard.run(x) ? body.run(x) : undefined;
        expect(apply(rules.moves[0], x)).toBe(expected);
        expect(rules.machinery('double').steps[0](Number(x))).toBe(Number(expected));
        expect(apply(parseMoves(printMove(rules.moves[0]))[0], x)).toBe(expected);
      }),
      { numRuns: 3000 },
    );
  });

  test('nothing that was typed reaches the generated code', () => {
    const source = (text) => generateSource(parseMoves(text)[0]);
    expect(source('process.exit: 0007 × X if x ≥ 1_0')).toBe(source('7*x if x>=10'));
  });

  test.each([
    ['x+x', true],
    ['(3x+1)/2', true],
    ['x/2/-3*5+1', true],
    ['10^3-x', true],
    ['x-x', false],
    ['x*x', false],
    ['x%7', false],
    ['x/2+x', false],
    ['x/2+x/3', false],
    ['100/x', false],
  ])('%s can be inverted: %s', (text, invertible) => {
    expect(invert(parseMoves(text)[0].expression) !== undefined).toBe(invertible);
  });
});
