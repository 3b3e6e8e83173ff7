/** Edits that put one operator, keyword, method or type in the place of another. */
import { split, valueOf } from '../../source/expressions.js';
import {
  enclosing,
  keyOf,
  neighbourOf,
  spelled,
  type Outline,
  type Token,
} from '../../source/outline.js';
import type { ChangeKind } from '../../explanation.js';
import { append, edit, prepend, replace, type Edit, type Splice } from '../edit.js';

/** For each token, what it is mixed up with, and the weight of that edit. */
type Swaps = Readonly<Record<string, Readonly<Record<string, number>> | undefined>>;

const COMPARISONS: Swaps = {
  '<': { '<=': 7, '>': 1.5 },
  '<=': { '<': 7, '>=': 1.5, '==': 1 },
  '>': { '>=': 7, '<': 1.5 },
  '>=': { '>': 7, '<=': 1.5, '==': 1 },
  '==': { '!=': 1.5, '>=': 2, '<=': 1.5 },
  '!=': { '==': 1.5, '>': 2 },
  '===': { '!==': 1.5, '>=': 2, '<=': 1.5, '==': 3 },
  '!==': { '===': 1.5, '>': 2, '!=': 3 },
};
const OPERATORS: Swaps = {
  '+': { '-': 1.5, '*': 0.5 },
  '-': { '+': 1.5 },
  '*': { '+': 0.7 },
  '/': { '%': 0.7 },
  '//': { '%': 0.7 },
  '%': { '/': 0.5 },
  '+=': { '=': 2, '-=': 1 },
  '-=': { '+=': 1 },
  '=': { '+=': 0.5 },
  '&&': { '||': 2 },
  '||': { '&&': 2.5 },
  and: { or: 2 },
  or: { and: 2.5 },
  '!': { '': 1.5 },
  not: { '': 1.5 },
  min: { max: 3 },
  max: { min: 3 },
  true: { false: 1.5 },
  false: { true: 1.5 },
  True: { False: 1.5 },
  False: { True: 1.5 },
  break: { continue: 5 },
  continue: { break: 1.5 },
  elif: { if: 5 },
  first: { second: 1 },
  second: { first: 1 },
};
/** In a search with free moves, those go to the front of the queue. */
const FRONT_OF_QUEUE: Swaps = {
  append: { appendleft: 2 },
  appendleft: { append: 2 },
  push_back: { push_front: 2 },
  push_front: { push_back: 2 },
  addLast: { addFirst: 2 },
  offerLast: { offerFirst: 2 },
};
const GIVES_NEW_VALUE =
  /^([lr]?strip|trim|zfill|rjust|padStart|replace|substring|slice|concat|union|difference)$/;
const WIDER: Record<string, string | undefined> = {
  Integer: 'Long',
  parseInt: 'parseLong',
  nextInt: 'nextLong',
  INT_MAX: 'LLONG_MAX',
};

function* swapped(kind: ChangeKind, swaps: Swaps, token: Token, factor = 1): Generator<Edit> {
  const others = Object.hasOwn(swaps, token.text) ? swaps[token.text] : undefined;
  for (const [text, weight] of Object.entries(others ?? {}))
    yield edit(kind, weight * factor, replace(token, text));
}

function isComparison({ node }: Token): boolean {
  return node === 'CompareOp';
}

function* comparisonEdits(token: Token, outline: Outline): Generator<Edit> {
  const { text, statement, next } = token;
  if (text === '==' && statement.kind === 'simple' && split(statement.tokens, /^==$/).length === 2)
    if (!/ = /.test(spelled(statement))) yield edit('operator', 20, replace(token, '='));
  // The test of a loop that counts from 0 is nearly always right.
  const isUsualLoop = text === '<' && /^for .*= 0 ;/.test(spelled(statement));
  yield* swapped('comparison', COMPARISONS, token, isUsualLoop ? 0.5 : 1);

  // `x > 0 && y > 0` makes the same mistake twice.
  const same = statement.tokens.filter((other) => other.text === text && isComparison(other));
  const [usual] = Object.keys(COMPARISONS[text] ?? {});
  for (const zero of [true, false]) {
    const group = same.filter((one) => [one.previous?.text, one.next?.text].includes('0') === zero);
    if (/^[<>]/.test(text) && group.length > 1 && group[0] === token)
      yield edit(
        'comparison',
        8,
        group.map((one) => replace(one, usual)),
      );
  }

  // A cell that was read as a character is compared with a number, or the other way round.
  if (!/^[=!]=/.test(text) || next === undefined) return;
  if ((valueOf(next) ?? 10) < 10 && token.previous?.text === ']')
    yield edit('constant', outline.language === 'java' ? 1 : 2, replace(next, `'${next.text}'`));
  if (/^['"]\d['"]$/.test(next.text)) yield edit('constant', 2, replace(next, next.text[1]));
}

function* operatorEdits(token: Token, outline: Outline): Generator<Edit> {
  const { text, statement, previous, next } = token;
  const isSign = /^[-+*]$/.test(text) && previous?.kind === 'sign' && !previous.partner;
  const isFirstValue = text === '=' && statement.kind !== 'simple';
  if (!isSign && !isFirstValue) yield* swapped('operator', OPERATORS, token);
  if (text === '/' && outline.isPython) yield edit('operator', 8, replace(token, '//'));
  if (text === '=' && statement.kind === 'if') yield edit('operator', 15, replace(token, '=='));
  if (text === 'else' && next?.text === 'if')
    yield edit('operator', 5, { from: token.from, to: next.from, text: '' });
  const before =
    statement.kind === 'if' && statement.tokens[0] === token && neighbourOf(statement, -1);
  if (before && before.kind === 'if' && !/\belse\b/.test(spelled(before)))
    yield edit('operator', 3.2, replace(token, outline.isPython ? 'elif' : 'else if'));
  if (text === 'return' && /^return( ;)?$/.test(spelled(statement)) && enclosing(statement, 'loop'))
    yield edit('operator', 3, replace(token, 'continue'));
  const isDeque = outline.all('deque').length + outline.all('Deque').length > 0;
  if (isDeque && enclosing(statement, 'if')) yield* swapped('freeMoves', FRONT_OF_QUEUE, token);
}

/** Takes the oldest state where the program takes the newest. */
function* queueEndEdits(outline: Outline): Generator<Edit> {
  const calls = (name: string): Token[] =>
    outline.all(name).filter(({ kind, next }) => kind === 'member' && next?.next?.text === ')');
  const inPython = outline.all('deque').length > 0 ? 'popleft()' : 'pop(0)';
  if (outline.isPython || outline.language === 'javascript')
    for (const pop of calls('pop'))
      yield edit(
        'queueEnd',
        10,
        replace(outline.between(pop, pop.next?.next), outline.isPython ? inPython : 'shift()'),
      );
  for (const last of [...calls('pollLast'), ...calls('removeLast')])
    yield edit('queueEnd', 10, replace(last, last.text.replace('Last', 'First')));
  const backs = [...calls('back'), ...calls('pop_back')];
  if (backs.length > 1)
    yield edit(
      'queueEnd',
      10,
      backs.map((one) => replace(one, one.text.replace('back', 'front'))),
    );
}

/** Makes integers 64 bits wide: those of one declaration, or all but the counters of loops. */
function* typeEdits(outline: Outline): Generator<Edit> {
  if (outline.isPython || outline.language === 'javascript') return;
  const long = outline.language === 'java' ? 'long' : 'long long';
  const widened = (tokens: readonly Token[]): Splice[] =>
    tokens.flatMap((token) => {
      const { text, kind, next, statement } = token;
      if (text === 'int' && next?.text !== 'main' && statement.kind !== 'loop')
        return [replace(token, long)];
      if (kind === 'string' && text.includes('%d') && outline.language !== 'java')
        return [replace(token, text.replaceAll('%d', '%lld'))];
      const wider = Object.hasOwn(WIDER, text) && WIDER[text];
      return wider ? [replace(token, wider)] : [];
    });
  for (const { kind, tokens } of outline.statements)
    if (kind === 'declaration' || kind === 'function') yield edit('type', 5, widened(tokens));
  yield edit('type', 4.5, widened(outline.tokens));
}

/** `text.strip()` on a line by itself does nothing, because such methods give a new value. */
function* unusedResultEdits({ text, previous, statement }: Token): Generator<Edit> {
  const receiver = previous?.previous;
  const isWholeStatement = statement.kind === 'simple' && statement.tokens[0] === receiver;
  if (previous?.text === '.' && receiver && isWholeStatement && GIVES_NEW_VALUE.test(text))
    yield edit('statement', 15, prepend(receiver, `${receiver.text} = `));
}

/** Slips that are peculiar to Python or JavaScript. */
function* idiomEdits(token: Token, outline: Outline): Generator<Edit> {
  const { text, next, previous, statement } = token;
  const closing = next?.text === '(' ? next.partner : undefined;
  const isBareCall = closing !== undefined && closing === next?.next;
  if (outline.language === 'javascript' && text === 'sort' && isBareCall)
    yield edit('textOrder', 12, append(next, '(a, b) => a - b'));
  if (!outline.isPython) return;
  // `readline` keeps the line break that `input` drops.
  const keepsBreak = /^(input|readline)$/.test(text) && outline.all('readline').length > 0;
  if (keepsBreak && isBareCall && closing.next?.text !== '.' && !/int \( /.test(spelled(statement)))
    yield edit('input', 6, append(closing, '.strip()'));
  if (keepsBreak && isBareCall && previous?.text === ',' && closing.next?.text === ')')
    yield edit('input', 6, append(closing, '.strip()'));
  if (text === 'split' && isBareCall && previous)
    yield edit('input', 1, replace([previous, closing], '.strip()'));
  if (text === 'print' && closing && next && outline.inside(next).length === 1)
    yield edit('output', 2, append(next, '*'));
  // `[[0] * m] * n` makes n names for one row.
  const row = text === '*' && previous?.text === ']' && previous.partner;
  if (row && next && row.next?.text === '[' && /\] \*/.test(keyOf(outline.inside(row)))) {
    const count = outline.between(next, next.partner ?? next);
    const loop = ` for _ in range(${outline.textOf(next.partner ? outline.inside(next) : count)})]`;
    yield edit('sharedRows', 20, replace([previous, ...count], loop));
  }
}

export function* wordEdits(outline: Outline): Generator<Edit> {
  for (const token of outline.tokens) {
    yield* isComparison(token) ? comparisonEdits(token, outline) : operatorEdits(token, outline);
    yield* idiomEdits(token, outline);
    yield* unusedResultEdits(token);
  }
  yield* queueEndEdits(outline);
  yield* typeEdits(outline);
}
