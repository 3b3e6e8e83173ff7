/** Finds out whether rules are made of shifts, and of scalings that all go one way. */
import type { Meter } from '../../../base/index.js';
import type { Interval, Move, Rules } from '../../../rules/index.js';
import { linearForm, testedDivisor } from '../../analysis/index.js';

interface Step {
  /** The move's position in the list of moves. */
  readonly move: number;
  readonly cost: bigint;
}

export interface Shift extends Step {
  readonly amount: bigint;
}

/** Ties a small value s to the large value `factor * s + offset`, in either direction. */
export interface Scaling extends Step {
  readonly factor: bigint;
  readonly offset: bigint;
  /** A division that drops its remainder, so that `factor` large values share a small one. */
  readonly rounds: boolean;
  /** How much of the quota it uses. */
  readonly uses?: bigint;
}

export interface ShiftsAndScalings {
  readonly shifts: readonly Shift[];
  readonly scalings: readonly Scaling[];
  /** The scalings multiply, so the goal is the large end. */
  readonly upward: boolean;
  /** What the scalings of a path have to use in all, where a counter limits them. */
  readonly quota?: Interval;
}

function classify(
  rule: Move,
  move: number,
  meter: Meter,
): Shift | (Scaling & { upward: boolean }) | undefined {
  const form = linearForm(rule.result[0], meter);
  if (form?.slot !== 0 || rule.loops.length > 0 || rule.cost.kind !== 'number') return undefined;
  const cost = rule.cost.value;
  const { slope, offset, divisions } = form;
  if (divisions.length === 0) {
    if (rule.condition || slope < 1n) return undefined;
    return slope === 1n
      ? { move, cost, amount: offset }
      : { move, cost, factor: slope, offset, rounds: false, upward: true };
  }
  const factor = divisions[0].divisor;
  const plain =
    divisions.length === 1 &&
    [form, divisions[0]].every((line) => line.slope === 1n && line.offset === 0n);
  if (!plain || factor < 2n || (rule.condition && testedDivisor(rule.condition, meter) !== factor))
    return undefined;
  return { move, cost, factor, offset: 0n, rounds: !rule.condition, upward: false };
}

const known = new WeakMap<Rules, ShiftsAndScalings | undefined>();

export function recognise(rules: Rules, meter: Meter): ShiftsAndScalings | undefined {
  if (!known.has(rules)) known.set(rules, formOf(rules, meter));
  return known.get(rules);
}

function formOf(rules: Rules, meter: Meter): ShiftsAndScalings | undefined {
  if (rules.names.length > 1 || rules.where) return undefined;
  const steps = rules.moves.flatMap((rule, move) => classify(rule, move, meter) ?? []);
  const scalings = steps.filter((step) => 'factor' in step);
  const upward = scalings.every((scaling) => scaling.upward);
  if (steps.length < rules.moves.length || scalings.some((scaling) => scaling.upward !== upward))
    return undefined;
  // A shift by 0 is on no best path.
  const shifts = steps.filter((step) => 'amount' in step).filter(({ amount }) => amount !== 0n);
  return { shifts, scalings, upward };
}
