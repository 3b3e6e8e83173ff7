import { UserError } from '../../base/index.js';
import type { ConstantChecker } from '../meaning/constants.js';
import { isTimesShorthand, type Clause } from './clauses.js';
import { Cursor } from './cursor.js';
import { Grammar } from './grammar.js';
import { typedText, type RuleToken } from './lexer.js';
import { declare, Names } from './scope.js';
import { constant, type Expression, type Loop, type Move } from './tree.js';

const MOST_PLUS_MINUS = 3;
const MOST_LOOPS = 8;
const AFTER_RESULT = new Set(['for', 'if', 'cost']);

/**
 * Writes `x±1` out as `x-1` and `x+1`: one list of tokens for each choice of signs. Minus comes
 * first, and the last sign varies fastest.
 */
function withSigns(tokens: readonly RuleToken[]): (readonly RuleToken[])[] {
  const places = [...tokens.keys()].filter((at) => tokens[at].text === '±');
  if (places.length > MOST_PLUS_MINUS) throw new UserError({ code: 'tooManyMoves' });
  return places.reduce(
    (lists, at) =>
      lists.flatMap((list) =>
        ['-', '+'].map((text) => list.with(at, { ...list[at], text, typed: text })),
      ),
    [tokens],
  );
}

/** Parses `RESULT {for VARIABLE in SET} [if CONDITION] [cost EXPRESSION]`. With `±` it is several moves. */
export function parseMove(
  { name, cursor }: Clause,
  names: Names,
  constants: ConstantChecker,
): Move[] {
  const { source, tokens } = cursor;
  const endAt = cursor.peek(tokens.length).at;
  const times = names.stateNames.length === 1 && isTimesShorthand(cursor.current, cursor.peek(1));
  const spelled = times ? tokens.with(0, { ...tokens[0], kind: 'symbol', text: '*' }) : tokens;
  return withSigns(spelled).map((signed) => {
    const move = parseSigned(new Cursor(source, signed, endAt), names, constants);
    const label = name ?? (move.loops.length > 0 ? move.shorthand : typedText(signed));
    return { name, label, ...move };
  });
}

/**
 * Looks ahead for the names of the `for` variables, because `x+k for k in 1..3` uses k before it
 * declares it.
 */
function loopNamesOf(cursor: Cursor, taken: readonly string[]): string[] {
  const names: string[] = [];
  while (cursor.current.kind !== 'end') {
    if (cursor.take().text !== 'for') continue;
    if (names.length === MOST_LOOPS) throw new UserError({ code: 'tooDeep' });
    names.push(declare(cursor, [...taken, ...names]));
  }
  cursor.position = 0;
  return names;
}

function parseSigned(
  cursor: Cursor,
  { stateNames, given, all }: Names,
  constants: ConstantChecker,
): Omit<Move, 'name' | 'label'> {
  const loopNames = loopNamesOf(cursor, all);
  const names = new Names(stateNames, given, loopNames);
  const grammar = new Grammar(cursor, names, constants);
  const result =
    stateNames.length > 1
      ? parseTuple(cursor, grammar, stateNames.length)
      : [parseResult(cursor, grammar, names)];
  const shorthand = cursor.tokens
    .slice(0, cursor.position)
    .map(({ text }) => text)
    .join('');

  const written = cursor.source.slice(cursor.tokens[0].at, cursor.current.at).trim();
  const loops: Loop[] = [];
  while (cursor.accept('for')) {
    names.loopNames = loopNames.slice(0, loops.length);
    const name = declare(cursor, []);
    cursor.expect('in', 'set');
    loops.push({ name, set: grammar.set() });
  }
  names.loopNames = loopNames;
  const condition = cursor.accept('if') ? grammar.condition() : undefined;
  const cost = cursor.accept('cost') ? parseCost(cursor, grammar, constants) : constant(1n);
  cursor.expect('', 'operator');
  return { shorthand, written, result, loops, condition, cost };
}

function parseTuple(cursor: Cursor, grammar: Grammar, wanted: number): Expression[] {
  cursor.expect('(', 'tuple');
  const parts = grammar.list(')');
  if (parts.length !== wanted) throw new UserError({ code: 'tupleSize', wanted });
  return parts;
}

/** A result that starts with an operator and has no x applies to x: `-1` is `x-1`. */
function parseResult(cursor: Cursor, grammar: Grammar, names: Names): Expression {
  const { tokens } = cursor;
  const end = tokens.findIndex(({ text }) => AFTER_RESULT.has(text));
  const state = tokens
    .slice(0, end < 0 ? undefined : end)
    .find(({ kind, text }) => kind === 'word' && names.isState(text));
  const leads = /^[-+*/%^]$/.test(cursor.current.text);
  // In `+n`, n is more likely a number that was left unsaid than another name for x.
  if (
    leads &&
    state !== undefined &&
    !names.stateNames.includes(state.text) &&
    cursor.current.text !== '-'
  ) {
    throw new UserError({ code: 'unknownName', text: state.typed, known: names.all });
  }
  grammar.impliedX = leads && state === undefined;
  return grammar.expression();
}

function parseCost(cursor: Cursor, grammar: Grammar, constants: ConstantChecker): Expression {
  const { at, kind } = cursor.current;
  const cost = kind === 'end' ? cursor.fail('cost') : grammar.expression();
  const value = constants.fold(cost);
  if (value === undefined) return cost;
  return value < 0n ? cursor.fail('cost', at) : constant(value);
}
