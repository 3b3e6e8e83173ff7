/**
 * Expressions and conditions, by recursive descent. From loosest to tightest:
 * `or`, `and`, comparisons, `+ -`, `* / %` and `2x`, signs, `^`.
 */
import { MAX_NESTING } from '../limits.js';
import { untilLimit } from '../search/budget.js';
import { UserError } from '../user-error.js';
import { fold } from './evaluate.js';
import type { Tokens } from './tokens.js';
import { binary, constant, X } from './tree.js';
import type { Comparator, Condition, Expression, Operator } from './tree.js';

/** Brackets may hold either, so which one it is shows only after they close. */
type Node = Expression | Condition;

const COMPARATORS = ['==', '!=', '<', '<=', '>', '>='];

function isCondition(node: Node): node is Condition {
  return node.kind === 'compare' || node.kind === 'and' || node.kind === 'or';
}

export class Grammar {
  private depth = 0;
  /** The x that a move such as `*2` leaves unwritten, until it has been used. */
  private impliedX = false;

  constructor(private readonly tokens: Tokens) {}

  expression(impliedX = false): Expression {
    this.impliedX = impliedX;
    const { at } = this.tokens.current;
    return this.withinCap(this.arithmetic(this.sum()), at);
  }

  condition(): Condition {
    return this.logic(this.either());
  }

  private either(): Node {
    return this.chain('or', () => this.chain('and', () => this.comparison()));
  }

  private chain(kind: 'and' | 'or', part: () => Node): Node {
    let node = part();
    while (this.tokens.current.text === kind) {
      const left = this.logic(node);
      this.tokens.take();
      node = { kind, left, right: this.logic(part()) };
    }
    return node;
  }

  private comparison(): Node {
    const { at } = this.tokens.current;
    const node = this.sum();
    if (!COMPARATORS.includes(this.tokens.current.text)) return node;
    const left = this.withinCap(this.arithmetic(node), at);
    const comparator = this.tokens.take().text as Comparator;
    return { kind: 'compare', comparator, left, right: this.expression() };
  }

  private sum(): Node {
    let node = this.product();
    while (['+', '-'].includes(this.tokens.current.text)) {
      node = this.combine(node, () => this.product());
    }
    return node;
  }

  private product(): Node {
    let node = this.signed();
    for (;;) {
      const { current, taken } = this.tokens;
      if (['*', '/', '%'].includes(current.text)) {
        node = this.combine(node, () => this.signed());
      } else if (taken.at(-1)?.value !== undefined && ['x', '(', 'digits'].includes(current.text)) {
        node = binary(this.arithmetic(node), '*', this.arithmetic(this.signed()));
      } else {
        return node;
      }
    }
  }

  private signed(): Node {
    if (this.impliedX || !['+', '-'].includes(this.tokens.current.text)) return this.power();
    const sign = this.tokens.take().text;
    const operand = this.arithmetic(this.nested(() => this.signed()));
    return sign === '-' ? { kind: 'negate', operand } : operand;
  }

  private power(): Node {
    const base = this.atom();
    if (this.tokens.current.text !== '^') return base;
    return this.combine(base, () => this.nested(() => this.signed()));
  }

  private atom(): Node {
    const { tokens } = this;
    if (this.impliedX || tokens.accept('x')) {
      this.impliedX = false;
      return X;
    }
    const { value } = tokens.current;
    if (value !== undefined) {
      tokens.take();
      return constant(value);
    }
    const digits = tokens.accept('digits');
    if (!tokens.accept('(')) tokens.fail(digits ? 'opening-bracket' : 'value');
    const inner = this.nested(() => this.either());
    const node: Node = digits ? { kind: 'digits', operand: this.arithmetic(inner) } : inner;
    if (!tokens.accept(')')) tokens.fail('closing-bracket');
    return node;
  }

  private combine(left: Node, right: () => Node): Expression {
    const checked = this.arithmetic(left);
    const operator = this.tokens.take().text as Operator;
    return binary(checked, operator, this.arithmetic(right()));
  }

  private nested(parse: () => Node): Node {
    if (++this.depth > MAX_NESTING) throw new UserError({ code: 'too-deep' });
    const node = parse();
    this.depth--;
    return node;
  }

  private arithmetic(node: Node): Expression {
    return isCondition(node) ? this.tokens.fail('arithmetic') : node;
  }

  private logic(node: Node): Condition {
    return isCondition(node) ? node : this.tokens.fail('comparison');
  }

  /** Refuses a constant such as 9^9^9^9 now, rather than in the middle of a search. */
  private withinCap(node: Expression, at: number): Expression {
    untilLimit(
      () => fold(node),
      () => {
        const text = this.tokens.source.slice(at, this.tokens.current.at).trim();
        throw new UserError({ code: 'too-large', text });
      },
    );
    return node;
  }
}
