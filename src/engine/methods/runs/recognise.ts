/**
 * Recognises rules that suit the method of runs: shifts, and scalings that either all multiply or
 * all divide.
 */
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

/**
 * A move between a small value s and the large value `factor * s + offset`. It may go in either
 * direction.
 */
export interface Scaling extends Step {
  readonly factor: bigint;
  readonly offset: bigint;
  /**
   * True for a division that drops its remainder, so that `factor` large values lead to the same
   * small one.
   */
  readonly rounds: boolean;
  /** How much of the quota one use of this move takes. */
  readonly uses?: bigint;
}

export interface ShiftsAndScalings {
  readonly shifts: readonly Shift[];
  readonly scalings: readonly Scaling[];
  /** True if the scalings multiply, so that the goal is the large end. False if they divide. */
  readonly upward: boolean;
  /**
   * The least and the most that a path's scalings may use in all, where a counter limits them
   * (counters.ts).
   */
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
