/** Copies of a tree with some of its expressions replaced. */
import type { Condition, Expression, ValueSet } from './tree.js';

/** Gives the replacement for an expression. It is called on the innermost parts first. */
export type Rewriter = (node: Expression) => Expression;

export function rewrite(node: Expression, change: Rewriter): Expression {
  switch (node.kind) {
    case 'number':
    case 'variable':
      return change(node);
    case 'negate':
      return change({ ...node, operand: rewrite(node.operand, change) });
    case 'item':
      return change({ ...node, index: rewrite(node.index, change) });
    case 'call':
      return change({ ...node, operands: node.operands.map((one) => rewrite(one, change)) });
    case 'chain': {
      const first = rewrite(node.first, change);
      const links = node.links.map((link) => ({ ...link, operand: rewrite(link.operand, change) }));
      return change({ ...node, first, links });
    }
  }
}

export function rewriteSet(set: ValueSet, change: Rewriter): ValueSet {
  if (set.kind === 'computed') return { ...set, operand: rewrite(set.operand, change) };
  if (set.kind === 'list') return { ...set, items: set.items.map((item) => rewrite(item, change)) };
  return { ...set, low: rewrite(set.low, change), high: rewrite(set.high, change) };
}

export function rewriteCondition(node: Condition, change: Rewriter): Condition {
  switch (node.kind) {
    case 'compare':
      return { ...node, operands: node.operands.map((one) => rewrite(one, change)) };
    case 'member':
      return { ...node, operand: rewrite(node.operand, change), set: rewriteSet(node.set, change) };
    case 'test':
      return { ...node, operand: rewrite(node.operand, change) };
    case 'not':
      return { ...node, inner: rewriteCondition(node.inner, change) };
    case 'and':
    case 'or':
      return { ...node, parts: node.parts.map((part) => rewriteCondition(part, change)) };
  }
}

/** Whether an expression, or any part of it, passes a test. */
export function contains(node: Expression, test: (part: Expression) => boolean): boolean {
  let found = false;
  rewrite(node, (part) => {
    found ||= test(part);
    return part;
  });
  return found;
}
