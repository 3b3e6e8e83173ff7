/** What is said about a program from its outputs alone. */
import { expect, test } from 'vitest';
import { catalogueRef, problemOf } from '../../src/problems/index.js';
import { MESSAGES, plain } from '../../src/view/index.js';
import * as atob from '../programs/pretend/atob.js';
import * as dslr from '../programs/pretend/dslr.js';
import * as fourops from '../programs/pretend/fourops.js';
import * as seek from '../programs/pretend/hide-and-seek.js';
import * as others from '../programs/pretend/others.js';
import { ample } from '../support/budgets.js';
import { judgePretend } from '../support/judge-function.js';
import { SWEEP } from '../support/sweep.js';

const OWN_RULES = '1..1000 1..1000 using +7, *3, -4 in 1..1000';
const QUICK = [fourops.triesPlusFirst, atob.failsOnSevens, atob.printsFive];

test.for([
  ['atob', atob.neverEnds, 'timed out', 'neverEnds'],
  ['atob', atob.forgetsPlusOne, 'wants one more', 'oneTooLow'],
  ['atob', atob.wrapsAround, 'no path at all', 'wraps'],
  ['atob', atob.crashesPastInt32, 'crashed', 'overflowBreaks'],
  ['atob', atob.hasTableUpToGoal, 'memory limit', undefined],
  ['atob', atob.failsOnSevens, 'Wrong answer', undefined],
  ['atob', atob.printsFive, /It printed `5` on all \d+ inputs tried/, undefined],
  ['fourops', fourops.triesPlusFirst, 'comes first', 'tieBreak'],
  // Since x+x is less than x*x, this gives the same outputs as trying + first, and both are named.
  ['fourops', fourops.sortsEachLevel, /comes first[^]*in order of value/, 'tieBreak'],
  ['fourops', fourops.hasTableUpToGoal, 'memory limit', undefined],
  ['fourops', fourops.wrapsAround, 'Wrong answer', 'wraps'],
  ['calc', others.calcWithHighCap, 'Wrong answer', 'capTooHigh'],
  ['boj-1697', seek.startsFromSmaller, 'Too low', 'endsSwapped'],
  ['boj-1697', seek.greedy, 'Too high', 'greedy'],
  ['boj-1697', seek.triesEveryPath, 'timed out', undefined],
  ['boj-1697', seek.neverDoublesThree, 'Too high', undefined],
  ['boj-1697', seek.alsoTriples, /All \d+ of its wrong answers were too low/, undefined],
  ['boj-1697', seek.triplesForDoubling, 'acts as if `x*2` were `x*3`', 'ruleOff'],
  ['boj-12851', seek.mergesWays, 'number of ways', 'waysMerged'],
  ['boj-12851', seek.hasNoWayToStay, 'number of ways', 'equalEnds'],
  ['boj-13549', seek.usesPlainQueue, 'Too high', 'plainQueue'],
  ['boj-13549', seek.marksWhenQueued, 'Too high', 'markedEarly'],
  ['boj-13913', seek.copiesPaths, 'memory limit', undefined],
  ['boj-16397', others.escapeTestingLate, 'Wrong answer', 'limitTestedLate'],
  ['boj-9019', dslr.keepsVisited, 'ase 2 of 2', 'notReset'],
  ['boj-9019', dslr.answersFirstOnly, 'case 2 of 2 is missing', undefined],
  ['leetcode-2998', others.equalWithoutClimbing, 'Too high', 'neverClimbs'],
  ['leetcode-1553', others.orangesWithElseIf, 'Too high', 'elseIf'],
  ['programmers-154538', others.convertWithShortArray, 'crashed', 'arrayShort'],
  ['programmers-154538', others.convertStoppingEarly, 'there is a path', 'stopsEarly'],
  [OWN_RULES, others.ownRulesUpTo(999), /range is smaller|no value may pass/, expect.any(String)],
  [OWN_RULES, others.ownRulesUpTo(10_000), 'Wrong answer', 'wallTooFar'],
])('on %s, %o is caught, and its mistake named or left unsaid', async (row, { skip }) => {
  const [name, program, said, mistake] = row;
  skip(!SWEEP && !QUICK.includes(program));
  const { text, mistakes } = await judgePretend(name, program, { count: 100 });
  expect(text).toMatch(said);
  expect(mistakes.at(0)?.kind, text).toEqual(mistake);
});

test.runIf(SWEEP).each([
  ['atob', atob.right],
  ['fourops', fourops.right],
  ['boj-16397', others.escapeRight],
])('a right program for %s passes', async (name, program) => {
  expect(await judgePretend(name, program, { count: 100 })).toMatchObject({
    name: 'accepted',
    cases: 100,
  });
});

test('no cause that is inferred from outputs speaks of code that the program may not have', () => {
  const causes = Object.values(MESSAGES.en.mistakes).map((words) => plain(words()[1]));
  expect(causes.filter((cause) => /\b(array|variable|loop|list|table)\b/.test(cause))).toEqual([]);
});

test.runIf(SWEEP).each([
  // This one fails too seldom for any count to be worth giving.
  ['boj-1963', others.primePathWithShortSieve, /^(?![^]*Observed)/],
  ['boj-25418', others.addOrDoubleUpTo3333, /Observed: (All \d+ of|It failed \d+ of the \d+)/],
])(
  'an observation on %s is a count, and sets no threshold on the inputs',
  async (name, program, observed) => {
    const { failure, text } = await judgePretend(name, program, { count: 100 });
    expect(failure).toBeDefined();
    expect(text).toMatch(observed);
    expect(text).not.toMatch(/only where|[A-Z] [=<>] \d/);
  },
);

test('a number with a fraction is a wrong format only if its value is right', () => {
  const problem = problemOf(catalogueRef('boj-12851'));
  const solved = problem.solve(problem.read('100000 0'), ample());
  const faultOf = (output) => problem.check(solved, output, ample()).fault.code;
  expect(faultOf('999.0\n1')).toBe('wrongOutput');
  expect(faultOf('100000.0\n1')).toBe('format');
});

test('printing nothing is called that', async () => {
  const { text } = await judgePretend('atob', () => '', { count: 20 });
  expect(text).toMatch(/^Wrong answer\. Your program printed nothing\./);
  expect(text).not.toContain('format');
});

test('a shortcut that fails only on numbers with structure is caught', async () => {
  const { failure } = await judgePretend('boj-1699', others.largeSquaresOnly, {
    verdictOnly: true,
  });
  expect(failure).toMatchObject({ input: '192', expected: '3' });
});

test('a large failing input gives way to the smallest one', async () => {
  const control = { signal: AbortSignal.abort() };
  const { failure } = await judgePretend('leetcode-991', others.countsEveryBit, {
    control,
    msOf: () => 20,
  });
  expect(failure.shrunk).toBe(true);
  expect(Math.max(...failure.input.split(/\s+/).map(Number))).toBeLessThanOrEqual(6);
});
