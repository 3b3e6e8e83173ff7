/** Edits to whole statements: removing, moving and adding them. */
import { assignmentIn, elementAt, isPrint, split } from '../../source/expressions.js';
import {
  ancestorsOf,
  contains,
  enclosing,
  keyOf,
  neighbourOf,
  spelled,
  type Outline,
  type Span,
  type Statement,
} from '../../source/outline.js';
import { edit, indentOf, insert, remove, replace, swap, type Edit } from '../edit.js';

const OPENS_OWN_FILE = /^(sys \. stdin = open|freopen|System \. setIn) \(/;
const MOST_MOVES = 4;

function namesIn(statement: Statement, outline: Outline): Set<string> {
  const tokens = outline.tokens.filter(
    (token) => token.kind === 'name' && contains(statement, token),
  );
  return new Set(tokens.map(({ text }) => text));
}

function isMovable({ kind }: Statement): boolean {
  return kind === 'simple' || kind === 'jump';
}

function* removals(outline: Outline): Generator<Edit> {
  const prints = outline.statements.filter(isPrint);
  for (const statement of outline.statements.filter(isMovable)) {
    const removal = remove(statement, outline);
    if (OPENS_OWN_FILE.test(spelled(statement))) yield edit('ownFile', 40, removal);
    else if (isPrint(statement)) yield edit('extraPrint', 6, removal);
    else yield edit('statement', statement.kind === 'jump' ? 2 : 1, removal);
  }
  // A loop that only prints, and all the prints but the last, are usually left from debugging.
  for (const loop of outline.statements.filter(({ kind }) => kind === 'loop')) {
    const inside = outline.statements.filter((one) => one !== loop && contains(loop, one));
    if (inside.every((one) => one.kind === 'loop' || isPrint(one)))
      yield edit('extraPrint', 6, remove(loop, outline));
  }
  for (const extra of [prints.slice(0, -1), prints.filter((one) => enclosing(one, 'loop'))])
    if (extra.length > 1)
      yield edit(
        'extraPrint',
        4,
        extra.map((one) => remove(one, outline)),
      );
}

/** Swaps neighbours that share a variable, and moves a statement across the edge of its block. */
function* moves(statement: Statement, outline: Outline): Generator<Edit> {
  const next = neighbourOf(statement, 1);
  const previous = neighbourOf(statement, -1);
  if (next && next.kind !== 'function' && statement.kind !== 'function') {
    const names = namesIn(statement, outline);
    const isRelated = [...namesIn(next, outline)].some((name) => names.has(name));
    const hasTest = statement.kind === 'if' || next.kind === 'if';
    const areCalls = [statement, next].every((one) => /^\w+ \( .*\)( ;)?$/.test(spelled(one)));
    const areLoops = statement.kind === 'loop' && next.kind === 'loop';
    const areDeclared = statement.kind === 'declaration' || next.kind === 'declaration';
    if ((isRelated || areCalls) && !areDeclared)
      yield edit(
        'order',
        hasTest || areCalls || areLoops ? 3 : 1,
        swap([statement], [next], outline),
      );
  }
  const own = indentOf(statement, outline);
  if (!isMovable(statement) || own === undefined) return;
  const movedTo = (side: 'before' | 'after', target: Statement, weight: number): Edit =>
    edit(
      'order',
      weight,
      remove(statement, outline),
      insert(outline.textOf([statement]), side, target, outline),
    );
  const { parent } = statement;
  if (parent?.kind === 'loop' || parent?.kind === 'if') {
    // In Python, the last line of a block leaves it by losing its indent.
    const indent = { from: statement.from - own.length, to: statement.from };
    if (parent.to === statement.to && outline.isPython)
      yield edit('order', 2, replace(indent, indentOf(parent, outline) ?? ''));
    else if (!next) yield movedTo('after', parent, 2);
    if (!previous) yield movedTo('before', parent, 1.2);
  }
  const isOpen = (other?: Statement): other is Statement =>
    (other?.kind === 'loop' || other?.kind === 'if') && other.children.length > 0;
  if (isOpen(previous))
    yield movedTo('after', previous.children[previous.children.length - 1], 1.5);
  if (isOpen(next)) yield movedTo('before', next.children[0], 1.2);
}

/** The statement that gives a variable its first value, written so that it can be run again. */
function resetOf(
  statement: Statement,
  outline: Outline,
): { name: string; code: string } | undefined {
  const { target, value } = assignmentIn(statement) ?? {};
  const name = target?.at(-1);
  if (!target || !value || name?.kind !== 'name' || split(target).length > 1) return undefined;
  const isFresh = /^(new |\[|\{ \}|(0|false|False)$|(deque|set|list|dict|Array)\b)/.test(
    keyOf(value),
  );
  const isInput = /Reader|Scanner|Tokenizer|Writer|input/.test(keyOf(value));
  return isFresh && !isInput
    ? { name: name.text, code: `${name.text} = ${outline.textOf(value)}` }
    : undefined;
}

/** Arrays of C and C++, which are cleared with `memset`. */
function clearingsOf(statement: Statement, outline: Outline): { name: string; code: string }[] {
  if (statement.kind !== 'declaration' || !/^c/.test(outline.language)) return [];
  if (/^(vector|queue|set|map)\b|= \{ [^0}]/.test(spelled(statement))) return [];
  return statement.tokens
    .filter((token) => elementAt(token, outline))
    .map(({ text }) => ({ name: text, code: `memset(${text}, 0, sizeof ${text})` }));
}

/** Sets a variable up afresh in each turn of a loop that comes after its first value. */
function* resets(statement: Statement, outline: Outline): Generator<Edit> {
  const reset = resetOf(statement, outline);
  for (const { name, code } of reset ? [reset] : clearingsOf(statement, outline))
    for (const loop of outline.statements) {
      const isLater =
        loop.kind === 'loop' && loop.from > statement.from && loop.children.length > 0;
      const depth = ancestorsOf(loop).filter(({ kind }) => kind === 'loop').length;
      if (!isLater || depth > 1 || outline.all(name).length < 3) continue;
      // The loop over the cases, or over the days, holds another loop or calls a function.
      const isOuter = loop.children.some(({ kind }) => kind === 'loop');
      if (isOuter || namesIn(loop, outline).has(name))
        yield edit(
          'reset',
          (isOuter ? 1.5 : 0.7) / (1 + depth),
          insert(code, 'before', loop.children[0], outline),
        );
    }
}

/** Adds `graph[b].append(a)` after `graph[a].append(b)`, or the same for a matrix. */
function* reverseEdge(statement: Statement, outline: Outline): Generator<Edit> {
  const shape =
    /^\S+ (?:\[|\. get \() (\w+) (?:- 1 )?[\])] (?:\. (?:append|add|push\w*) \(|\[) (\w+) /;
  const [, a, b] = shape.exec(spelled(statement)) ?? [];
  const isTheOnlyOne = statement.block.filter((one) => shape.test(spelled(one))).length === 1;
  const readsInput = statement.block.some((one) => /input|read|cin|scanf|next/.test(spelled(one)));
  if (statement.kind !== 'simple' || a === b || !isTheOnlyOne) return;
  const code = outline
    .textOf([statement])
    .replace(/\w+/g, (word) => (word === a ? b : word === b ? a : word));
  yield edit('oneWay', readsInput ? 8 : 1.5, insert(code, 'after', statement, outline));
}

/** Sorts a list before the loop that goes through it. */
function* sortings(loop: Statement, outline: Outline): Generator<Edit> {
  const [, walked] =
    /^for .* (?:in|of|:) (\w+(?: \[ \w+ \]| \. get \( \w+ \))?) [:)]/.exec(spelled(loop)) ?? [];
  const [, counted] = /^for .* < (\w+) \. size \(/.exec(spelled(loop)) ?? [];
  const list = (walked ?? counted)?.replaceAll(' ', '');
  if (loop.kind !== 'loop' || list === undefined) return;
  const code = {
    python: `${list}.sort()`,
    javascript: `${list}.sort((a, b) => a - b)`,
    java: `${list}.sort(null)`,
    cpp: `sort(${list}.begin(), ${list}.end())`,
    c: undefined,
  }[outline.language];
  if (code) yield edit('unsorted', 2.5, insert(code, 'before', loop, outline));
}

/** Stops after printing the answer in a loop, and turns an `if` that should repeat into a loop. */
function* flowEdits(statement: Statement, outline: Outline): Generator<Edit> {
  const { parent, kind, tokens } = statement;
  if (isPrint(statement) && parent?.kind === 'if' && !neighbourOf(statement, 1)) {
    const stop = outline.isPython ? 'exit()' : /^c/.test(outline.language) ? 'exit(0)' : 'return';
    if (enclosing(statement, 'loop'))
      yield edit('statement', 3, insert('break', 'after', statement, outline));
    yield edit('statement', 2.5, insert(stop, 'after', statement, outline));
  }
  if (kind === 'if' && statement.children.length === 1 && !/\belse\b/.test(spelled(statement)))
    if (statement.children[0].kind === 'simple')
      yield edit('operator', 0.4, replace(tokens[0], 'while'));
}

/** Changes the order in which moves are tried: in a list of them, or in a run of `if` statements. */
function* reorderings(statement: Statement, outline: Outline): Generator<Edit> {
  const toFront = (parts: readonly (readonly Span[])[], at: number): Edit => {
    const order = [parts[at], ...parts.toSpliced(at, 1)];
    const splices = order.map((part, place) => replace(parts[place], outline.textOf(part)));
    return edit('order', 3, splices.slice(0, at + 1));
  };
  for (const opening of statement.tokens) {
    if (!opening.partner || opening.partner.index < opening.index) continue;
    const isList =
      opening.text === '{'
        ? opening.partner.statement === statement
        : /^(in|of|=)$/.test(opening.previous?.text ?? '');
    const inside = isList ? outline.inside(opening) : [];
    const parts = split(inside);
    const hasMoves =
      inside.some(({ text }) => /^[-+*]$/.test(text)) &&
      inside.every((token) => token.statement === statement);
    if (hasMoves && parts.length <= MOST_MOVES)
      for (let at = 1; at < parts.length; at++) yield toFront(parts, at);
  }
  const run = [-2, -1, 0].flatMap((offset) => neighbourOf(statement, offset) ?? []);
  if (run.length === 3 && run.every(({ kind }) => kind === 'if'))
    yield toFront(
      run.map((one) => [one]),
      2,
    );
}

export function* statementEdits(outline: Outline): Generator<Edit> {
  yield* removals(outline);
  for (const statement of outline.statements)
    for (const edits of [moves, reorderings, resets, reverseEdge, sortings, flowEdits])
      yield* edits(statement, outline);
}
