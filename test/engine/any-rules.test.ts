/** The planner, each of its methods, and the reasons, on rules of any shape, against a naive search. */
import fc from 'fast-check';
import { expect, test } from 'vitest';

import { gcd, modulo, unlessLimit, UNMETERED as meter } from '../../src/base/index.js';
import { limited } from '../../src/engine/amend.js';
import { asTyped, normalForm } from '../../src/engine/normal-form.js';
import { solve, STEPS } from '../../src/engine/planner.js';
import { reasonFor } from '../../src/engine/reason.js';
import { endOf } from '../../src/engine/replay.js';
import { isGoal, readSolveLine, successors } from '../../src/rules/index.js';
import { ample } from '../support/budgets.js';
import { naiveBest, naiveWays, namesOf } from '../support/naive.js';
import { drawn } from '../support/random-rules.js';
import { run } from '../support/run-command.js';
import { SWEEP } from '../support/sweep.js';

const MOST_STATES = 230;
const TICKS = 60_000;
const HUGE = 10n ** 1000n;
const METHODS = [...new Set(STEPS.map(({ method }) => method))];

/** The states nearest the start, with their moves by the evaluator. `whole` if there are no others. */
function explore(task) {
  const ranges = task.ranges.map((own) => (task.open ? [own[0] < 0n ? -HUGE : 0n, HUGE] : own));
  const states = new Map([[`${task.start}`, task.start]]);
  const edges = new Map();
  for (const [key, state] of states) {
    if (edges.size === MOST_STATES || state.some((part) => part * part > 10n ** 24n)) break;
    const moves = unlessLimit(() => successors({ ...task, ranges }, state, meter));
    if (moves === undefined) break;
    edges.set(
      key,
      moves.map(({ state: to, cost, choice }) => ({
        to,
        cost,
        name: `${[choice.move, ...choice.values]}`,
      })),
    );
    for (const { state: to } of moves) states.set(`${to}`, to);
  }
  return {
    start: task.start,
    states: [...states.values()],
    whole: edges.size === states.size,
    next: (state) => edges.get(`${state}`) ?? [],
    isGoal: (state) => unlessLimit(() => isGoal(task, state, meter)),
  };
}

const lines = drawn((writer) =>
  writer.line((aimless) => {
    const { states } = explore(readSolveLine(aimless, false));
    const goal = states[writer.int(0, Math.min(states.length - 1, 40))];
    // A negative goal would take the floor away from an open range.
    return goal.every((part) => part >= 0n && part < 10n ** 9n) ? goal : undefined;
  }),
);

function expectAgreement(task, solution, graph, best, method) {
  if (solution.kind === 'limit' || solution.within) return;
  if (solution.kind === 'unreachable') return expect(best, method).toBeUndefined();
  const { cost, path, ways } = solution;
  if (graph.whole) {
    expect({ cost, names: namesOf(path) }, method).toEqual(best);
    if (ways !== undefined) expect(ways, method).toBe(naiveWays(graph, best.names.length));
    return;
  }
  // The naive search saw only some of the states, so a better path than its own may exist.
  if (best) expect(cost, method).toBeLessThanOrEqual(best.cost);
  if (cost === best?.cost)
    expect(Number(path.length), method).toBeLessThanOrEqual(best.names.length);
  expect(isGoal(task, endOf({ ...task, goal: undefined }, path, meter), meter), method).toBe(true);
}

test('the planner and every method agree with a naive search', () => {
  const answered = new Set();
  fc.assert(
    fc.property(lines, (line) => {
      const task = readSolveLine(line);
      const graph = explore(task);
      const found = naiveBest(graph);
      const best = found?.cost > task.atMost ? undefined : found;
      const withWays = !line.includes('cost');
      const budget = ample();
      const planned = budget.attempt(5 * TICKS, () => solve(task, budget, true));
      if (planned) expectAgreement(task, planned, graph, best, 'the planner');
      // In a small range the planner needs few of its methods, so each is also asked directly.
      const form = normalForm(task, budget);
      for (const method of METHODS) {
        budget.beginSearch();
        const result = budget.attempt(TICKS, () => method.solve(form.task, budget, withWays));
        if (result === undefined) continue;
        answered.add(method.name);
        expectAgreement(task, limited(asTyped(result, form), task), graph, best, method.name);
      }
    }),
    { numRuns: SWEEP ? 2000 : 30 },
  );
  if (SWEEP)
    expect([...answered].sort()).toEqual([...new Set(METHODS.map(({ name }) => name))].sort());
});

function quantityAt({ terms, primes }, state) {
  const count = (value, prime) => (value % prime === 0n ? 1n + count(value / prime, prime) : 0n);
  const values = primes?.map((prime) => count(state[0], prime)) ?? state;
  return terms.reduce((all, term, at) => all + term * values[at], 0n);
}

/** Each reason says that every state which can be reached has some property, and that no goal has it. */
function propertyOf(proof, { start }) {
  const at = (state) => quantityAt(proof.quantity, state);
  const beyond = (edge) => (state) => (proof.rising ? at(state) >= edge : at(state) <= edge);
  const { modulus, factor, reached } = proof;
  switch (proof.kind) {
    case 'remainder':
      return (state) => (modulus ? modulo(at(state), modulus) : at(state)) === proof.remainder;
    case 'direction':
      return beyond(at(start));
    case 'bound':
      return beyond(proof.value);
    case 'remainders':
      return (
        reached &&
        ((state) =>
          reached.some((one) => `${one}` === `${state.map((part) => modulo(part, modulus))}`))
      );
    case 'factor':
      return (state) => {
        const common = state.reduce(gcd, 0n);
        return common === 0n || (common % factor === 0n) === proof.kept;
      };
  }
}

test('a reason is true of every state that can be reached, and of every goal in the range or not', () => {
  const kinds = new Set();
  const near = Array.from({ length: 41 }, (_, at) => BigInt(at - 20));
  fc.assert(
    fc.property(lines, (line) => {
      const task = readSolveLine(line);
      const budget = ample();
      const solution = budget.attempt(TICKS, () => solve(task, budget));
      const proof = solution?.kind === 'unreachable' ? reasonFor(task, solution) : undefined;
      const has = proof && propertyOf(proof, task);
      if (!has) return;
      kinds.add(proof.kind);
      const graph = explore(task);
      const around = near.flatMap((x) => (task.start.length > 1 ? near.map((y) => [x, y]) : [[x]]));
      expect(graph.states.filter((state) => !has(state))).toEqual([]);
      expect((task.goal ? [task.goal] : around.filter(graph.isGoal)).filter(has)).toEqual([]);
      if (proof.kind !== 'direction') return;
      const keeps = (from) => propertyOf(proof, { start: from });
      expect(
        graph.states.filter((from) => graph.next(from).some(({ to }) => !keeps(from)(to))),
      ).toEqual([]);
    }),
    { numRuns: SWEEP ? 4000 : 50 },
  );
  expect([...kinds]).toEqual(
    expect.arrayContaining(SWEEP ? ['bound', 'direction', 'remainder'] : ['direction']),
  );
});

test.each([
  ['1 64 using x+6/2*x', '3'],
  ['0 until x/0 not in [] and x==1 using +1 in 0..10^9', '-1'],
  ['1 until x>=1000 using x+k/2*x for k in 2..4', '7'],
  ['(12,0) (1,2) using (x/d, y+1) for d in divisors(x) if d>1', '2'],
  [
    '(1,1) until y>10^9 using (x+i, 2y-j) for i in 0..1 for j in 0..1 if x>2 and a[1]>0 or y>0 given a=[1]',
    '30',
  ],
])('%s is %s', (line, answer) => {
  const reply = run(`solve ${line}`);
  expect(reply.answer).toBe(answer);
});

test.each([
  ['10 until x<=0 using -3', 'Every path to the goal goes below 0.'],
  ['10^18 until x<=0 using -3', 'Every path to the goal goes below 0.'],
  ['10 until x<=0 using -3 in 0..20', 'Every path to the goal leaves the range.'],
  [
    '5 3 using x*2-4',
    'On any path from the start, the value never goes down, but at the goal it is lower than at the start.',
  ],
  [
    '7 9 using x*x, x-x',
    'The goal has the factor 3, but apart from 0 no value that can be reached does.',
  ],
])('the reason for %s is: %s', (line, reason) => {
  expect(run(`solve ${line}`).reason).toBe(reason);
});

test('no reason is given for an answer that holds only within a window', () => {
  const task = readSolveLine('1 10 using +1, *2 at most 3');
  const solution = solve(task, ample());
  expect(reasonFor(task, solution)).toEqual({ kind: 'tooDear' });
  expect(reasonFor(task, { ...solution, within: [0n, 100n] })).toBeUndefined();
});

test.each(['3 100 using +4, *3 if odd', '1 11 using +4, *5 if odd'])(
  '%s, whose moves only raise the value, is not said to go below 0',
  (line) => {
    const { status, text } = run(`solve ${line}`);
    expect([status, text]).toEqual(['unreachable', expect.not.stringContaining('below 0')]);
  },
);
