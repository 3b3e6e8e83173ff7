/** Constant folding: computes in advance the parts of a move that are the same for every state. */
import { unlessOverflow, type Meter } from '../../base/index.js';
import {
  constant,
  evaluate,
  holds,
  rewrite,
  rewriteCondition,
  type Expression,
  type Move,
  type Rewriter,
} from '../../rules/index.js';
import { conjunction, conjuncts } from './regions.js';

function isNumber({ kind }: Expression): boolean {
  return kind === 'number';
}

function operandsOf(node: Expression): readonly Expression[] {
  if (node.kind === 'chain') return [node.first, ...node.links.map(({ operand }) => operand)];
  return node.kind === 'call'
    ? node.operands
    : node.kind === 'negate'
      ? [node.operand]
      : node.kind === 'item'
        ? [node.index]
        : [];
}

/**
 * A rewriter that replaces the variables from slot `first` on by `values`, and then replaces each
 * part that has no variable left by its value.
 */
export function folder(meter: Meter, first = 0, values: readonly bigint[] = []): Rewriter {
  return (node) => {
    meter.tick(8);
    if (node.kind === 'variable')
      return node.slot - first in values ? constant(values[node.slot - first]) : node;
    if (node.kind === 'number' || !operandsOf(node).every(isNumber)) return node;
    const value = unlessOverflow(() => evaluate(node, [], meter));
    return value === undefined ? node : constant(value);
  };
}

/** The slots of the variables that a condition or an expression reads. */
export function slotsIn(visit: (look: Rewriter) => unknown): Set<number> {
  const slots = new Set<number>();
  visit((node) => (node.kind === 'variable' && slots.add(node.slot), node));
  return slots;
}

/**
 * One member of a family as a move of its own: `x+k for k in 1..3` with k = 2 is `x+2`. Undefined
 * if that member can never be used.
 */
export function memberOf(move: Move, values: readonly bigint[], meter: Meter): Move | undefined {
  const fold = folder(meter, move.result.length, values);
  const parts = [];
  for (const part of conjuncts(move.condition && rewriteCondition(move.condition, fold))) {
    const fixed = slotsIn((look) => rewriteCondition(part, look)).size === 0;
    const truth = fixed ? unlessOverflow(() => holds(part, [], meter) === true) : undefined;
    if (truth === false) return undefined;
    if (truth === undefined) parts.push(part);
  }
  const cost = rewrite(move.cost, fold);
  if (cost.kind === 'number' && cost.value < 0n) return undefined;
  const result = move.result.map((part) => rewrite(part, fold));
  return { ...move, loops: [], condition: conjunction(parts), result, cost };
}
