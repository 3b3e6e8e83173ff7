/** The mistakes that people make on grids and on graphs alike. */
import type { Budget } from '../../base/index.js';
import { depthFirst, movesFrom, Wave, type StateGraph } from '../../engine/index.js';
import { CRASHES, HANGS, UNSOUND, type MistakeKind, type Score } from '../mistake.js';
import type { Output, Solver, WrongSolver } from './definition.js';

/** Python stops a recursion at 1000 calls, and a few of those are not the search's own. */
const SAFE_DEPTH = 900;
/** No language runs out of time or memory on this many steps of a search. */
const SAFE_STEPS = 200_000;

/** A search as a student's program makes it. It goes from each start that it has not reached yet. */
export interface Search {
  readonly graph: StateGraph;
  readonly starts: readonly number[];
}

type SearchOf<Input> = (input: Input, budget: Budget) => Search;

/** A mistake that amounts to solving another input rightly. */
export function misreads<Input>(
  kind: MistakeKind,
  solve: Solver<Input>,
  misread: (input: Input) => Input,
): WrongSolver<Input> {
  return { kind, run: (input, budget) => solve(misread(input), budget) };
}

/** A mistake that has a solver of its own. */
export function solvesAs<Input>(kind: MistakeKind, solve: Solver<Input>): WrongSolver<Input> {
  return { kind, run: (input, budget) => solve(input, budget) };
}

/** A mistake that gives `wrong` on some inputs, and the right output on all others. */
export function failsWhere<Input>(
  kind: MistakeKind,
  fails: (input: Input, budget: Budget) => boolean,
  wrong: Output,
): WrongSolver<Input> {
  return { kind, run: (input, budget, { expected }) => (fails(input, budget) ? wrong : expected) };
}

/** A mistake that prints `wrong` wherever the right output is `right`. */
export function printsInstead(
  kind: MistakeKind,
  right: Output,
  wrong: Output,
): WrongSolver<unknown> {
  return {
    kind,
    run: (_input, _budget, { expected }) => (expected === String(right) ? wrong : expected),
  };
}

/** A count that is off by the same amount everywhere, but for the output that means "impossible". */
export function offBy(kind: MistakeKind, by: number, impossible = '-1'): WrongSolver<unknown> {
  return {
    kind,
    run: (_input, _budget, { expected }) =>
      expected === impossible ? expected : Number(expected) + by,
  };
}

/**
 * A program that is right, but needs too much time or memory where `isTooMuch` holds. How much is
 * too much depends on its language, so the test should hold wherever the slowest might fail.
 */
export function breaksDown<Input>(
  kind: MistakeKind,
  isTooMuch: (input: Input, budget: Budget) => boolean,
  endings: readonly Score[] = [HANGS, CRASHES],
): WrongSolver<Input> {
  return { ...failsWhere(kind, isTooMuch, UNSOUND), endings };
}

/** A search that calls itself for each new state goes as deep as the longest chain that it follows. */
export function deepRecursion<Input>(searchOf: SearchOf<Input>): WrongSolver<Input> {
  const isTooDeep = (input: Input, budget: Budget): boolean => {
    const { graph, starts } = searchOf(input, budget);
    return depthFirst(graph, starts, budget).depth.some((depth) => depth > SAFE_DEPTH);
  };
  return breaksDown('deepRecursion', isTooDeep, [CRASHES]);
}

/**
 * If a state is marked only when it is taken out, every copy of it in the queue queues its
 * neighbours again. So a state is queued once for each shortest way to it.
 */
export function markedLate<Input>(searchOf: SearchOf<Input>): WrongSolver<Input> {
  return breaksDown('markedWhenTakenOut', (input, budget) => {
    const { graph, starts } = searchOf(input, budget);
    const wave = new Wave(graph, budget).spread(starts);
    const ways = new Float64Array(graph.size);
    for (const start of starts) ways[start] = 1;
    let copies = 0;
    for (const state of wave.order) {
      copies += ways[state] - 1;
      if (copies > SAFE_STEPS) return true;
      for (const next of movesFrom(graph, state, budget))
        if (wave.distance[next] > wave.distance[state]) ways[next] += ways[state];
    }
    return false;
  });
}

/** Whether walking every way from the first start that does not cross itself takes more than `mostSteps`. */
export function hasManyWays({ graph, starts }: Search, mostSteps: number, budget: Budget): boolean {
  const isOnWay = new Uint8Array(graph.size);
  let steps = 0;
  const runsOut = (state: number, depth: number): boolean => {
    if (++steps > mostSteps || depth > SAFE_DEPTH) return true;
    isOnWay[state] = 1;
    const moves = movesFrom(graph, state, budget);
    const result = moves.some((next) => !isOnWay[next] && runsOut(next, depth + 1));
    isOnWay[state] = 0;
    return result;
  };
  return runsOut(starts[0], 0);
}

/** A search that takes its mark back on returning walks every way that does not cross itself. */
export function triesEveryWay<Input>(searchOf: SearchOf<Input>): WrongSolver<Input> {
  return breaksDown('triesEveryWay', (input, budget) =>
    hasManyWays(searchOf(input, budget), SAFE_STEPS, budget),
  );
}
