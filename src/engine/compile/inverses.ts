/**
 * Inverts rules, so that a search can go backward from the goal. The inverse is made of ordinary
 * moves, so the evaluator and the compiler need nothing new for it.
 */
import { abs, type Meter } from '../../base/index.js';
import {
  binary,
  comparison,
  constant,
  rewrite,
  rewriteCondition,
  variable,
  type Condition,
  type Expression,
  type Loop,
  type Move,
  type Rules,
} from '../../rules/index.js';
import { linearForm, shiftOf, type Line, type Linear } from '../analysis/index.js';

/**
 * The values that a state may have come from: `first` to `last`. `width` is about how many they
 * are.
 */
interface Sources {
  readonly first: Expression;
  readonly last: Expression;
  readonly width: number;
}

function plus(node: Expression, amount: bigint): Expression {
  return amount === 0n ? node : binary(node, '+', constant(amount));
}

/** The whole numbers v for which `slope * v + offset` lies from `first` to `last`. */
function undoLine({ first, last, width }: Sources, { slope, offset }: Line): Sources {
  const from = slope > 0n ? plus(first, -offset) : binary(constant(offset), '-', last);
  const to = slope > 0n ? plus(last, -offset) : binary(constant(offset), '-', first);
  const size = abs(slope);
  if (size === 1n) return { first: from, last: to, width };
  return {
    first: binary(plus(from, size - 1n), '/', constant(size)),
    last: binary(to, '/', constant(size)),
    width: Math.max(1, width / Number(size)),
  };
}

/** The values that the expression turns into the present value of its variable. */
function sourcesOf(form: Linear): Sources {
  const target = variable(form.slot);
  return form.divisions.reduceRight(
    ({ first, last, width }, division) => {
      // n/d rounds down to q for n from q*d to q*d + d-1.
      const divisor = constant(division.divisor);
      const undivided = {
        first: binary(first, '*', divisor),
        last: plus(binary(last, '*', divisor), division.divisor - 1n),
        width: width * Number(division.divisor),
      };
      return undoLine(undivided, division);
    },
    undoLine({ first: target, last: target, width: 1 }, form),
  );
}

/**
 * The move that undoes `move`. `x/2` becomes "v for v in 2x..2x+1": the earlier value of each part
 * is a `for` variable, and the move's condition is tested on those variables.
 */
function invertMove(
  move: Move,
  where: Condition | undefined,
  meter: Meter,
): { move: Move; width: number } | undefined {
  if (move.loops.length > 0) return undefined;
  const shift =
    where || move.condition || move.cost.kind !== 'number' ? undefined : shiftOf(move, meter);
  if (shift)
    return {
      move: { ...move, result: shift.map((amount, slot) => plus(variable(slot), -amount)) },
      width: 1,
    };
  const parts = move.result.length;
  const loops: Loop[] = [];
  const conditions = where ? [where] : [];
  let width = 1;
  for (const [slot, part] of move.result.entries()) {
    const form = linearForm(part, meter);
    if (form?.slot !== slot || [form, ...form.divisions].some(({ slope }) => slope === 0n))
      return undefined;
    const { first, last, width: count } = sourcesOf(form);
    const single = form.divisions.length === 0;
    loops.push({
      name: `v${slot}`,
      set: single ? { kind: 'list', items: [last] } : { kind: 'range', low: first, high: last },
    });
    if (single && abs(form.slope) > 1n) conditions.unshift(comparison(first, '==', last));
    width *= count;
  }
  const onSource = (node: Expression): Expression =>
    node.kind === 'variable' ? variable(parts + node.slot) : node;
  if (move.condition) conditions.push(rewriteCondition(move.condition, onSource));
  const result = loops.map((_, slot) => variable(parts + slot));
  const condition: Condition | undefined =
    conditions.length > 0 ? { kind: 'and', parts: conditions } : undefined;
  return { move: { ...move, result, loops, condition, cost: rewrite(move.cost, onSource) }, width };
}

export interface Inverse {
  readonly rules: Rules;
  /** About how many earlier states the inverse moves try for one state. */
  readonly fanOut: number;
}

const known = new WeakMap<Rules, Inverse | undefined>();

/**
 * The rules run backward. Undefined unless every move computes each part from that part alone, by
 * adding, multiplying and dividing by constants, as (3x+1)/2 does.
 */
export function invert(rules: Rules, meter: Meter): Inverse | undefined {
  if (known.has(rules)) return known.get(rules);
  const inverted = rules.moves.flatMap((move) => invertMove(move, rules.where, meter) ?? []);
  const inverse = {
    rules: { names: rules.names, lists: rules.lists, moves: inverted.map(({ move }) => move) },
    fanOut: inverted.reduce((sum, { width }) => sum + width, 0),
  };
  known.set(rules, inverted.length === rules.moves.length ? inverse : undefined);
  return known.get(rules);
}
