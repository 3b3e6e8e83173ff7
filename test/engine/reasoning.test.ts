/** Each method that reasons, on rules of its kind and of nearly its kind, against the plain search. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { ENGINE_LINES } from '../../bench/lines.js';
import { UNMETERED } from '../../src/base/budget.js';
import { limited } from '../../src/engine/amend.js';
import { BY_DOMINANCE } from '../../src/engine/methods/dominance/method.js';
import { BY_FORCED_MOVES } from '../../src/engine/methods/forced.js';
import { BY_INVARIANTS } from '../../src/engine/methods/invariants/method.js';
import { BY_LOWER_BOUND } from '../../src/engine/methods/lower-bound/method.js';
import { BY_PERIODS } from '../../src/engine/methods/periods/method.js';
import { BY_COUNTERS } from '../../src/engine/methods/runs/counters.js';
import { byArithmetic } from '../../src/engine/methods/runs/method.js';
import { recognise } from '../../src/engine/methods/runs/recognise.js';
import { BY_SEPARATE_PARTS } from '../../src/engine/methods/runs/separate-parts.js';
import { BY_SEVERAL_GOALS } from '../../src/engine/methods/runs/several-goals.js';
import { BY_THRESHOLD } from '../../src/engine/methods/runs/threshold.js';
import { BY_WIDE_FAMILY } from '../../src/engine/methods/runs/wide-family.js';
import { searchFor } from '../../src/engine/methods/search.js';
import { BY_SHORT_PATHS } from '../../src/engine/methods/short-paths.js';
import { asTyped, normalForm } from '../../src/engine/normal-form.js';
import { solve } from '../../src/engine/planner.js';
import { endOf, replay } from '../../src/engine/replay.js';
import { readSolveLine } from '../../src/rules/line/solve-line.js';
import { evaluate } from '../../src/rules/meaning/evaluate.js';
import { isWeighted } from '../../src/rules/syntax/tree.js';
import { isGoal } from '../../src/rules/task.js';
import { ample } from '../support/budgets.js';
import { namesOf } from '../support/naive.js';
import { run } from '../support/run-command.js';
import { runs, scaled } from '../support/sweep.js';

const int = (min, max) => fc.integer({ min, max });
const one = (...choices) =>
  fc.oneof(...choices.map((choice) => (typeof choice === 'string' ? fc.constant(choice) : choice)));
/** A template whose holes are drawn. */
const text = (fixed, ...holes) =>
  fc.tuple(...holes).map((parts) => fixed.map((piece, at) => piece + (parts[at] ?? '')).join(''));
const cost = one('', '', '', text` cost ${int(0, 6)}`);
const listOf = (move, minLength, maxLength) =>
  fc
    .tuple(fc.array(fc.tuple(move, cost), { minLength, maxLength }), fc.boolean())
    .map(([moves, priced]) => moves.map(([own, price]) => own + (priced ? price : '')).join(', '));
const mostly = (usual, near) =>
  fc.oneof({ arbitrary: usual, weight: 9 }, { arbitrary: near, weight: 1 });
const shuffled = (...lists) =>
  fc
    .tuple(...lists)
    .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }))
    .map((all) => all.join(', '));

const up = text`x+${int(1, 9)}`;
const shift = one(up, text`x-${int(1, 9)}`);
const times = text`${int(2, 4)}x+${int(0, 2)}`;
const divide = one('x/2', 'x/3', 'x/2 if even', 'x/3 if x%3==0');
const stray = one(
  text`x-1 if x>${int(0, 3)}`,
  text`2x if x<=${int(100, 200)}`,
  'x*x',
  'x+1 if x<40',
  'x/2',
  '2x',
  'x-1 if odd',
  '90-x',
  'x%7',
  'x+digitsum(x)',
  'abs(x-50)',
);
const pair = (most) => text`(${int(0, most)}, ${int(0, most)})`;

/** The planner leaves scalings in a small range to the search. */
const RUNS_AT_ANY_SIZE = {
  solve(task, budget, withWays) {
    const form = recognise(task.rules, budget);
    return form && byArithmetic(task, form, budget, withWays);
  },
};

function plainly(task, withWays) {
  return limited(searchFor(task).solve(task, ample(), withWays), task);
}

const summary = ({ kind, cost: total, path }) =>
  kind === 'found' ? { total, moves: namesOf(path) } : kind;

/** `least` is the share of the lines that the method has to answer, so that declining all would fail. */
function agrees(method, lines, least, count = 300) {
  let drawn = 0;
  let answered = 0;
  fc.assert(
    fc.property(lines, (line) => {
      const task = readSolveLine(line);
      const budget = ample();
      const withWays = !isWeighted(task.rules);
      const form = normalForm(task, budget);
      const result = budget.attempt(5e6, () => method.solve(form.task, budget, withWays));
      drawn++;
      if (result === undefined) return;
      answered++;
      const solution = limited(asTyped(result, form), task);
      const plain = plainly(task, withWays);
      expect(summary(solution)).toEqual(summary(plain));
      if (solution.ways !== undefined) expect(solution.ways).toBe(plain.ways);
      if (solution.kind === 'found')
        expect(
          isGoal(task, endOf({ ...task, goal: undefined }, solution.path, budget), budget),
        ).toBe(true);
    }),
    runs(scaled(count)),
  );
  expect(answered / drawn).toBeGreaterThan(least);
}

describe('gives the path of the plain search', () => {
  test('runs next to walls, with free moves', () => {
    const moves = one(
      ...[times, divide].map((scaling) => listOf(mostly(one(shift, shift, scaling), stray), 2, 4)),
    );
    const line = fc
      .tuple(int(0, 9), int(0, 3), int(0, 300), int(0, 3), fc.boolean(), moves)
      .map(([low, a, gap, b, rising, all]) => {
        const ends = [low + a, low + a + gap];
        return `${(rising ? ends : ends.reverse()).join(' ')} using ${all} in ${low}..${low + a + gap + b}`;
      });
    agrees(RUNS_AT_ANY_SIZE, line, 0.5, 800);
  });

  test('powers of one base', () => {
    const coin = (base) => text`x${one('+', '-')}${fc.constant(base)}^${int(0, 3)}`;
    const moves = int(2, 5).chain((base) =>
      one(
        listOf(mostly(coin(base), one(shift, times)), 4, 8),
        text`x+s*${fc.constant(base)}^k for k in 0..3 for s in [1,-1]${one('', ' cost k', ' cost 4-k', ' cost 3^k')}`,
      ),
    );
    agrees(
      RUNS_AT_ANY_SIZE,
      text`${int(0, 400)} ${int(0, 400)} using ${moves} in 0..${int(400, 600)}`,
      0.8,
    );
  });

  test('a wide family', () => {
    const family = fc
      .tuple(one('x+k', 'x-k', 'x+3-k'), int(-2, 30), int(1, 40))
      .map(([result, low, more]) => `${result} for k in ${low}..${low + more}`);

    let answered = 0;
    fc.assert(
      fc.property(
        text`${int(0, 300)} ${int(0, 300)} using ${listOf(mostly(family, one(shift, 'x+k for k in 1..x')), 1, 2)} in 0..300`,
        (line) => {
          const task = readSolveLine(line);
          const solution = BY_WIDE_FAMILY.solve(task, ample(), false);
          if (solution) expect(summary(solution)).toEqual(summary(plainly(task, false)));
          answered += Number(solution !== undefined);
        },
      ),
      runs(scaled(400)),
    );
    expect(answered).toBeGreaterThan(scaled(50));
  });

  test('several goals', () => {
    const aim = one(
      text`x in [${int(0, 300)}, ${int(0, 300)}]`,
      text`abs(x-${int(0, 300)})<${int(2, 6)}`,
      text`x>280 and x%${int(2, 9)}==1`,
    );
    agrees(
      BY_SEVERAL_GOALS,
      text`${int(0, 300)} until ${aim} using ${listOf(mostly(one(shift, shift, times), stray), 1, 3)} in 0..300`,
      0.5,
    );
  });

  test('a threshold', () => {
    const aim = one(text`x>=${int(0, 500)}`, text`2x>${int(0, 900)}`, text`x<${int(-30, 30)}`);
    const moves = listOf(mostly(one(up, up, shift, times, '2x-5'), stray), 1, 4);
    agrees(
      BY_THRESHOLD,
      text`${int(-5, 40)} until ${aim} using ${moves} in -200..${one('510', '2100')}`,
      0.4,
      800,
    );
  });

  test('a part that counts', () => {
    const count = one('y-1)', 'y-1) if y>0', 'y+1) if y<3', 'y+1)', 'y-2)', 'y)');
    const moves = shuffled(
      listOf(mostly(text`(${shift}, y)`, one('(x+5, y-1)', '(x+y, y)', '(x, y+1)')), 1, 2),
      listOf(text`(${times}, ${count}`, 1, 2),
    );
    const aim = one(
      text`until x==${int(0, 200)}`,
      text`(${int(0, 200)}, ${int(0, 4)})`,
      text`until x==${int(0, 200)} and y<2`,
      text`until x>=${int(0, 120)}`,
      text`until x>=${int(0, 120)} and y==${int(0, 3)}`,
    );
    agrees(
      BY_COUNTERS,
      text`${pair(4)} ${aim} using ${moves} in 0..200${one('', '', ' where y<5', ' where x<150')}`,
      0.5,
    );
  });

  test('separate parts', () => {
    const own = one(shift, shift, times);
    const move = mostly(
      one(text`(${own}, y)`, text`(x, ${own.map((result) => result.replace('x', 'y'))})`),
      one('(x+1, y+1)', '(x+1, y) if y>3', '(x+y, y)'),
    );
    agrees(
      BY_SEPARATE_PARTS,
      text`${pair(9)} ${pair(40)} using ${listOf(move, 3, 6)} in 0..40`,
      0.4,
    );
  });

  test('forced moves', () => {
    const move = one(
      '(x+y, y)',
      '(x, x+y)',
      '(x+max(x,y), y)',
      '(x, y+max(x,y))',
      '(x-y, y)',
      '(x, y-x)',
      '(x-y, y) if x>y',
      '(x, y-x) if y>=x',
      '(x+2y, y)',
      '(y, x+y)',
      '(x+1, y) if x<y',
      '(x, y+3) if x>=y and y!=9',
      '(x+min(x,y), y)',
      '(2x, y+1)',
      '(x+y, y) if even(x)',
    );
    const rules = one(listOf(move, 1, 3), '(x+y, y), (x, x+y)', '(x+max(x,y), y), (x, y+max(x,y))');
    const aim = one(pair(60), pair(60), pair(6), 'until x==y', text`until max(x,y)==${int(1, 60)}`);
    agrees(
      BY_FORCED_MOVES,
      text`${one(pair(3), pair(60))} ${aim} using ${rules} in 0..60${one('', '', ' where x+y!=17')}`,
      0.6,
      800,
    );
  });

  test('dominance', () => {
    const move = mostly(
      one(
        '(x+y, y)',
        '(x, x+y)',
        '(x+1, y)',
        '(x, x)',
        '(2x, y)',
        '(x, y+2)',
        '(x*y, y)',
        '(x+3, y-1)',
        '(x+5, y) if y>2',
        '(x+k, y) for k in 1..min(y,3)',
        '(x/2, y+x)',
        '(max(x,y)+1, y)',
      ),
      one(
        '(x-y, y)',
        '(x+9, y) if x<5',
        '(x+7, y) if even(x)',
        '(x%5, y+4)',
        '(x+8, 3-y)',
        '(y*y-x, y)',
      ),
    );
    const aim = mostly(
      one(
        text`max(x,y)>${int(0, 25)}`,
        text`x+y>=${int(0, 30)}`,
        text`x>${int(0, 25)} and y>1`,
        text`x<2`,
      ),
      one(text`x==${int(0, 25)}`, 'x-y>9', 'x>9 and y<3'),
    );
    agrees(
      BY_DOMINANCE,
      text`${pair(4)} until ${aim} using ${listOf(move, 2, 3)} in 0..60${one('', ' at most 6', ' at most 12')}`,
      0.5,
      120,
    );
  });

  test('periods', () => {
    const move = mostly(
      one(
        shift,
        'x-1',
        'x+1',
        text`x-x%${int(2, 5)}`,
        text`${shift} if x%${int(2, 4)}==${int(0, 1)}`,
        'x/3*3+4',
        'x+1+x%3',
        '2*(x/2)-1',
        'x-2 if odd',
      ),
      stray,
    );
    const aim = one(
      text`${int(0, 900)}`,
      text`${int(0, 900)}`,
      text`until x>=${int(0, 900)}`,
      text`until x<${int(0, 900)}`,
    );
    const line = text`${int(0, 900)} ${aim} using ${listOf(move, 1, 4)} in 0..900${one('', '', ' where x%7!=3')}`;
    agrees(BY_PERIODS, line, 0.5, 500);
  });

  test('a lower bound', () => {
    const bits = listOf(
      mostly(
        one(
          text`xor(x, 2^i) for i in 0..7`,
          text`xor(x, ${int(1, 255)})`,
          text`bitor(x, 2^${int(0, 7)})`,
        ),
        one(shift, stray, 'bitand(x, 77)'),
      ),
      1,
      3,
    );
    const step = int(-2, 2);
    const grid = listOf(
      mostly(text`(x+(${step}), y+(${step}))`, one('(y, x)', '(2x, y)', '(x+y%3, y)')),
      3,
      5,
    );
    const line = one(
      text`${int(0, 255)} ${int(0, 255)} using ${bits} in 0..255`,
      text`${int(0, 999)} ${int(0, 999)} using setdigit(x, i, d) for i in 0..2 for d in 0..9${one('', ', swap(x, 0, 2)', ', x+1')} in 0..999 where x%7!=0`,
      text`${pair(12)} ${one(pair(12), 'until x>10')} using ${grid} in 0..12${one('', ' where x!=6 or y>9', ' at most 5')}`,
    );
    agrees(BY_LOWER_BOUND, line, 0.2);
  });

  test('short paths', () => {
    // No move lowers a value that is above 1000, so a range up to there holds every path.
    const moves = listOf(one('x*x', up, times, 'x-3 if x<900', 'sqrt(x) if x<900'), 2, 3);
    fc.assert(
      fc.property(text`${int(0, 30)} ${int(0, 200)} using ${moves} at most 6`, (line) => {
        const budget = ample();
        const task = readSolveLine(line);
        const solution = limited(BY_SHORT_PATHS.solve(task, budget, false), task);
        fc.pre(solution.kind !== 'limit');
        expect(summary(solution)).toEqual(
          summary(plainly(readSolveLine(`${line} in 0..1000`), false)),
        );
      }),
      runs(scaled(30)),
    );
  });
});

describe('invariants', () => {
  const scalar = one(
    shift,
    times,
    divide,
    stray,
    text`x*${int(0, 12)}`,
    int(2, 6).map((k) => `x/${k} if x%${k}==0`),
    'x+x',
    'x/x',
    'x-x',
    '3*(x/2) if even',
    'x^2',
    '-2x',
    '(x+1)/2',
    'x+k for k in 1..x%3',
  );
  const tuple = one(
    '(x+y, y)',
    '(x, y-x)',
    '(2x, y)',
    '(y, x)',
    '(x/2, y) if even',
    '(x*y, y)',
    '(x-k, y+k) for k in 1..x',
    '(x+max(x,y), y)',
    '(3x, 3y)',
    '(x, x)',
    text`(x+(${int(-3, 3)}), y+(${int(-3, 3)}))`,
  );
  const lines = one(
    text`${int(-20, 60)} ${one(text`${int(-20, 200)}`, text`until x%${int(2, 9)}==1`, text`until x>${int(0, 99)}`)} using ${listOf(scalar, 1, 3)} in -999..999`,
    text`${int(0, 60)} ${int(0, 200)} using ${listOf(scalar, 1, 3)} in 0..999`,
    text`${pair(9)} ${one(pair(20), text`until x==${int(0, 20)}`, 'until x==y')} using ${listOf(tuple, 1, 3)} in ${one('0', '-30')}..30`,
  );

  test('never call a reachable goal unreachable', () => agrees(BY_INVARIANTS, lines, 0.3, 1500));
});

test('respelling a line changes no answer', () => {
  const family = fc.tuple(
    one('x+k', 'x-k', 'x*k', 'x-x%k', 'x/k'),
    int(2, 4),
    int(0, 2),
    one('', ' if x%k==0', ' if x>k'),
    one('', ' cost k'),
  );
  const spelled = fc.tuple(
    int(0, 99),
    int(0, 3000),
    fc.array(family, { minLength: 1, maxLength: 2 }),
    one('', ' in 0..4000', ' in 0..10^9'),
  );
  fc.assert(
    fc.property(spelled, ([start, goal, families, range]) => {
      const folded = families.map(
        ([result, low, more, guard, price]) =>
          `${result} for k in ${low}..${low + more}${guard}${price}`,
      );
      const written = families.flatMap(([result, low, more, guard, price]) =>
        Array.from({ length: more + 1 }, (_, at) =>
          (result + guard + price).replaceAll('k', low + at),
        ),
      );
      const answers = [`${goal}`, `until x==${goal}`, `until 2*${goal}==x+x`].flatMap((aim) =>
        [folded, written].map((moves) => {
          const task = readSolveLine(
            `${start} ${aim} using ${moves.join(', ')}${range} at most 40`,
          );
          const { kind, cost: total, path, within } = solve(task, ample());
          return { kind, total, within, values: path && [...replay(task, path, UNMETERED)].join() };
        }),
      );
      for (const other of answers) expect(other).toEqual(answers[0]);
    }),
    runs(scaled(40)),
  );
});

test('maximize and minimize give the best value of any state within the limit', () => {
  const aim = one('x', 'x%17', 'abs(x-77)', '100/(x-5)', 'digitsum(x)');
  fc.assert(
    fc.property(
      int(0, 50),
      fc.constantFrom(1n, -1n),
      aim,
      listOf(one(shift, times, divide, stray), 1, 3),
      one('', text` at most ${int(0, 9)}`),
      (start, sign, expression, moves, limit) => {
        const task = readSolveLine(
          `${start} ${sign > 0n ? 'maximize' : 'minimize'} ${expression} using ${moves} in 0..120${limit}`,
        );
        const values = Array.from({ length: 121 }, (_, goal) => [BigInt(goal)])
          .filter((goal) => plainly({ ...task, optimum: undefined, goal }, false).kind === 'found')
          .flatMap((state) => evaluate(task.optimum.expression, state, UNMETERED) ?? []);
        const best = values.reduce((a, b) => (b * sign > a * sign ? b : a), values[0]);
        expect(solve(task, ample()).value).toBe(best);
      },
    ),
    runs(scaled(60)),
  );
});

test.each(ENGINE_LINES)('%s gives %s', (line, expected, method) => {
  const reply = run(`solve ${line}`);
  expect(reply).toMatchObject({ answer: expected, method, within: undefined });
  expect(reply.text.split('\n')[0].length).toBeLessThan(100);
  const task = readSolveLine(line);
  const { path } = solve(task, ample());
  if (expected === '-1') expect(reply.reason).toMatch(/factor/);
  else
    expect(isGoal(task, endOf({ ...task, goal: undefined }, path, UNMETERED), UNMETERED)).toBe(
      true,
    );
});

test('a condition that only keeps a path from passing the goal does not hide the method', () => {
  const lines = [
    '7^59 1 using x/3 if x%3==0, x-x/2 if not odd, x-1 if x>1',
    '1 7^59 using x+1 if x<7^59, 2x if 2x<=7^59',
  ];
  expect(lines.map((line) => solve(readSolveLine(line), ample()).method)).toEqual(['runs', 'runs']);
});
