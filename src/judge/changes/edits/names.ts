/** Edits that put one variable in the place of a related one: `n` for `m`, or `x` for `nx`. */
import { elementsIn, split } from '../../source/expressions.js';
import {
  contains,
  enclosing,
  keyOf,
  neighbourOf,
  spelled,
  type Outline,
  type Token,
} from '../../source/outline.js';
import { edit, replace, swap, type Edit } from '../edit.js';

/** Letters that name the two sides of a grid, or the two ends of an edge. */
const PAIRED_LETTERS = ['xy', 'mn', 'ij', 'jk', 'cr', 'hw', 'ab', 'uv', 'kn', 'es', 'yz', '12'];
const READS = /\b(input|readline|readLine|cin|scanf|next(Int|Token)|split)\b/;

function isVariable({ kind, next, statement }: Token): boolean {
  return (
    (kind === 'name' || kind === 'member') && next?.text !== '(' && statement.kind !== 'import'
  );
}

/** True for `nx` and `ny`, which differ in one letter of a pair, and for `row` and `col`. */
function areTwins(a: string, b: string): boolean {
  if (a !== b && a.replace(/row/i, 'col').toLowerCase() === b.toLowerCase()) return true;
  if (a !== b && b.replace(/row/i, 'col').toLowerCase() === a.toLowerCase()) return true;
  const places =
    a.length === b.length ? [...a].flatMap((one, at) => (one === b[at] ? [] : at)) : [];
  const letters = places.flatMap((at) => [a[at], b[at]]).map((one) => one.toLowerCase());
  return PAIRED_LETTERS.includes(letters.sort().join(''));
}

/** For each name, the others that could stand in its place, each with the weight of that edit. */
function relativesIn(outline: Outline): Map<string, Map<string, number>> {
  const names = [...new Set(outline.tokens.filter(isVariable).map(({ text }) => text))];
  const relatives = new Map(names.map((name) => [name, new Map<string, number>()]));
  const relate = (group: Iterable<string>, weight: number): void => {
    for (const a of group)
      for (const b of group)
        if (a !== b && !relatives.get(a)?.has(b)) relatives.get(a)?.set(b, weight);
  };
  for (const a of names) for (const b of names) if (a < b && areTwins(a, b)) relate([a, b], 1.5);

  // Names that index the same side of the same table are of one kind, as the current and the next cell are.
  const bySide = new Map<string, Set<string>>();
  for (const { table, indexes } of elementsIn(outline.tokens, outline))
    for (const [side, index] of indexes.entries()) {
      const key = `${table.text} ${side}`;
      if (index.length === 1)
        bySide.set(key, (bySide.get(key) ?? new Set<string>()).add(keyOf(index)));
    }
  for (const group of bySide.values()) relate(group, 0.8);

  for (const { kind, tokens } of outline.statements)
    if (kind === 'function' || READS.test(keyOf(tokens)))
      relate(
        tokens.filter(isVariable).map(({ text }) => text),
        0.6,
      );
  return relatives;
}

/** Whether a variable of this name can be seen from the token's place. */
function isInScope(name: string, token: Token, outline: Outline): boolean {
  const owner = enclosing(token.statement, 'function');
  return outline.all(name).some((other) => {
    if (token.kind === 'member') return other.kind === 'member';
    if (owner && contains(owner, other)) return other.from < token.from;
    const isGlobal = other.statement.kind !== 'function' && !enclosing(other.statement, 'function');
    return isGlobal && (owner !== undefined || other.from < token.from);
  });
}

/** How much it looks as if `token` was copied from nearby and should have been changed to `other`. */
function copySuspicion(token: Token, other: string, outline: Outline): number {
  const { statement, text } = token;
  const own = statement.tokens.map((one) => one.text);
  // A variable that is set and never used was probably meant to be used.
  const uses = outline.all(other).filter((one) => one.statement.kind !== 'declaration');
  if (uses.length <= 1 && outline.all(other).length <= 2) return 3;
  if (!areTwins(text, other)) return 1;
  if (own.indexOf(text) !== own.lastIndexOf(text) && !own.includes(other))
    return statement.kind === 'loop' ? 1 : 4;
  const place = statement.tokens.indexOf(token);
  const isLikeNeighbour = [
    neighbourOf(statement, -1),
    neighbourOf(statement, 1),
    statement.parent,
  ].some((near) => near?.tokens.length === own.length && near.tokens[place].text === text);
  return isLikeNeighbour ? 5 : 1;
}

function isBeingDeclared(token: Token, outline: Outline): boolean {
  const isFirst = outline.all(token.text)[0] === token;
  return isFirst || token.node.endsWith('Definition') || token.statement.kind === 'function';
}

function* renamings(outline: Outline): Generator<Edit> {
  const relatives = relativesIn(outline);
  for (const token of outline.tokens) {
    if (!isVariable(token) || isBeingDeclared(token, outline)) continue;
    const isCounter =
      token.statement.kind === 'loop' && /^(\+\+|<=?|in)$/.test(token.next?.text ?? '');
    for (const [other, weight] of relatives.get(token.text) ?? [])
      if (isInScope(other, token, outline)) {
        const suspicion = copySuspicion(token, other, outline) * (isCounter ? 0.3 : 1);
        yield edit('name', weight * suspicion, replace(token, other));
      }
  }
}

/** Exchanges two names throughout one statement, or two neighbours in a list. */
function* exchanges(outline: Outline): Generator<Edit> {
  for (const statement of outline.statements) {
    const variables = statement.tokens.filter(isVariable);
    const names = [...new Set(variables.map(({ text }) => text))];
    const isRead = READS.test(spelled(statement));
    for (const [at, a] of names.entries())
      for (const b of names.slice(at + 1)) {
        if (!areTwins(a, b) && !(isRead && b === names[at + 1])) continue;
        const splices = variables
          .filter(({ text }) => text === a || text === b)
          .map((one) => replace(one, one.text === a ? b : a));
        yield edit('swappedNames', isRead && areTwins(a, b) ? 7 : 2.5, splices);
      }

    // Java reads `n` and `m` in two statements, one after the other.
    const next = neighbourOf(statement, 1);
    const target = (tokens: readonly Token[] = []): Token[] =>
      split(tokens, /^=$/)[0]?.slice(-1) ?? [];
    const [first] = target(statement.tokens);
    const [second] = target(next?.tokens);
    if (isRead && next && READS.test(spelled(next)) && first && second)
      if (areTwins(first.text, second.text))
        yield edit('swappedNames', 7, swap([first], [second], outline));
  }
}

export function* nameEdits(outline: Outline): Generator<Edit> {
  yield* exchanges(outline);
  yield* renamings(outline);
}
