import { LimitReached, unlessLimit, untilLimit, type Meter } from '../../base/index.js';
import { contains } from '../syntax/rewrite.js';
import type { Expression } from '../syntax/tree.js';
import { evaluate } from './evaluate.js';

/**
 * The most work that reading one line may spend on constants: a millisecond or two. Text is read on
 * the main thread, so every other user waits for it.
 */
const READING_TICKS = 40_000;

/**
 * Computes the constants of one line while it is read. Any that are too costly are left for the
 * search to compute.
 */
export class ConstantChecker implements Meter {
  private ticksLeft = READING_TICKS;

  tick(count = 1): void {
    if ((this.ticksLeft -= count) < 0) throw new LimitReached('work');
  }

  /** @throws LimitReached if it is too large or too costly. */
  valueOf(node: Expression): bigint | undefined {
    return evaluate(node, [], this);
  }

  /** Undefined unless the expression is a constant that is cheap to compute. */
  fold(node: Expression): bigint | undefined {
    if (contains(node, ({ kind }) => kind === 'variable')) return undefined;
    return unlessLimit(() => this.valueOf(node));
  }

  /** Whether some constant part of the expression, such as 9^9^9, is too large for the language. */
  overflows(node: Expression): boolean {
    if (this.ticksLeft < 0 || node.kind === 'number' || node.kind === 'variable') return false;
    return untilLimit(
      () => {
        this.probe(node);
        return false;
      },
      (reason) => reason === 'overflow',
    );
  }

  /**
   * Evaluates every constant part. Evaluation stops at the first variable, which has no value here,
   * so the parts are then tried one by one.
   */
  private probe(node: Expression): void {
    this.tick();
    if (this.valueOf(node) !== undefined) return;
    if (node.kind === 'negate') this.probe(node.operand);
    if (node.kind === 'chain')
      [node.first, ...node.links.map(({ operand }) => operand)].forEach((part) => this.probe(part));
  }
}
