import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../src/engine/planner.js';
import { readSolveLine } from '../../src/rules/line/solve-line.js';
import { withRange } from '../../src/rules/task.js';
import { ample } from '../support/budgets.js';
import { namesOf } from '../support/naive.js';
import { run } from '../support/run-command.js';
import { runs, scaled, SWEEP } from '../support/sweep.js';

const COLLATZ = '1819 1 using x/2 if x%2==0, 3x+1 if x%2==1';

test.each([
  [COLLATZ, '161'],
  ['3 7 using x*x', '-1'],
  ['1000 3 using -1 if x>0, x*x', '997'],
  ['(1, 1) (4, 6) using (x, x+y), (x+y, y)', '-1'],
  ['5 17 using -1 if x>0, +1, *2 cost 0', '2'],
  ['-3 7 using x*10^9, x/10^9+10 if x<-10^9', '2'],
  ['2 until digits(x)==30 using x*10 if even', '29'],
])('%s is settled: %s', (line, answer) => {
  const reply = run(`solve ${line}`);
  expect([reply.answer, reply.within]).toEqual([answer, undefined]);
});

/** The values that can be reached never end, and nothing shows that 4 is not among them. */
const UNSETTLED =
  '7 4 using x+digitsum(x)*x, x-1 if prime(x) and x%1000==999 and x>10^6, sqrt(x) if digitsum(x)>99';

test('an answer that is not settled names its window, in a short headline', () => {
  const { status, within, text } = run(`solve ${UNSETTLED}`);
  expect([status, within]).toEqual(['unreachable', expect.stringMatching(/^0\.\.10+$/)]);
  expect(text.split('\n')[0]).toMatch(/^\*\*7 -> 4 is unreachable within 0\.\.[\d^]{3,16}\*\*$/);
});

test('a move that the floor cut off is pointed out, with a line that allows it', () => {
  const [, line] = /`\/(solve .*)`/.exec(run('solve 3 4 using -7, -x').text);
  expect(run(line).path).toEqual(['3', '-4', '4']);
});

test('an answer that is called settled holds in a far wider range', () => {
  const move = fc.constantFrom(
    'x*x',
    'x*7',
    'x*3+1',
    'x/5',
    'x/2 if even',
    'x%11',
    'x-3 if odd',
    'sqrt(x)',
    '40-x',
    'x+9 if x<50',
  );
  const tally = { settled: 0, outside: 0 };
  fc.assert(
    fc.property(
      fc.nat(30),
      fc.nat(30),
      fc.uniqueArray(move, { minLength: 2, maxLength: 3 }),
      fc.constantFrom('', ' cost 0', ' cost 3'),
      (a, b, moves, cost) => {
        const task = readSolveLine(`${a} ${b} using ${moves.join(', ')}${cost}`);
        const budget = ample();
        const open = task;
        const small = { ...withRange(task, [0n, 40n]), open: false };
        const result = budget.allow(100_000, () => solve(withRange(open, [0n, 40n]), budget));
        const wide = budget.allow(100_000, () => solve(withRange(small, [0n, 10n ** 12n]), budget));
        if (result.within || result.kind === 'limit' || wide.kind === 'limit') return;
        if (wide.kind === 'found' && result.cost === wide.cost)
          expect(result.path.length).toBeLessThanOrEqual(wide.path.length);
        if (wide.kind === 'found') expect(result.cost).toBeLessThanOrEqual(wide.cost);
        tally.settled++;
        tally.outside +=
          Number(
            result.path &&
              `${namesOf(result.path)}` !==
                `${solve(small, ample()).path && namesOf(solve(small, ample()).path)}`,
          ) || 0;
      },
    ),
    runs(scaled(300)),
  );
  expect(Math.min(tally.settled, 5 * tally.outside)).toBeGreaterThan(scaled(100));
});

test.each([
  [`${COLLATZ} = 161`, 'accepted'],
  [`${COLLATZ} = -1`, 'rejected'],
  ['3 4 using -7, -x = 2', 'accepted'],
  ['3 4 using -7, -x = 3 -4 4', 'accepted'],
  ['3 4 using -7, -x = -1', 'accepted'],
  ['3 4 using -7, -x in 0..9 = 2', 'rejected'],
  ...(SWEEP ? [['1 8191 using *2, /3 = 50', 'rejected']] : []),
  [`${UNSETTLED} = 50`, undefined],
])('/check %s is %s', (line, verdict) => expect(run(`check ${line}`).verdict).toBe(verdict));
