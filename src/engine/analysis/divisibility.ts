import type { Meter } from '../../base/index.js';
import { isSlot, type Condition, type Expression } from '../../rules/index.js';
import { affineForm, isFixed } from './affine.js';
import { OPPOSITES } from './regions.js';

/**
 * If the condition means "x is divisible by k", gives k. It may be spelled `x%k==0`, `even`,
 * `x%2!=1` or `not odd`. With `wanted` false, the same is asked of the condition's negation.
 */
export function testedDivisor(
  condition: Condition,
  meter: Meter,
  wanted = true,
): bigint | undefined {
  const valueOf = (node: Expression): bigint | undefined => {
    const form = affineForm(node, meter);
    return form && isFixed(form) ? form.offset : undefined;
  };
  if (condition.kind === 'not') return testedDivisor(condition.inner, meter, !wanted);
  if (condition.kind === 'test') {
    const { operand } = condition;
    return operand.kind === 'call' &&
      operand.name === (wanted ? 'even' : 'odd') &&
      isSlot(operand.operands[0], 0)
      ? 2n
      : undefined;
  }
  if (condition.kind !== 'compare' || condition.comparators.length > 1) return undefined;
  const comparator = wanted ? condition.comparators[0] : OPPOSITES[condition.comparators[0]];
  for (const [left, right] of [condition.operands, condition.operands.toReversed()]) {
    if (
      left.kind !== 'chain' ||
      !isSlot(left.first, 0) ||
      left.links.length > 1 ||
      left.links[0].operator !== '%'
    )
      continue;
    const divisor = valueOf(left.links[0].operand);
    const remainder = valueOf(right);
    if (
      comparator === '=='
        ? remainder === 0n
        : comparator === '!=' && divisor === 2n && remainder === 1n
    )
      return divisor === 0n ? undefined : divisor;
  }
  return undefined;
}
