/** Edits to numbers: a bound or a size that is one off or far too small, and a wrong constant. */
import { isPrint, reach, split, valueOf, type SourceExpression } from '../../source/expressions.js';
import { keyOf, spelled, type Outline, type Token } from '../../source/outline.js';
import { append, edit, prepend, replace, type Edit, type Splice } from '../edit.js';

/** A number of at least this size is taken for a limit, and a smaller one for part of a rule. */
const LEAST_LIMIT = 20;
const INFINITY = 1e9;
/** Other constants that people mix up, as with four directions for eight. */
const MIXED_UP: Record<number, number[] | undefined> = { 4: [8, 6], 6: [4], 8: [4] };

/** A number with the minus sign before it, if that is its own. */
interface Literal {
  readonly tokens: SourceExpression;
  readonly value: number;
}

function literalAt(token: Token): Literal | undefined {
  const value = valueOf(token);
  if (value === undefined) return undefined;
  const minus = token.previous;
  const isNegative =
    minus?.text === '-' && /^([^\w)\]]+|return|else|in)$/.test(minus.previous?.text ?? '');
  return isNegative ? { tokens: [minus, token], value: -value } : { tokens: [token], value };
}

function set({ tokens }: Literal, value: number): Splice {
  return replace(tokens, `${value}`);
}

/** The ways to raise limits that belong together, such as a bound of 1000 and a size of 1001. */
function* raisedLimits(group: readonly Literal[], weight: number): Generator<Edit> {
  const base = Math.min(...group.map(({ value }) => value - (value % 10 <= 5 ? value % 10 : 0)));
  const raised = (by: number): Splice[] => group.map((one) => set(one, one.value + by));
  yield edit('limit', weight * 1.5, raised(1));
  yield edit('limit', weight * 0.9, raised(9 * base));
  yield edit('limit', weight * 0.8, raised(base));
  yield edit('limit', weight * 0.5, raised(99 * base));
  yield edit('limit', weight * 0.3, raised(-1));
  if (base < INFINITY) yield edit('limit', weight * 0.6, raised(INFINITY - base));
}

function* limitEdits(literals: readonly Literal[]): Generator<Edit> {
  for (const literal of literals) {
    const group = literals.filter(({ value }) => Math.abs(value - literal.value) <= 5);
    yield* raisedLimits([literal], 6);
    if (group.length > 1 && group[0] === literal) yield* raisedLimits(group, 5);
  }
}

/** Lists of steps, such as `dx` and `dy`: each is a bracket that holds only small numbers. */
function stepListsOf(outline: Outline): Literal[][] {
  return outline.tokens.flatMap((opening) => {
    if (!opening.partner || opening.partner.index < opening.index) return [];
    if (!/^([=\]]|in|of)$/.test(opening.previous?.text ?? '')) return [];
    const tokens = outline.inside(opening);
    const steps = tokens.flatMap((token) => literalAt(token) ?? []);
    const isPlain = tokens.every(({ kind }) => kind === 'number' || kind === 'sign');
    return isPlain && steps.length >= 4 && steps.every(({ value }) => Math.abs(value) <= 2)
      ? [steps]
      : [];
  });
}

/** A right table of directions has no step twice, and has the opposite of each. */
function isSymmetric(columns: readonly (readonly number[])[]): boolean {
  const stepAt = (at: number, sign: number): string => columns.map((all) => sign * all[at]).join();
  const steps = new Set(columns[0].map((_, at) => stepAt(at, 1)));
  return steps.size === columns[0].length && columns[0].every((_, at) => steps.has(stepAt(at, -1)));
}

/** Changes one number of a table of directions, where that makes the table symmetric. */
function* directionEdits(lists: readonly Literal[][]): Generator<Edit> {
  const tables = lists.flatMap((list, at) => [
    ...[2, 3].map((count) => lists.slice(at, at + count)),
    // One list may hold the pairs themselves.
    [0, 1].map((side) => list.filter((_, place) => place % 2 === side)),
  ]);
  for (const table of tables) {
    if (table.length < 2 || table.some(({ length }) => length !== table[0].length)) continue;
    const valuesWith = (changed?: Literal, value = 0): number[][] =>
      table.map((column) => column.map((one) => (one === changed ? value : one.value)));
    if (isSymmetric(valuesWith())) continue;
    for (const step of table.flat())
      for (const value of [-2, -1, 0, 1, 2])
        if (isSymmetric(valuesWith(step, value))) yield edit('constant', 15, set(step, value));
  }
}

function* constantEdits(literal: Literal): Generator<Edit> {
  const { value, tokens } = literal;
  const before = tokens[0].previous;
  const after = tokens[tokens.length - 1].next;
  if (value === 1 && before?.previous && /^[-+]$/.test(before.text)) {
    yield edit('offByOne', 4, { from: before.previous.to, to: tokens[0].to, text: '' });
    yield edit('offByOne', 1.5, set(literal, 2));
    return;
  }
  // The 0 of `pair[0]` is seldom the mistake. That of `count = 0` or `range(1, n)` often is.
  const isPlace = before?.text === '[' && after?.text === ']';
  const weight = isPlace ? 1 : 3.5;
  if (value !== 1) yield edit('constant', weight, set(literal, value + 1));
  yield edit('constant', value === 0 ? weight / 2 : weight, set(literal, value - 1));
  if (value === 1) yield edit('constant', weight / 3, set(literal, 2));
  for (const other of MIXED_UP[value] ?? []) yield edit('constant', 3, set(literal, other));
}

/** The sizes of arrays: `new int[n]`, `int seen[n]`, `[0] * n`, `Array(n)` and `vector<int> v(n)`. */
function sizesOf(outline: Outline): SourceExpression[] {
  return outline.tokens.flatMap((token): SourceExpression[] => {
    const { text, previous, next, statement } = token;
    if (text === '*' && previous?.text === ']' && next)
      return [next.partner ? outline.inside(next) : [next]];
    const isDeclared = statement.kind === 'declaration' || /\bnew\b/.test(spelled(statement));
    const parent = outline.parsed.tree.resolveInner(token.from, 1).parent?.name ?? '';
    if (text === '[' && /^(Dimension|ArrayDeclarator)$/.test(parent))
      return [outline.inside(token)];
    const isSized =
      previous?.text === 'Array' || (isDeclared && /^vector /.test(spelled(statement)));
    return text === '(' && isSized ? split(outline.inside(token)).slice(0, 1) : [];
  });
}

/** Adds one to a size, or to the end of a `range`. */
function* sizeEdits(outline: Outline): Generator<Edit> {
  const ranges = outline.all('range').flatMap(({ next }) => (next ? [outline.inside(next)] : []));
  const ends = ranges.flatMap((inside) => split(inside).slice(0, 2).slice(-1));
  const isOpen = (size: SourceExpression): boolean =>
    size.some(({ kind }) => kind === 'name') && !/[-+] 1$/.test(keyOf(size));
  const grown = (size: SourceExpression): Splice =>
    size[0].previous?.text === '*'
      ? replace(size, `(${outline.textOf(size)} + 1)`)
      : append(size, ' + 1');
  const sizes = [...sizesOf(outline), ...ends].filter(isOpen);
  for (const size of sizes) {
    // A `range` stops before its end. That is easiest to overlook where the end is worked out.
    if (ends.includes(size)) yield edit('comparison', size.length > 1 ? 7 : 4, grown(size));
    else yield edit('size', 4, grown(size));
    const together = sizes.filter(({ 0: { statement } }) => statement === size[0].statement);
    if (together.length > 1 && together[0] === size) yield edit('size', 4, together.map(grown));
  }
  for (const inside of ranges.filter((one) => split(one).length === 1 && isOpen(one)))
    yield edit('size', 3, prepend(inside, '1, '), append(inside, ' + 1'));
}

/** Adds or takes one from what is printed or returned. */
function* answerEdits(outline: Outline): Generator<Edit> {
  for (const statement of outline.statements) {
    const { tokens } = statement;
    const opening = tokens.find(({ text }) => text === '(');
    let values: SourceExpression[] = [];
    if (tokens[0]?.text === 'return') values = [reach(tokens[0], 'next', /^;$/)];
    else if (isPrint(statement) && tokens.some(({ text }) => text === '<<'))
      values = split(tokens, /^(<<|;)$/).slice(1);
    else if (isPrint(statement) && opening) values = split(outline.inside(opening));
    for (const value of values) {
      const isNumber = value.every(
        ({ kind, text }) => kind !== 'string' && !/^(endl|[<>=&|].*)$/.test(text),
      );
      if (!isNumber || !value.some(({ kind }) => kind === 'name')) continue;
      const [, sign] = /([-+]) 1$/.exec(keyOf(value)) ?? [];
      if (sign)
        yield edit('offByOne', 3, replace(value[value.length - 2], sign === '+' ? '-' : '+'));
      else for (const by of [' + 1', ' - 1']) yield edit('offByOne', 3, append(value, by));
    }
  }
}

export function* numberEdits(outline: Outline): Generator<Edit> {
  const lists = stepListsOf(outline);
  const steps = new Set(lists.flat().map(({ tokens }) => tokens[0]));
  const literals = outline.tokens
    .flatMap((token) => literalAt(token) ?? [])
    .filter(({ tokens }) => !steps.has(tokens[0]));
  yield* limitEdits(literals.filter(({ value }) => value >= LEAST_LIMIT));
  for (const literal of literals) if (literal.value < LEAST_LIMIT) yield* constantEdits(literal);
  yield* directionEdits(lists);
  yield* sizeEdits(outline);
  yield* answerEdits(outline);
}
