/** Test cases with their answers, for any kind of problem. The judge and `/cases` both draw on these. */
import { LimitReached, type Budget } from '../base/index.js';
import type { InputMaker, Problem, Solved, TestCase } from './problem.js';

export const DEFAULT_CASE_COUNT = 100;
export const DEFAULT_SEED = 1;

/** How many of the smallest inputs are among the required cases. */
const REQUIRED_SMALL_CASES = 8;
/** The work that solving one test may take: several seconds. */
const SOLVING_TICKS = 400e6;
/** A user's own rules may be too hard to solve. After this many such tests, the rest get less work. */
const MOST_GIVEN_UP = 2;
const REDUCED_TICKS = 4e6;
/** After this many inputs in a row that are known or unsolved, a source is taken to be used up. */
const MOST_USELESS = 300;
/** A random answer that is already common, such as "no path", is passed over this many times in a row. */
const MOST_SKIPS = 3;

export interface SolvedTest extends Pick<TestCase, 'shows'> {
  /** The text that a program is given, without the last line break. */
  readonly input: string;
  readonly solved: readonly Solved[];
}

function* alone(inputs: Iterable<unknown>): Generator<TestCase> {
  for (const input of inputs) yield { cases: [input] };
}

/**
 * The sources of a problem's tests. They are solved only as they are asked for, and no clock decides
 * which they are: a seed always gives the same tests in the same order.
 */
export class TestCases {
  readonly maker: InputMaker;
  private gaveUpOn = 0;

  /** `isKnown` says that an input has been used already, so that no source gives it again. */
  constructor(
    private readonly problem: Problem,
    seed: number,
    private readonly budget: Budget,
    private readonly isKnown: (input: string) => boolean,
  ) {
    this.maker = problem.inputs(seed, budget);
  }

  /** The cases that a program must pass to be accepted. They do not depend on the seed. */
  required(): Generator<SolvedTest> {
    return this.solveEach(this.chosen(true));
  }

  /** The required cases but for the aimed ones, which take a second to find for a user's own rules. */
  tricky(): Generator<SolvedTest> {
    return this.solveEach(this.chosen(false));
  }

  small(): Generator<SolvedTest> {
    return this.solveEach(alone(this.maker.small()));
  }

  patterned(): Generator<SolvedTest> {
    return this.solveEach(alone(this.maker.patterned()));
  }

  /** Random tests. No one answer is allowed to crowd out the others. */
  *random(): Generator<SolvedTest> {
    const counts = new Map<string, number>();
    let given = 0;
    let skips = 0;
    for (const test of this.solveEach(this.drawn())) {
      const { score } = test.solved[0];
      const count = counts.get(score) ?? 0;
      if (count > 2 + given / 4 && ++skips <= MOST_SKIPS) continue;
      skips = 0;
      counts.set(score, count + 1);
      given++;
      yield test;
    }
  }

  /** One input with very many cases, where the problem has such a thing. */
  manyCases(): SolvedTest | undefined {
    const cases = this.maker.manyCases();
    return cases && this.solve({ cases });
  }

  /** The given tests first, and then random, small and patterned ones in turn. */
  *followedByAll(first: Iterable<SolvedTest>): Generator<SolvedTest> {
    yield* first;
    const random = this.random();
    let sources = [random, this.small(), random, this.patterned()];
    while (sources.length > 0) {
      for (const source of sources) {
        const next = source.next();
        if (next.done) sources = sources.filter((other) => other !== source);
        else yield next.value;
      }
    }
  }

  /** The sample, a few of the smallest inputs, the tricky ones and perhaps the aimed ones. */
  private *chosen(withAimed: boolean): Generator<TestCase> {
    const { problem } = this;
    const maker = problem.inputs(DEFAULT_SEED, this.budget);
    const tricky = maker.tricky();
    const trickyByText = new Map(tricky.map((test) => [problem.write(test.cases), test]));
    yield* tricky.slice(0, 1);
    let count = 0;
    for (const test of alone(maker.small())) {
      // A small input that is also a tricky one keeps the labels that it has there.
      yield trickyByText.get(problem.write(test.cases)) ?? test;
      if (++count === REQUIRED_SMALL_CASES) break;
    }
    yield* tricky.slice(1);
    if (withAimed) yield* alone(maker.aimed());
  }

  private *drawn(): Generator<TestCase> {
    for (let turn = 0; ; turn++) {
      // Several cases in one input show what a program forgets to reset between them.
      const length = this.problem.hasSeveralCases ? 1 + (turn % 4) : 1;
      const size = turn % 3 === 0 ? 'small' : 'any';
      const cases = Array.from({ length }, () => this.maker.random(size));
      yield { cases: cases.filter((input) => input !== undefined) };
    }
  }

  private *solveEach(tests: Iterable<TestCase>): Generator<SolvedTest> {
    const given = new Set<string>();
    let useless = 0;
    for (const test of tests) {
      const solved = this.solve(test, given);
      useless = solved ? 0 : useless + 1;
      if (useless > MOST_USELESS) return;
      if (solved === undefined) continue;
      given.add(solved.input);
      yield solved;
    }
  }

  /** Adds the right answers to a test. Undefined if it was given before, or has no exact answer. */
  private solve({ cases, shows }: TestCase, given?: Set<string>): SolvedTest | undefined {
    const { problem, budget } = this;
    if (cases.length === 0) return undefined;
    const input = problem.write(cases);
    if (given?.has(input) || this.isKnown(input)) return undefined;
    const ticks = this.gaveUpOn < MOST_GIVEN_UP ? SOLVING_TICKS : REDUCED_TICKS;
    const before = budget.ticks;
    const solved = budget.attempt(ticks, () => problem.solve(cases, budget));
    // Ticks are counted the same on every machine. A deadline is not, so it must not pick the tests.
    if (solved === undefined && budget.ranOut === 'time') throw new LimitReached('time');
    if (solved === undefined && budget.ticks - before > REDUCED_TICKS) this.gaveUpOn++;
    return solved && { input, solved, shows };
  }
}

export interface CaseSelection {
  readonly count: number;
  readonly seed: number;
  /** Includes the aimed cases, which take a second to find for a user's own rules. */
  readonly aimed?: boolean;
}

/** So many different tests, or all that there are. A longer list starts with the same tests. */
export function* someTests(
  problem: Problem,
  { count, seed, aimed }: CaseSelection,
  budget: Budget,
): Generator<SolvedTest> {
  const given = new Set<string>();
  const tests = new TestCases(problem, seed, budget, (input) => given.has(input));
  for (const test of tests.followedByAll(aimed ? tests.required() : tests.tricky())) {
    yield test;
    if (given.add(test.input).size === count) return;
  }
}
