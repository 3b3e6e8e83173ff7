/** Edits to a search: marking states as visited, remembering results, and quicker containers. */
import { assignmentIn, type SourceExpression } from '../../source/expressions.js';
import {
  contains,
  enclosing,
  keyOf,
  spelled,
  type Outline,
  type Token,
} from '../../source/outline.js';
import {
  marksOf,
  pushesOf,
  recursiveCallsOf,
  takesOf,
  testsBefore,
  unmarkedPushesOf,
  type Lookup,
  type Push,
} from '../../source/searches.js';
import { edit, indentOf, insert, prepend, replace, type Edit } from '../edit.js';

const ADD = { python: 'add', javascript: 'add', java: 'add', cpp: 'insert', c: 'insert' };

/** The statement that marks a state. It copies the way that the program marks elsewhere, if it does. */
function markFor(
  { table, isSet }: Lookup,
  keys: readonly SourceExpression[],
  marks: readonly Lookup[],
  outline: Outline,
): string {
  const own = marks.filter((mark) => mark.table.text === table.text);
  const texts = keys.map((key) => outline.textOf(key));
  if (isSet) {
    const method = own.find((mark) => mark.isSet)?.table.next?.next?.text ?? ADD[outline.language];
    return `${table.text}.${method}(${texts[0]})`;
  }
  const literal = own.find(({ value }) => value?.length === 1 && value[0].kind !== 'name')?.value;
  const isBoolean = outline
    .all(table.text)
    .some(({ statement }) => /\bboolean\b/.test(spelled(statement)));
  const value = literal ? outline.textOf(literal) : isBoolean ? 'true' : '1';
  return `${table.text}${texts.map((text) => `[${text}]`).join('')} = ${value}`;
}

function isMarkedBeside({ statement }: Push, test: Lookup, marks: readonly Lookup[]): boolean {
  return marks.some(
    ({ table }) => table.text === test.table.text && table.statement.block === statement.block,
  );
}

/** Marks a state when it is queued, where the program tests it there and does not mark it. */
function* markEdits(outline: Outline): Generator<Edit> {
  const marks = marksOf(outline);
  const pushes = pushesOf(outline);
  const unmarked = unmarkedPushesOf(outline);
  for (const { push, test, lateMark } of unmarked) {
    const { loop } = push;
    // A search for `x - 1`, `x + 1` and `x * 2` has three pushes, and each needs its mark.
    const alike = unmarked.filter(
      (other) => other.push.loop === loop && other.test.table.text === test.table.text,
    );
    const splices = alike.flatMap((one) =>
      insert(
        markFor(one.test, one.test.keys, marks, outline),
        'before',
        one.push.statement,
        outline,
      ),
    );
    const isVisitedTable = lateMark || /vis|seen|check|chk/i.test(test.table.text);
    yield edit(lateMark ? 'lateMark' : 'noMark', isVisitedTable ? 8 : 1.5, splices);
  }

  // The start is queued before the loop, and has to be marked like the states inside it.
  for (const start of pushes.filter(({ loop }) => loop === undefined))
    for (const push of pushes.filter(({ loop, queue }) => loop && queue === start.queue))
      for (const test of testsBefore(push, outline)) {
        const places = test.keys.map((key) =>
          push.parts.findIndex((part) => keyOf(part) === keyOf(key)),
        );
        const keys = places.map((place) => start.parts[place] as SourceExpression | undefined);
        if (isMarkedBeside(start, test, marks) || !isMarkedBeside(push, test, marks)) continue;
        if (keys.every((key) => key !== undefined))
          yield edit(
            'startMark',
            7,
            insert(markFor(test, keys, marks, outline), 'after', start.statement, outline),
          );
      }
}

/** How the loop could name each part of the state that it has just taken from the queue. */
function takenParts(take: Token, startParts: readonly string[]): string[][] {
  const target = assignmentIn(take.statement)?.target ?? [];
  const names = target.filter(({ kind }) => kind === 'name').map(({ text }) => text);
  const whole = names.at(-1);
  if (names.length === startParts.length || whole === undefined) return [names];
  return [
    startParts.map((name) => `${whole}.${name}`),
    startParts.map((_, at) => `${whole}[${at}]`),
  ];
}

/** A loop that takes a state from the queue, and then goes on from the start in place of that state. */
function* staleStartEdits(outline: Outline): Generator<Edit> {
  const pushes = pushesOf(outline);
  for (const { queue, method } of takesOf(outline)) {
    const loop = pushes.find((push) => push.queue === queue && push.loop)?.loop;
    const start = pushes.find((push) => push.queue === queue && !push.loop);
    if (!loop || !start || !contains(loop, method)) continue;
    const startParts = start.parts.map(keyOf);
    const usesOf = (name: string): Token[] =>
      outline
        .all(name)
        .filter((use) => use.kind === 'name' && contains(loop, use) && use.from > method.from);
    for (const taken of takenParts(method, startParts)) {
      const splices = startParts.flatMap((name, at) =>
        at < taken.length && !taken.includes(name)
          ? usesOf(name).map((use) => replace(use, taken[at]))
          : [],
      );
      const isReassigned = splices.some(({ to }) =>
        /^\s*=[^=]/.test(outline.text.slice(to, to + 9)),
      );
      if (!isReassigned) yield edit('name', 12, splices);
    }
  }
}

/** Python can remember a function's results with one line. */
function* memoEdits(outline: Outline): Generator<Edit> {
  for (const owner of outline.statements.filter(({ kind }) => kind === 'function')) {
    const indent = indentOf(owner, outline);
    const returnsValue = outline
      .all('return')
      .some((word) => contains(owner, word) && word.statement.tokens.length > 1);
    if (indent !== undefined && returnsValue && recursiveCallsOf(owner, outline).length > 0)
      yield edit(
        'memo',
        6,
        prepend(owner, `from functools import cache\n${indent}@cache\n${indent}`),
      );
  }
}

/** In Python, makes a set of a list that is searched with `in`. */
function* setEdits(outline: Outline): Generator<Edit> {
  for (const statement of outline.statements) {
    const { target, value } = assignmentIn(statement) ?? {};
    if (target?.length !== 1 || value?.[0].text !== '[') continue;
    const uses = outline.all(target[0].text);
    const search = uses.find((use) => use.previous?.text === 'in' && use.statement.kind === 'if');
    if (search === undefined || !enclosing(search.statement, 'loop')) continue;
    const appends = uses.flatMap(({ next }) => (next?.next?.text === 'append' ? [next.next] : []));
    const asSet = value.length === 2 ? 'set()' : `set(${outline.textOf(value)})`;
    yield edit(
      'listAsSet',
      6,
      replace(value, asSet),
      appends.map((one) => replace(one, 'add')),
    );
  }
}

/** Python's `input` is slow when there are very many lines. */
function* readingEdits(outline: Outline): Generator<Edit> {
  const inLoop = outline.all('input').find(({ statement }) => enclosing(statement, 'loop'));
  if (inLoop === undefined || outline.all('readline').length > 0) return;
  const reading = replace(inLoop, 'sys.stdin.readline');
  yield edit(
    'slowReading',
    3,
    reading,
    insert('import sys', 'before', outline.statements[0], outline),
  );
}

export function* searchEdits(outline: Outline): Generator<Edit> {
  yield* markEdits(outline);
  yield* staleStartEdits(outline);
  if (!outline.isPython) return;
  yield* memoEdits(outline);
  yield* setEdits(outline);
  yield* readingEdits(outline);
}
