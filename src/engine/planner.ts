/**
 * Chooses how to solve a task. It goes down the table `STEPS`, and stops at the first method whose
 * answer holds for the whole range. Every method gives the same path, so the order of the table
 * decides only how soon the answer comes.
 */
import { MAX_WRITTEN_MOVES, unlessLimit, type Budget } from '../base/index.js';
import { isWeighted, type Task } from '../rules/index.js';
import {
  betterOfTwo,
  limited,
  withFloorHint,
  withGoalsBelowFloor,
  withoutFalseFloor,
} from './amend.js';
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
import { BY_SEARCH, formToSearch } from './methods/search.js';
import { BY_SHORT_PATHS } from './methods/short-paths.js';
import { asTyped, normalForm, type NormalForm } from './normal-form.js';
import { findOptimum } from './optimum.js';
import { openingWindow } from './window.js';

/** What the table needs to know of a task. */
interface Facts {
  readonly task: Task;
  /** The range is closed, and so small that a search is quicker than any reasoning. */
  readonly tiny: boolean;
  /** A search of the range, or of its first window, is sure to end in a second or so. */
  readonly small: boolean;
  /**
   * What writing out the `for` clauses gave. `none`: the moves are as typed. `powers`: steps such as
   * ±10^k, which arithmetic handles in any number. `many`: so many other moves that it is slow.
   */
  readonly families: 'none' | 'powers' | 'few' | 'many';
}

interface Step {
  readonly method: Method;
  /** The work that the method may do. A million ticks are about ten milliseconds. */
  readonly ticks: number;
  /** Without this, the step applies to every task. */
  readonly when?: (facts: Facts, budget: Budget) => boolean;
  /** If this step finds the path but not the number of ways, the search that counts them has no limit. */
  readonly countsFully?: boolean;
}

/** Limits for `tiny` and `small`, on the number of moves from all states together. */
const TINY = 2 ** 22;
const SMALL = 2 ** 26;
const NORMAL_FORM_TICKS = 4e6;
/** For a search that only counts the ways of a path that is known already. */
const COUNTING_TICKS = 2e6;
/** A search takes 8 bytes for each move or more, so none finds a longer path in 256 MiB. */
const LONGEST_SEARCHABLE = 2 ** 25;

/** The relatives of the method of runs, each for one kind of goal or tuple. */
function relativesOfRuns(when: Step['when']): Step[] {
  return [
    { method: BY_WIDE_FAMILY, ticks: 1e6, when },
    { method: BY_SEVERAL_GOALS, ticks: 20e6, when },
    { method: BY_THRESHOLD, ticks: 20e6, when },
    { method: BY_COUNTERS, ticks: 20e6, when },
    { method: BY_SEPARATE_PARTS, ticks: 20e6, when },
  ];
}

/** Whether a move such as `x*x` may leave any window of an open range within a few steps. */
function mayLeap({ task }: Facts, budget: Budget): boolean {
  const parts = task.open ? task.rules.moves.flatMap(({ result }) => result) : [];
  return parts.some((part) => !unlessLimit(() => linearForm(part, budget)));
}

export const STEPS: readonly Step[] = [
  // 1. Arithmetic, which answers at once for the rules that it recognises.
  { method: BY_RUNS, ticks: Infinity, when: (is) => is.families === 'none', countsFully: true },
  { method: BY_RUNS, ticks: Infinity, when: (is) => is.families === 'powers' },
  { method: BY_RUNS, ticks: 6e6, when: (is) => is.families === 'few' },
  ...relativesOfRuns((is) => is.families !== 'many' && !is.tiny),

  // 2. The search: all of it if the range is small, and otherwise a moment of it, which is enough
  // for most short paths.
  { method: BY_SHORT_PATHS, ticks: 60e3, when: mayLeap, countsFully: true },
  { method: BY_SEARCH, ticks: Infinity, when: (is) => is.small },
  { method: BY_SEARCH, ticks: 300e3, when: (is) => !is.small, countsFully: true },

  // 3. Arithmetic that was put off because the moves are many, and then reasoning.
  ...relativesOfRuns((is) => is.families === 'many'),
  { method: BY_RUNS, ticks: 6e6, when: (is) => is.families === 'many' },
  { method: BY_INVARIANTS, ticks: 400e3 },
  { method: BY_FORCED_MOVES, ticks: 20e6 },
  { method: BY_DOMINANCE, ticks: 15e6 },
  { method: BY_PERIODS, ticks: 300e6 },
  { method: BY_SHORT_PATHS, ticks: 1e6 },
  { method: BY_LOWER_BOUND, ticks: 2e6 },

  // 4. The whole search of a large range, and then the methods that more time can help.
  { method: BY_SEARCH, ticks: Infinity, when: (is) => !is.small },
  { method: BY_SHORT_PATHS, ticks: 20e6 },
  { method: BY_DOMINANCE, ticks: 150e6 },
  { method: BY_LOWER_BOUND, ticks: 40e6 },
  { method: BY_RUNS, ticks: Infinity, when: (is) => is.families !== 'none' },
];

/** About how many moves there are from all the states of the range, or of its first window. */
function sizeOf({ ranges, rules }: Task): number {
  const states = ranges.reduce((all, [low, high]) => all * Number(high - low + 1n), 1);
  return states * rules.moves.reduce((all, { loops }) => all + 10 ** loops.length, 0);
}

function isTiny(task: Task): boolean {
  return !task.open && sizeOf(task) <= TINY;
}

function familiesOf({ task, choices }: NormalForm, budget: Budget): Facts['families'] {
  if (choices !== undefined && arePowers(task.rules, budget)) return 'powers';
  if (task.rules.moves.length > MAX_WRITTEN_MOVES) return 'many';
  return choices === undefined ? 'none' : 'few';
}

/** The work on one task. */
class Plan {
  private readonly form: NormalForm;
  private readonly facts: Facts;

  constructor(
    private readonly typed: Task,
    private readonly budget: Budget,
    private readonly withWays: boolean,
  ) {
    // For a tiny task with no `for`, finding the normal form would take longer than the search.
    const plain = isTiny(typed) && typed.rules.moves.every(({ loops }) => loops.length === 0);
    const normal = plain
      ? undefined
      : budget.attempt(NORMAL_FORM_TICKS, () => normalForm(typed, budget));
    this.form = normal ?? { task: typed };
    const { task } = this.form;
    this.facts = {
      task,
      tiny: isTiny(task),
      small: sizeOf(openingWindow(task, budget)) <= SMALL,
      families: familiesOf(this.form, budget),
    };
  }

  run(): Solution {
    const { budget, facts } = this;
    // The answer of the search that had no limit of ticks, once that has failed to settle the task.
    let searched: Solution | undefined;
    // The latest path that is proved best only within a window.
    let unsettled: Solution | undefined;
    for (const step of STEPS) {
      if (step.when?.(facts, budget) === false) continue;
      const statesBefore = budget.states;
      const solution = this.attempt(step.method, step.ticks);
      // If the unlimited search has already failed, running it again to count the ways would fail
      // too.
      if (solution && isFinal(solution))
        return searched ? withFloorHint(solution, searched) : this.counted(solution, step);
      if (isWholeSearch(step)) {
        searched = solution;
        continue;
      }
      if (solution?.kind === 'found') unsettled = solution;
      // The reply says how many states were visited. Those of an abandoned attempt would mislead.
      budget.states = statesBefore;
    }
    if (searched === undefined) throw new Error('The planner has no step that searches');
    return betterOfTwo(searched, unsettled);
  }

  /** Runs one method, and gives its answer in the moves as they were typed. */
  private attempt(method: Method, ticks: number): Solution | undefined {
    const { budget, withWays } = this;
    const form = method.takesFamilies ? formToSearch(this.typed, this.form, budget) : this.form;
    budget.beginSearch();
    const result = orLimit(() =>
      budget.allow(ticks, () => method.solve(form.task, budget, withWays)),
    );
    return result && asTyped({ method: method.name, ...result }, form);
  }

  /** Most methods find a path without counting the ways. A search then counts them, if it can. */
  private counted(solution: Solution, step: Step): Solution {
    const lacksWays = this.withWays && solution.kind === 'found' && solution.ways === undefined;
    if (!lacksWays || isWholeSearch(step)) return solution;
    if (solution.tooManyWays || solution.path.length > LONGEST_SEARCHABLE) return solution;
    const fully = this.facts.small || (step.countsFully && solution.method !== 'powers');
    const searched = this.attempt(BY_SEARCH, fully ? Infinity : COUNTING_TICKS);
    return searched?.kind === 'found' && isFinal(searched) ? searched : solution;
  }
}

function isWholeSearch({ method, ticks }: Step): boolean {
  return method === BY_SEARCH && ticks === Infinity;
}

/**
 * Finds the best path, proves that there is none, or reports the limit that it reached. Ways are
 * counted only where every move costs 1.
 */
export function solve(task: Task, budget: Budget, countWays = false): Solution {
  const withWays = countWays && !isWeighted(task.rules);
  const plan = (one: Task, counting: boolean): Solution => {
    const solution = new Plan(one, budget, counting && withWays).run();
    const amended = withGoalsBelowFloor(withoutFalseFloor(solution, one, budget), one, budget);
    return limited(amended, one);
  };
  return task.optimum ? findOptimum(task, task.optimum, budget, plan) : plan(task, true);
}
