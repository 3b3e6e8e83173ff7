/**
 * Expressions and conditions, by recursive descent. From loosest to tightest:
 * `or`, `and`, `not`, comparisons and `in`, `+ -`, `* / %` and `2x`, signs, `^`.
 */
import { MAX_NESTING, UserError } from '../../base/index.js';
import { COMPARE, type Comparator, type Operator } from '../meaning/arithmetic.js';
import { BUILTINS, isBuiltin, signatureOf, type BuiltinName } from '../meaning/builtins.js';
import type { ConstantChecker } from '../meaning/constants.js';
import { isSetName } from '../meaning/sets.js';
import type { Cursor } from './cursor.js';
import { literalValue } from './literal.js';
import { KEYWORDS, type Names } from './scope.js';
import {
  binary,
  constant,
  variable,
  type Condition,
  type Expression,
  type Link,
  type NamedList,
  type ValueSet,
} from './tree.js';

/**
 * A bracket may hold an expression or a condition, and the parser finds out which only after
 * reading it.
 */
type Node = Expression | Condition;

const CONDITIONS = new Set(['compare', 'member', 'test', 'not', 'and', 'or']);

function isCondition(node: Node): node is Condition {
  return CONDITIONS.has(node.kind);
}

const listItems = new WeakMap<NamedList, Expression[]>();

/**
 * A given list as expressions. It is cached, because a line may name a long list hundreds of times.
 */
function itemsOf(list: NamedList): Expression[] {
  const items = listItems.get(list) ?? list.values.map(constant);
  listItems.set(list, items);
  return items;
}

export class Grammar {
  /** True while a move such as `*2` still waits for its unwritten x, which `atom` then supplies. */
  impliedX = false;
  private depth = 0;

  constructor(
    private readonly cursor: Cursor,
    private readonly names: Names,
    private readonly constants: ConstantChecker,
  ) {}

  expression(): Expression {
    return this.arithmetic(this.checkedSum());
  }

  condition(): Condition {
    return this.logic(this.either());
  }

  /** Reads expressions that are separated by commas, and the closing bracket after them. */
  list(closing: ')' | ']'): Expression[] {
    const items = [];
    if (this.cursor.accept(closing)) return [];
    do items.push(this.nested(() => this.expression()));
    while (this.cursor.accept(','));
    this.cursor.expect(closing, 'closing-bracket');
    return items;
  }

  set(): ValueSet {
    if (this.cursor.accept('[')) return { kind: 'list', items: this.list(']') };
    const { text } = this.cursor.current;
    if (isSetName(text) && this.cursor.peek(1).text === '(') {
      this.cursor.position += 2;
      const operands = this.list(')');
      if (operands.length === 1) return { kind: 'computed', name: text, operand: operands[0] };
      throw new UserError({ code: 'argumentCount', signature: `${text}(a)` });
    }
    const list =
      this.cursor.peek(this.cursor.name.length).text === '[' ? undefined : this.namedList();
    if (list) return { kind: 'list', items: itemsOf(list), name: list.name };
    const low = this.expression();
    this.cursor.expect('..', 'set');
    return { kind: 'range', low, high: this.expression() };
  }

  private either(): Node {
    return this.junction('or', () => this.junction('and', () => this.negation()));
  }

  private junction(kind: 'and' | 'or', part: () => Node): Node {
    const first = part();
    if (this.cursor.current.text !== kind) return first;
    const parts = [this.logic(first)];
    while (this.cursor.accept(kind)) parts.push(this.logic(part()));
    return { kind, parts };
  }

  private negation(): Node {
    if (!this.cursor.accept('not')) return this.comparison();
    return { kind: 'not', inner: this.logic(this.nested(() => this.negation())) };
  }

  private comparison(): Node {
    const { cursor } = this;
    const first = this.checkedSum();
    const negated = cursor.current.text === 'not' && cursor.peek(1).text === 'in';
    if (negated || cursor.current.text === 'in') {
      const operand = this.arithmetic(first);
      cursor.position += negated ? 2 : 1;
      const member: Condition = { kind: 'member', operand, set: this.set() };
      return negated ? { kind: 'not', inner: member } : member;
    }
    if (!Object.hasOwn(COMPARE, cursor.current.text)) return first;
    const operands = [this.arithmetic(first)];
    const comparators = [] as Comparator[];
    while (Object.hasOwn(COMPARE, cursor.current.text)) {
      comparators.push(cursor.take().text as Comparator);
      operands.push(this.expression());
    }
    return { kind: 'compare', comparators, operands };
  }

  /** Reads a sum. A constant such as 9^9^9^9 is refused now, and not in the middle of a search. */
  private checkedSum(): Node {
    const { at } = this.cursor.current;
    const node = this.chain(['+', '-'], () => this.chain(['*', '/', '%'], () => this.signed()));
    if (isCondition(node) || !this.constants.overflows(node)) return node;
    const text = this.cursor.source.slice(at, this.cursor.current.at).trim();
    throw new UserError({ code: 'tooLarge', text });
  }

  private chain(operators: readonly Operator[], part: () => Node): Node {
    const { cursor } = this;
    const first = part();
    const links: Link[] = [];
    for (;;) {
      const written = operators.find((operator) => operator === cursor.current.text);
      if (written === undefined && !(operators[0] === '*' && this.multipliesNumber())) break;
      this.arithmetic(first);
      if (written) cursor.take();
      links.push({ operator: written ?? '*', operand: this.arithmetic(part()) });
    }
    return links.length === 0 ? first : { kind: 'chain', first: this.arithmetic(first), links };
  }

  /** Whether a multiplication sign is left out here, as in `2x`, `3(x+1)` and `2digits(x)`. */
  private multipliesNumber(): boolean {
    const { kind, text } = this.cursor.current;
    const factor = text === '(' || (kind === 'word' && !KEYWORDS.has(text));
    return factor && this.cursor.peek(-1).kind === 'number';
  }

  private signed(): Node {
    const sign = this.cursor.current.text;
    if (this.impliedX || (sign !== '+' && sign !== '-')) return this.power();
    this.cursor.take();
    const operand = this.arithmetic(this.nested(() => this.signed()));
    return sign === '-' ? { kind: 'negate', operand } : operand;
  }

  private power(): Node {
    const base = this.atom();
    if (this.cursor.current.text !== '^') return base;
    const checked = this.arithmetic(base);
    this.cursor.take();
    return binary(checked, '^', this.arithmetic(this.nested(() => this.signed())));
  }

  private atom(): Node {
    const { cursor, names } = this;
    const { kind, text, typed } = cursor.current;
    if (this.impliedX) {
      this.impliedX = false;
      return variable(0);
    }
    if (kind === 'number') return constant(literalValue(cursor.take().text));
    if (cursor.accept('(')) {
      const inner = this.nested(() => this.either());
      cursor.expect(')', 'closing-bracket');
      return inner;
    }
    if (kind !== 'word' || KEYWORDS.has(text)) return cursor.fail('value');
    const name = names.all.includes(cursor.name.text) ? cursor.name : { text, length: 1 };
    const called = cursor.peek(1).text === '(';
    if (isBuiltin(text) && (called || !names.all.includes(name.text))) return this.call(text);
    if (called && text === 'len') return this.length();
    if (called && isSetName(text)) return cursor.fail('value');
    const given = names.given.get(name.text);
    if (given !== undefined) {
      cursor.position += name.length;
      return typeof given === 'bigint' ? constant(given) : this.item(given);
    }
    const slot = names.slotOf(name.text);
    if (slot < 0) throw new UserError({ code: 'unknownName', text: typed, known: names.all });
    cursor.position += name.length;
    return variable(slot);
  }

  /** Takes the name of a given list, if one stands here. */
  private namedList(): NamedList | undefined {
    const { text, length } = this.cursor.name;
    const list = this.names.given.get(text);
    if (typeof list !== 'object') return undefined;
    this.cursor.position += length;
    return list;
  }

  private length(): Expression {
    this.cursor.position += 2;
    const list = this.namedList() ?? this.cursor.fail('list');
    this.cursor.expect(')', 'closing-bracket');
    return constant(BigInt(list.values.length));
  }

  private item(list: NamedList): Expression {
    this.cursor.expect('[', 'index');
    const index = this.nested(() => this.expression());
    this.cursor.expect(']', 'closing-bracket');
    return { kind: 'item', list, index };
  }

  private call(name: BuiltinName): Node {
    const { cursor } = this;
    const { parameters, variadic, takesBase, test } = BUILTINS[name];
    cursor.take();
    // A bare `even` is about x.
    const bare = test && cursor.current.text !== '(';
    if (!bare) cursor.expect('(', 'opening-bracket');
    const operands = bare ? [variable(0)] : this.list(')');
    const most = variadic ? Infinity : parameters.length + (takesBase ? 1 : 0);
    if (operands.length < parameters.length || operands.length > most) {
      throw new UserError({ code: 'argumentCount', signature: signatureOf(name) });
    }
    const operand: Expression = { kind: 'call', name, operands };
    return test ? { kind: 'test', operand } : operand;
  }

  private nested<T>(parse: () => T): T {
    if (++this.depth > MAX_NESTING) throw new UserError({ code: 'tooDeep' });
    const node = parse();
    this.depth--;
    return node;
  }

  private arithmetic(node: Node): Expression {
    return isCondition(node) ? this.cursor.fail('arithmetic') : node;
  }

  private logic(node: Node): Condition {
    return isCondition(node) ? node : this.cursor.fail('comparison');
  }
}
