/** Finds the parts of a search in a program: where it queues a state, and how it tests and marks one. */
import {
  assignmentIn,
  conditionsOf,
  elementAt,
  elementsIn,
  reach,
  split,
  type SourceExpression,
} from './expressions.js';
import {
  ancestorsOf,
  contains,
  keyOf,
  nameOfFunction,
  type Outline,
  type Statement,
  type Token,
} from './outline.js';

const PUTS = /^(append(left)?|(add|offer)(First|Last)?|push(_back|_front)?|emplace(_back)?|put)$/;
const TAKES = /^(pop(left|_front|_back)?|(poll|remove)(First|Last)?|shift|get)$/;
const LOOKS_UP = /^(count|find|has|includes|contains(Key)?)$/;
const ADDS = /^(add|insert|emplace|append|push(_back)?|put|set|update)$/;

/** A statement that queues a state, such as `queue.append((x, y))`. */
export interface Push {
  readonly statement: Statement;
  readonly queue: string;
  /** The parts of the state: `x` and `y`. */
  readonly parts: readonly SourceExpression[];
  /** The loop that takes from this queue, if the push is inside it. */
  readonly loop?: Statement;
}

/** A place where a program asks about a state or records it: `seen[x][y]`, or `x in seen`. */
export interface Lookup {
  readonly table: Token;
  readonly keys: readonly SourceExpression[];
  /** The table is a set or a list of states, and not an array with a place for each. */
  readonly isSet: boolean;
  /** For a mark in an array, what is stored. */
  readonly value?: SourceExpression;
}

/** For `queue.pop()` this gives `queue`, from the token `pop`. */
function receiverOf(method: Token): Token | undefined {
  return method.kind === 'member' && method.next?.text === '('
    ? method.previous?.previous
    : undefined;
}

/** Looks inside wrappers such as `new Point(x, y)`, `{x, y}` and `[(x, y)]`. */
function partsOf(tokens: SourceExpression, outline: Outline): SourceExpression[] {
  const parts = split(tokens);
  const opening = tokens.at(-1)?.partner;
  const isWrapped = parts.length === 1 && opening && !elementAt(tokens[0], outline);
  return isWrapped ? partsOf(outline.inside(opening), outline) : parts;
}

export function takesOf({ tokens }: Outline): { queue: string; method: Token }[] {
  return tokens.flatMap((method) => {
    const queue = TAKES.test(method.text) && receiverOf(method);
    return queue ? [{ queue: queue.text, method }] : [];
  });
}

export function pushesOf(outline: Outline): Push[] {
  const takes = takesOf(outline);
  return outline.tokens.flatMap((token) => {
    const { statement, next: opening } = token;
    const isFirstFill = token.text === 'deque' && opening?.text === '(';
    const receiver = PUTS.test(token.text) ? receiverOf(token) : undefined;
    const queue = (isFirstFill ? statement.tokens[0] : receiver)?.text;
    const own = takes.filter((take) => take.queue === queue);
    if (queue === undefined || opening === undefined || own.length === 0) return [];
    const loop = ancestorsOf(statement).find(
      (around) => around.kind === 'loop' && own.some(({ method }) => contains(around, method)),
    );
    const parts = partsOf(outline.inside(opening), outline);
    return parts.length > 0 ? [{ statement, queue, parts, loop }] : [];
  });
}

export function lookupsIn(condition: SourceExpression, outline: Outline): Lookup[] {
  const inSets = condition.flatMap((token): Lookup[] => {
    const table = LOOKS_UP.test(token.text) && receiverOf(token);
    if (table && token.next) return [{ table, keys: [outline.inside(token.next)], isSet: true }];
    if (token.text !== 'in' || token.next?.kind !== 'name') return [];
    const last = token.previous?.text === 'not' ? token.previous : token;
    const key = reach(last, 'previous', /^(and|or|not|if|elif|while)$/);
    return [{ table: token.next, keys: [key], isSet: true }];
  });
  const inArrays = elementsIn(condition, outline).map(({ table, indexes }) => ({
    table,
    keys: indexes,
    isSet: false,
  }));
  return [...inSets, ...inArrays];
}

/** The `if` statements that decide whether a push is made: those around it, and those that skip it. */
export function guardsOf({ statement, loop }: Push): Statement[] {
  const inLoop = [statement, ...ancestorsOf(statement)].filter(
    (around) => around !== loop && loop && contains(loop, around),
  );
  const skips = (other: Statement): boolean =>
    other.children.some(({ tokens }) => tokens[0]?.text === 'continue');
  return inLoop
    .flatMap((one) => [one, ...one.block.slice(0, one.block.indexOf(one)).filter(skips)])
    .filter(({ kind }) => kind === 'if');
}

/** What a program asks about the very state that it then queues. */
export function testsBefore(push: Push, outline: Outline): Lookup[] {
  const state = push.parts.map(keyOf);
  const isOfState = (key: SourceExpression): boolean =>
    partsOf(key, outline).every((part) => state.includes(keyOf(part)));
  return guardsOf(push)
    .flatMap((guard) => conditionsOf(guard, outline))
    .flatMap((condition) => lookupsIn(condition, outline))
    .filter(({ keys }) => keys.every(isOfState));
}

/** Every place that stores into an array or adds to a set. */
export function marksOf(outline: Outline): Lookup[] {
  return outline.tokens.flatMap((token): Lookup[] => {
    const table = ADDS.test(token.text) && receiverOf(token);
    if (table && token.next) return [{ table, keys: [outline.inside(token.next)], isSet: true }];
    const element = elementAt(token, outline);
    const after = element?.tokens.at(-1)?.next;
    if (!element || token.statement.kind === 'declaration') return [];
    if (!after || !/^([-+|]?=|\+\+|--)$/.test(after.text)) return [];
    const value = after.text === '=' ? assignmentIn(token.statement)?.value : undefined;
    return [{ table: token, keys: element.indexes, isSet: false, value }];
  });
}

/** The calls that a function makes to itself. */
export function recursiveCallsOf(owner: Statement, outline: Outline): Token[] {
  return outline
    .all(nameOfFunction(owner) ?? '')
    .filter((call) => call.next?.text === '(' && call.statement !== owner && contains(owner, call));
}

/** A push whose state is tested against a table, but is not recorded there at that time. */
export interface UnmarkedPush {
  readonly push: Push;
  readonly test: Lookup;
  /** Where the loop does mark this table, which is when a state is taken out. */
  readonly lateMark?: Lookup;
}

export function unmarkedPushesOf(outline: Outline): UnmarkedPush[] {
  const marks = marksOf(outline);
  const keysOf = ({ keys }: Lookup): string => keys.map(keyOf).join();
  return pushesOf(outline).flatMap((push) => {
    const inLoop = marks.filter(({ table }) => push.loop && contains(push.loop, table));
    const marksFor = (test: Lookup): Lookup[] =>
      inLoop.filter(({ table }) => table.text === test.table.text);
    const tests = testsBefore(push, outline);
    if (tests.some((test) => marksFor(test).some((mark) => keysOf(mark) === keysOf(test))))
      return [];
    return tests.map((test) => ({ push, test, lateMark: marksFor(test).at(0) }));
  });
}
