/**
 * Rules that are slightly wrong, derived from the right ones: a constant off by one, a comparison
 * turned, a condition dropped, a wall moved. Test cases are aimed at them, and a program that acts
 * just like one of them is told so.
 */
import { abs, max, type Bounds } from '../../../base/index.js';
import {
  binary,
  constant,
  isWeighted,
  variable,
  type Comparator,
  type Condition,
  type Expression,
  type Link,
  type Move,
  type Rules,
  type Task,
  type ValueSet,
} from '../../../rules/index.js';

export interface NearMiss {
  /**
   * Applies the change. It works on the task of any input of the problem, since all have rules of
   * the same shape.
   */
  change(task: Task): Task | undefined;
  /** The part that it changes: a move's number, or a clause. */
  readonly part: number | 'where' | 'until' | 'atMost' | 'range';
}

/**
 * A list in the rules that is longer than this is taken to come from the input, so its items are
 * not varied.
 */
const LONGEST_WRITTEN_LIST = 4;
const OTHER_COMPARATORS: Record<Comparator, Comparator[]> = {
  '<': ['<='],
  '<=': ['<'],
  '>': ['>='],
  '>=': ['>'],
  '==': ['>=', '<='],
  '!=': ['<', '>'],
};

/** Each way to replace one item by one of its own variations. */
function varyOne<T>(items: readonly T[], vary: (item: T, at: number) => T[]): T[][] {
  return items.flatMap((item, at) => vary(item, at).map((other) => items.with(at, other)));
}

/**
 * Adds `by` to an expression and simplifies it, because replies quote the result: one less than
 * `n-1` is `n-2`.
 */
function shifted(node: Expression, by: bigint): Expression {
  if (by === 0n) return node;
  if (node.kind === 'number') return constant(node.value + by);
  if (node.kind === 'chain') {
    const { operator, operand } = node.links[node.links.length - 1];
    if (operand.kind === 'number' && (operator === '+' || operator === '-')) {
      const rest = node.links.length > 1 ? { ...node, links: node.links.slice(0, -1) } : node.first;
      return shifted(rest, operator === '+' ? by + operand.value : by - operand.value);
    }
  }
  return binary(node, by > 0n ? '+' : '-', constant(abs(by)));
}

function expressions(node: Expression): Expression[] {
  switch (node.kind) {
    case 'number':
      return [constant(node.value + 1n), constant(node.value - 1n)];
    case 'variable':
      return [];
    case 'negate':
      return [node.operand, ...expressions(node.operand).map((operand) => ({ ...node, operand }))];
    case 'call':
      return varyOne(node.operands, expressions).map((operands) => ({ ...node, operands }));
    case 'item':
      return [1n, -1n].map((by) => ({ ...node, index: shifted(node.index, by) }));
    case 'chain': {
      const flipped = ({ operator, operand }: Link): Link[] =>
        operator === '+' || operator === '-'
          ? [{ operator: operator === '+' ? '-' : '+', operand }]
          : [];
      const links = varyOne(node.links, (link) => [
        ...flipped(link),
        ...expressions(link.operand).map((operand) => ({ ...link, operand })),
      ]);
      return [
        ...expressions(node.first).map((first) => ({ ...node, first })),
        ...links.map((other) => ({ ...node, links: other })),
      ];
    }
  }
}

function sets(set: ValueSet, fixedLists: boolean): ValueSet[] {
  if (set.kind === 'computed') return [];
  if (set.kind === 'range')
    return [1n, -1n].flatMap((by) => [
      { ...set, low: shifted(set.low, by) },
      { ...set, high: shifted(set.high, by) },
    ]);
  const shorter = [set.items.slice(1), set.items.slice(0, -1)];
  const varied =
    fixedLists && set.items.length <= LONGEST_WRITTEN_LIST ? varyOne(set.items, expressions) : [];
  return [...shorter, ...varied].map((items) => ({ kind: 'list', items }));
}

function conditions(node: Condition, fixedLists: boolean): Condition[] {
  switch (node.kind) {
    case 'compare':
      return [
        ...varyOne(node.comparators, (one) => OTHER_COMPARATORS[one]).map((comparators) => ({
          ...node,
          comparators,
        })),
        ...varyOne(node.operands, expressions).map((operands) => ({ ...node, operands })),
      ];
    case 'member':
      return sets(node.set, fixedLists).map((set) => ({ ...node, set }));
    case 'test':
      return [];
    case 'not':
      return conditions(node.inner, fixedLists).map((inner) => ({ ...node, inner }));
    case 'and':
    case 'or':
      return [
        ...node.parts.map((_, at) => node.parts.toSpliced(at, 1)),
        ...varyOne(node.parts, (part) => conditions(part, fixedLists)),
      ].map((parts) => ({ ...node, parts }));
  }
}

function moves(move: Move, fixedLists: boolean, weighted: boolean): Move[] {
  const untouched = (_: Expression, slot: number): Expression[] =>
    move.result.length > 1 ? [variable(slot)] : [];
  return [
    ...varyOne(move.result, (part, slot) => [...expressions(part), ...untouched(part, slot)]).map(
      (result) => ({ ...move, result }),
    ),
    ...varyOne(move.loops, (loop) =>
      sets(loop.set, fixedLists).map((set) => ({ ...loop, set })),
    ).map((loops) => ({ ...move, loops })),
    ...(move.condition ? [undefined, ...conditions(move.condition, fixedLists)] : []).map(
      (condition) => ({ ...move, condition }),
    ),
    ...(weighted
      ? expressions(move.cost).filter((cost) => cost.kind !== 'number' || cost.value >= 0n)
      : []
    ).map((cost) => ({ ...move, cost })),
  ];
}

/** `fixedLists` says that no list in the rules comes from the input. */
export function nearMisses(example: Task, fixedLists: boolean): NearMiss[] {
  const weighted = isWeighted(example.rules);
  const all = (part: NearMiss['part'], vary: (task: Task) => Task[]): NearMiss[] =>
    vary(example).map((_, at) => ({ part, change: (task) => vary(task).at(at) }));
  const withRules = (task: Task, change: Partial<Rules>): Task => ({
    ...task,
    rules: { ...task.rules, ...change },
  });
  const walls = ([low, high]: Bounds): Bounds[] => [
    [low + 1n, high],
    [low - 1n, high],
    [low, high - 1n],
    [low, high + 1n],
    [low, 2n * high],
    [low, 10n * high],
    [low - high, high],
  ];
  return [
    ...example.rules.moves.flatMap((_, at) =>
      all(at, (task) =>
        task.rules.moves
          .slice(at, at + 1)
          .flatMap((move) => moves(move, fixedLists, weighted))
          .map((move) => withRules(task, { moves: task.rules.moves.with(at, move) })),
      ),
    ),
    ...all('where', (task) =>
      (task.rules.where ? [undefined, ...conditions(task.rules.where, fixedLists)] : []).map(
        (where) => withRules(task, { where }),
      ),
    ),
    ...all('until', (task) =>
      (task.until && !task.optimum ? conditions(task.until, fixedLists) : []).map((until) => ({
        ...task,
        until,
      })),
    ),
    ...all('atMost', ({ atMost, ...task }) =>
      atMost === undefined
        ? []
        : [atMost + 1n, max(0n, atMost - 1n)].map((other) => ({ ...task, atMost: other })),
    ),
    ...all('range', (task) => {
      const together =
        task.ranges.length > 1
          ? walls(task.ranges[0]).map((_, at) => task.ranges.map((range) => walls(range)[at]))
          : [];
      return [...together, ...varyOne(task.ranges, walls)].map((ranges) => ({
        ...task,
        ranges,
        open: false,
      }));
    }),
  ];
}
