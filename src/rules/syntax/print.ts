/** Prints syntax trees as text that parses back to the same meaning. */
import type { Condition, Expression, Move, Rules, State, ValueSet } from './tree.js';

type Names = readonly string[];

const TIGHTNESS = { '+': 1, '-': 1, '*': 2, '/': 2, '%': 2, sign: 3, '^': 4 };

function bracket(text: string, needed: boolean): string {
  return needed ? `(${text})` : text;
}

/** Writes 10^k for a long power of ten, and the digits of anything else. */
export function printNumber(value: bigint): string {
  return `${value}`.replace(/^(-?)1(0{7,})$/, (_all, sign: string, zeros: string) => {
    return `${sign}10^${zeros.length}`;
  });
}

export function printState(state: State): string {
  return state.length === 1 ? `${state[0]}` : `(${state.join(', ')})`;
}

export function printRange([low, high]: readonly [bigint, bigint]): string {
  return `${printNumber(low)}..${printNumber(high)}`;
}

/**
 * `context` is how tightly the surrounding operator binds. An expression that binds more loosely
 * gets brackets.
 */
export function printExpression(node: Expression, names: Names, context = 0): string {
  switch (node.kind) {
    case 'variable':
      return names[node.slot];
    case 'number': {
      const text = printNumber(node.value);
      return bracket(
        text,
        node.value < 0n ? context > 1 : text.includes('^') && context > TIGHTNESS['^'],
      );
    }
    case 'item':
      return `${node.list.name}[${printExpression(node.index, names)}]`;
    case 'call':
      return `${node.name}(${printList(node.operands, names)})`;
    case 'negate':
      return bracket(`-${printExpression(node.operand, names, TIGHTNESS.sign)}`, context > 1);
    case 'chain': {
      const own = TIGHTNESS[node.links[0].operator];
      // `^` groups from the right, and every other operator from the left.
      const left = own === TIGHTNESS['^'] ? own + 1 : own;
      const right = own === TIGHTNESS['^'] ? own : own + 1;
      const links = node.links.map(
        (link) => link.operator + printExpression(link.operand, names, right),
      );
      return bracket(printExpression(node.first, names, left) + links.join(''), context > own);
    }
  }
}

function printList(nodes: readonly Expression[], names: Names): string {
  return nodes.map((node) => printExpression(node, names)).join(', ');
}

function printSet(set: ValueSet, names: Names): string {
  if (set.kind === 'computed') return `${set.name}(${printExpression(set.operand, names)})`;
  if (set.kind === 'list') return set.name ?? `[${printList(set.items, names)}]`;
  return `${printExpression(set.low, names)}..${printExpression(set.high, names)}`;
}

/**
 * `context` decides where brackets are needed. It is 1 inside `and`, 2 inside `not`, and otherwise
 * 0.
 */
export function printCondition(node: Condition, names: Names, context = 0): string {
  switch (node.kind) {
    case 'compare':
      return node.operands
        .map((one, at) => printExpression(one, names) + (node.comparators[at] ?? ''))
        .join('');
    case 'member':
      return `${printExpression(node.operand, names)} in ${printSet(node.set, names)}`;
    case 'test':
      return printExpression(node.operand, names);
    case 'not': {
      const { inner } = node;
      if (inner.kind !== 'member') return `not ${printCondition(inner, names, 2)}`;
      return `${printExpression(inner.operand, names)} not in ${printSet(inner.set, names)}`;
    }
    case 'and':
    case 'or': {
      const own = node.kind === 'and' ? 1 : 0;
      const parts = node.parts.map((part) => printCondition(part, names, own));
      return bracket(parts.join(` ${node.kind} `), context > own);
    }
  }
}

function scopeOf({ loops }: Move, names: Names): Names {
  return [...names, ...loops.map(({ name }) => name)];
}

export function printResult(move: Move, names: Names): string {
  const text = printList(move.result, scopeOf(move, names));
  // A constant result such as `-1` needs brackets, or it would be read as `x-1`.
  return bracket(text, names.length > 1 || (text.startsWith('-') && !/\bx\b/.test(text)));
}

/** The move as it was understood, without its name. */
export function printMove(move: Move, names: Names): string {
  const scope = scopeOf(move, names);
  const cost =
    move.cost.kind === 'number' ? `${move.cost.value}` : printExpression(move.cost, scope);
  return [
    printResult(move, names),
    ...move.loops.map(({ name, set }) => `for ${name} in ${printSet(set, scope)}`),
    ...(move.condition ? [`if ${printCondition(move.condition, scope)}`] : []),
    ...(cost === '1' ? [] : [`cost ${cost}`]),
  ].join(' ');
}

export function printNamedMove(move: Move, names: Names): string {
  return (move.name === undefined ? '' : `${move.name}: `) + printMove(move, names);
}

/** The `given` clause, if the rules need one. Given numbers are printed where they are used. */
export function printGiven({ lists = [] }: Rules): string[] {
  const named = lists.map(({ name, values }) => `${name}=[${values.map(printNumber).join()}]`);
  return named.length > 0 ? [`given ${named.join(', ')}`] : [];
}
