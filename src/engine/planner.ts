/**
 * Picks the method. All give the same path, so the order is only a matter of speed:
 *
 * 1. Arithmetic, for the rules that it recognises.
 * 2. The search: a glance with no ceiling, then all of it if the range is small, and otherwise a moment of it.
 * 3. Reasoning, where that left the answer open.
 * 4. The whole search, and after it the methods that more patience can help.
 */
import { Budget, MAX_WRITTEN_MOVES, unlessLimit } from '../base/index.js';
import { isWeighted, type Task } from '../rules/index.js';
import { betterOfTwo, limited, withFloorHint, withGoalsBelowFloor } from './amend.js';
import { linearForm } from './analysis/index.js';
import { isFinal, orLimit, type Method, type Solution } from './method.js';
import { BY_DOMINANCE } from './methods/dominance/method.js';
import { BY_FORCED_MOVES } from './methods/forced.js';
import { BY_INVARIANTS } from './methods/invariants/method.js';
import { BY_LOWER_BOUND } from './methods/lower-bound/method.js';
import { BY_PERIODS } from './methods/periods/method.js';
import { BY_COUNTERS } from './methods/runs/counters.js';
import { BY_RUNS } from './methods/runs/method.js';
import { arePowers } from './methods/runs/powers.js';
import { BY_SEPARATE_PARTS } from './methods/runs/separate-parts.js';
import { BY_SEVERAL_GOALS } from './methods/runs/several-goals.js';
import { BY_THRESHOLD } from './methods/runs/threshold.js';
import { BY_WIDE_FAMILY } from './methods/runs/wide-family.js';
import { formToSearch, searchFor } from './methods/search.js';
import { BY_SHORT_PATHS } from './methods/short-paths.js';
import { asTyped, normalForm, type NormalForm } from './normal-form.js';
import { findOptimum } from './optimum.js';
import { openingWindow } from './window.js';

/** Each method with the ticks that it may take. A million are about ten milliseconds. */
type Attempts = readonly (readonly [Method, number])[];

const RUNS: Attempts = [[BY_RUNS, Infinity]];

const MORE_RUNS: Attempts = [
  [BY_WIDE_FAMILY, 1e6],
  [BY_SEVERAL_GOALS, 20e6],
  [BY_THRESHOLD, 20e6],
  [BY_COUNTERS, 20e6],
  [BY_SEPARATE_PARTS, 20e6],
];

/** A family can stand for so many coins that the search is the quicker. */
const FAMILY_RUNS: Attempts = [[BY_RUNS, 6e6]];

/** For an open range and moves such as x*x, which leave any window in a few steps. */
const GLANCE: Attempts = [[BY_SHORT_PATHS, 60e3]];

const REASONING: Attempts = [
  [BY_INVARIANTS, 400e3],
  [BY_FORCED_MOVES, 20e6],
  [BY_DOMINANCE, 15e6],
  [BY_PERIODS, 300e6],
  [BY_SHORT_PATHS, 1e6],
  [BY_LOWER_BOUND, 2e6],
];

const PATIENCE: Attempts = [
  [BY_SHORT_PATHS, 20e6],
  [BY_DOMINANCE, 150e6],
  [BY_LOWER_BOUND, 40e6],
];

/** Up to this many moves from all states together, a closed range is not worth a second look. */
const TINY = 2 ** 22;
/** Up to this many, the search is sure to end in a second or so. */
const SMALL = 2 ** 26;
const MOMENT_TICKS = 300e3;
const NORMAL_FORM_TICKS = 4e6;
/** For a search that only counts the ways of a path that is known. */
const COUNTING_TICKS = 2e6;
/** A search takes 8 bytes for each move or more, so none finds a longer path in 256 MiB. */
const LONGEST_SEARCHABLE = 2 ** 25;

/** About how many moves there are from all the states of the range, or of its first window. */
function sizeOf({ ranges, rules }: Task): number {
  const states = ranges.reduce((all, [low, high]) => all * Number(high - low + 1n), 1);
  return states * rules.moves.reduce((all, { loops }) => all + 10 ** loops.length, 0);
}

class Plan {
  private readonly form: NormalForm;
  /** The best path that is proved only for a window. */
  private unsettled?: Solution;

  constructor(
    private readonly typed: Task,
    private readonly budget: Budget,
    private readonly withWays: boolean,
  ) {
    const tiny =
      !typed.open &&
      sizeOf(typed) <= TINY &&
      typed.rules.moves.every(({ loops }) => loops.length === 0);
    this.form = (tiny
      ? undefined
      : budget.attempt(NORMAL_FORM_TICKS, () => normalForm(typed, budget))) ?? { task: typed };
  }

  run(): Solution {
    const { task } = this.form;
    const small = sizeOf(openingWindow(task, this.budget)) <= SMALL;
    const powers = this.form.choices !== undefined && arePowers(task.rules, this.budget);
    // The coin problem is slow with hundreds of coins, so for those a moment of the search comes first.
    if (task.rules.moves.length > MAX_WRITTEN_MOVES && !powers)
      return this.searchOrReason(small, [...MORE_RUNS, ...FAMILY_RUNS, ...REASONING]);

    const asWritten = this.form.choices === undefined;
    const byRuns = this.first(asWritten || powers ? RUNS : FAMILY_RUNS);
    if (byRuns) return this.counted(byRuns, small || (asWritten && byRuns.method === 'runs'));
    const computed = task.open || sizeOf(task) > TINY ? this.first(MORE_RUNS) : undefined;
    return computed ? this.counted(computed, small) : this.searchOrReason(small, REASONING);
  }

  private searchOrReason(small: boolean, reasoning: Attempts): Solution {
    const { task } = this.form;
    const leaps =
      task.open &&
      task.rules.moves.some((move) =>
        move.result.some((part) => !unlessLimit(() => linearForm(part, this.budget))),
      );
    const glimpsed = leaps ? this.first(GLANCE) : undefined;
    if (glimpsed && !glimpsed.searchForWays) return glimpsed;

    const { states } = this.budget;
    const early = this.search(small ? Infinity : MOMENT_TICKS);
    const uncounted = this.withWays && early.kind === 'found' && early.ways === undefined;
    if (isFinal(early) && (small || !uncounted)) return early;
    if (!small) this.budget.states = states;

    const reasoned = isFinal(early) ? undefined : this.first(reasoning);
    if (reasoned) return small ? withFloorHint(reasoned, early) : this.counted(reasoned, false);

    const whole = small ? early : this.search(Infinity);
    if (isFinal(whole)) return whole;
    return (
      this.first(this.form.choices ? [...PATIENCE, ...RUNS] : PATIENCE) ??
      betterOfTwo(whole, this.unsettled)
    );
  }

  /** The answer of the first method that has one for the whole range. */
  private first(attempts: Attempts): Solution | undefined {
    const { budget, form, withWays } = this;
    for (const [method, ticks] of attempts) {
      const { states } = budget;
      const folded =
        method === BY_SHORT_PATHS ||
        (method === BY_WIDE_FAMILY && form.task.rules.moves.length > MAX_WRITTEN_MOVES);
      const used = folded ? formToSearch(this.typed, form, budget) : form;
      budget.beginSearch();
      const result = budget.attempt(ticks, () => method.solve(used.task, budget, withWays));
      const solution = result && asTyped({ method: method.name, ...result }, used);
      if (solution && isFinal(solution)) return solution;
      if (solution?.kind === 'found') this.unsettled = solution;
      budget.states = states;
    }
    return undefined;
  }

  private search(ticks: number): Solution {
    const { budget } = this;
    const form = formToSearch(this.typed, this.form, budget);
    const method = searchFor(form.task);
    budget.beginSearch();
    const result = orLimit(() =>
      budget.allow(ticks, () => method.solve(form.task, budget, this.withWays)),
    );
    return asTyped({ method: method.name, ...result }, form);
  }

  /** Has the search count the ways, where the method that found the path could not. */
  private counted(solution: Solution, patient: boolean): Solution {
    if (
      !this.withWays ||
      solution.kind !== 'found' ||
      !solution.searchForWays ||
      solution.path.length > LONGEST_SEARCHABLE
    )
      return solution;
    const searched = this.search(patient ? Infinity : COUNTING_TICKS);
    return searched.kind === 'found' && isFinal(searched) ? searched : solution;
  }
}

/**
 * Finds the best path, proves that there is none, or reports the limit that it reached. Ways are
 * counted only where every move costs 1.
 */
export function solve(task: Task, budget: Budget, countWays = false): Solution {
  const withWays = countWays && !isWeighted(task.rules);
  const plan = (one: Task, counting: boolean): Solution =>
    limited(
      withGoalsBelowFloor(new Plan(one, budget, counting && withWays).run(), one, budget),
      one,
    );
  return task.optimum ? findOptimum(task, task.optimum, budget, plan) : plan(task, true);
}
