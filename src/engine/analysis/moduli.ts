/**
 * Finds out when remainders are enough. To know (x+1) mod 3, for example, it is enough to know x
 * mod 3. Methods use this to reason about endless ranges through a few remainders.
 */
import { abs, gcd, lcm } from '../../base/index.js';
import {
  binary,
  constant,
  type Condition,
  type Expression,
  type Operator,
} from '../../rules/index.js';

/** A modulus. 0 stands for "the exact value", which no remainder can replace. */
type Modulus = bigint;

/**
 * Gives an M such that knowing the variables modulo M is enough to know the expression modulo
 * `modulus`. For (x+1)/2 modulo 3, M is 6. Fold the expression's constants first (fold.ts).
 */
export function deciding(node: Expression, modulus: Modulus): Modulus {
  switch (node.kind) {
    case 'number':
      return 1n;
    case 'variable':
      return modulus;
    case 'negate':
      return deciding(node.operand, modulus);
    case 'item':
      return deciding(node.index, 0n);
    case 'call':
      return node.operands
        .map((one) => deciding(one, node.name === 'even' || node.name === 'odd' ? 2n : 0n))
        .reduce(lcm);
    case 'chain': {
      let wanted = modulus;
      let needed = 1n;
      for (const { operator, operand } of node.links.toReversed()) {
        const fixed = operand.kind === 'number' ? abs(operand.value) : 0n;
        if ('+-*'.includes(operator)) needed = lcm(needed, deciding(operand, wanted));
        else needed = lcm(needed, deciding(operand, 0n));
        if (operator === '/') wanted *= fixed;
        if (operator === '%') wanted = fixed;
      }
      return lcm(needed, deciding(node.first, wanted));
    }
  }
}

/**
 * Gives an M such that knowing the variables modulo M is enough to know whether the condition
 * holds.
 */
export function decidingTruth(condition: Condition): Modulus {
  switch (condition.kind) {
    case 'compare':
      return condition.operands.map((one) => deciding(one, 0n)).reduce(lcm);
    case 'test':
      return deciding(condition.operand, 0n);
    case 'member': {
      const { operand, set } = condition;
      const nodes =
        set.kind === 'list'
          ? set.items
          : set.kind === 'range'
            ? [set.low, set.high]
            : [set.operand];
      return nodes.reduce((all, one) => lcm(all, deciding(one, 0n)), deciding(operand, 0n));
    }
    case 'not':
      return decidingTruth(condition.inner);
    case 'and':
    case 'or':
      return condition.parts.map(decidingTruth).reduce(lcm);
  }
}

/** Describes an expression that grows by exactly `gain` whenever x grows by `period`. */
export interface Drift {
  readonly period: bigint;
  readonly gain: bigint;
}

function driftOfPair(a: Drift, operator: Operator, b: Drift, fixed?: bigint): Drift | undefined {
  const period = lcm(a.period, b.period);
  const left = a.gain * (period / a.period);
  const right = b.gain * (period / b.period);
  if (operator === '+' || operator === '-')
    return { period, gain: operator === '+' ? left + right : left - right };
  if (left === 0n && right === 0n) return { period, gain: 0n };
  if (fixed === undefined || fixed === 0n || operator === '^') return undefined;
  if (operator === '*') return { period, gain: left * fixed };
  const laps = abs(fixed) / gcd(left, fixed);
  return { period: period * laps, gain: operator === '%' ? 0n : (left * laps) / fixed };
}

/**
 * The drift of an expression of x alone: x - x%3 grows by 3 whenever x does. Undefined if it has no
 * such pattern.
 */
export function driftOf(node: Expression): Drift | undefined {
  if (node.kind === 'variable') return { period: 1n, gain: 1n };
  const period = deciding(node, 0n);
  if (period > 0n) return { period, gain: 0n };
  if (node.kind === 'negate') return driftOf(binary(node.operand, '*', constant(-1n)));
  if (node.kind !== 'chain') return undefined;
  const { first, links } = node;
  const [head] = node.links;
  if (first.kind === 'number' && head.operator === '*' && head.operand.kind !== 'number')
    return driftOf({
      kind: 'chain',
      first: head.operand,
      links: links.with(0, { ...head, operand: first }),
    });
  return links.reduce((left, { operator, operand }) => {
    const right = left && driftOf(operand);
    return (
      left &&
      right &&
      driftOfPair(left, operator, right, operand.kind === 'number' ? operand.value : undefined)
    );
  }, driftOf(first));
}
