/** The parser's public functions. Each takes time in proportion to the length of its text. */
import { MAX_TUPLE_PARTS, MAX_WRITTEN_MOVES, UserError } from '../../base/index.js';
import { ConstantChecker } from '../meaning/constants.js';
import { hasSeparator, rejoin, splitClauses, type Clause } from './clauses.js';
import { splitClosing } from './closing.js';
import { Cursor } from './cursor.js';
import { Grammar } from './grammar.js';
import { tokenize, typedText, type RuleToken } from './lexer.js';
import { constantAt } from './parse-constant.js';
import { parseMove } from './parse-move.js';
import { declare, Names, NO_DEFINITIONS, type Definitions } from './scope.js';
import type { Condition, Expression, Rules, State } from './tree.js';

/**
 * Values for names in the rules. A puzzle passes its input this way, so that its rules can say
 * `x+U` and `x-D`.
 */
export type Given = Readonly<Record<string, bigint | readonly bigint[]>>;

export const USUAL_NAMES = ['x', 'y', 'z', 'w'];

function isGiven({ typed }: RuleToken, names: readonly string[], given: Given): boolean {
  return Object.hasOwn(given, typed) && !names.includes(typed);
}

export function usesGiven(source: string, names: readonly string[], given: Given): boolean {
  return tokenize(source).some((token) => isGiven(token, names, given));
}

function tokensOf(source: string, names: readonly string[], given?: Given): RuleToken[] {
  if (given === undefined) return tokenize(source);
  return tokenize(source).flatMap((token) => {
    if (!isGiven(token, names, given)) return [token];
    const value = given[token.typed];
    const text =
      typeof value !== 'bigint' ? `[${value.join(', ')}]` : value < 0n ? `(${value})` : `${value}`;
    const pieces = tokenize(text).slice(0, -1);
    return pieces.map((piece, index) => ({
      ...piece,
      at: token.at,
      gap: index ? piece.gap : token.gap,
    }));
  });
}

/** What follows `using`. The range and the limit on the cost are as they were typed. */
export interface ParsedRules {
  readonly rules: Rules;
  readonly range?: string;
  readonly atMost?: string;
  readonly definitions: Definitions;
}

/** Reads only the `given` clause. The ends come before it in the line, but may use its names. */
export function definitionsIn(source: string): Definitions {
  return /given/i.test(source) ? splitClosing(source, tokenize(source), []).given : NO_DEFINITIONS;
}

/** Parses `MOVE, ... [in LO..HI] [where CONDITION] [at most N] [given NAME=VALUE, ...]`. */
export function parseRules(
  source: string,
  names: readonly string[] = ['x'],
  given?: Given,
): ParsedRules {
  const {
    rest: tokens,
    atMost,
    given: definitions,
  } = splitClosing(source, tokensOf(source, names, given), names);
  const lists = [...definitions.values()].filter((value) => typeof value === 'object');
  const clauses = splitClauses(source, tokens, definitions);
  askIfInDoubt(clauses, tokens);
  const constants = new ConstantChecker();
  const [range, where] = (['in', 'where'] as const).map((kind) => {
    const [first, second] = clauses.filter((clause) => clause.kind === kind);
    return second ? second.cursor.fail('operator') : first?.cursor;
  });
  const moves = clauses.flatMap((clause) =>
    clause.kind === 'move' ? parseMove(clause, new Names(names, definitions), constants) : [],
  );
  if (moves.length > MAX_WRITTEN_MOVES) throw new UserError({ code: 'tooManyMoves' });
  return {
    rules: {
      names: names.length === 1 ? ['x'] : names,
      moves,
      where: where && conditionAt(where, new Names(names, definitions), constants),
      ...(lists.length > 0 && { lists }),
    },
    atMost,
    definitions,
    range: range && typedText(range.tokens),
  };
}

/**
 * Asks the user what they meant where a space may or may not separate two moves, as in `*2 +1; -1`
 * and `x+1 x-1`.
 */
function askIfInDoubt(clauses: readonly Clause[], tokens: readonly RuleToken[]): void {
  const moves = clauses.filter(({ kind }) => kind === 'move');
  const spaced = moves.filter(({ afterSpace }) => afterSpace).length;
  if (spaced > 0 && spaced < moves.length - 1) {
    const readings = [
      rejoin(clauses, () => ', '),
      rejoin(clauses, ({ afterSpace }) => (afterSpace ? '' : ', ')),
    ];
    throw new UserError({ code: 'inDoubt', readings });
  }
  if (hasSeparator(tokens, ',')) return;
  const doubtful = new Set(
    moves.flatMap(({ cursor: { tokens: own } }) =>
      own.filter(
        ({ text, gap }, at) =>
          at > 1 && text === 'x' && gap === ' ' && own[at - 1].kind === 'number',
      ),
    ),
  );
  if (doubtful.size === 0) return;
  const spelled = (lead: string): string =>
    typedText(
      tokens.map((token) =>
        doubtful.has(token) ? { ...token, gap: '', typed: lead + token.typed } : token,
      ),
    );
  throw new UserError({ code: 'inDoubt', readings: [spelled(', '), spelled('*')] });
}

function conditionAt(cursor: Cursor, names: Names, constants: ConstantChecker): Condition {
  const condition = new Grammar(cursor, names, constants).condition();
  cursor.expect('', 'operator');
  return condition;
}

function cursorOver(source: string, tokens = tokenize(source)): Cursor {
  return new Cursor(source, tokens, source.length);
}

export function parseCondition(
  source: string,
  names: readonly string[],
  given?: Given,
  definitions?: Definitions,
): Condition {
  return conditionAt(
    cursorOver(source, tokensOf(source, names, given)),
    new Names(names, definitions),
    new ConstantChecker(),
  );
}

export function parseExpression(
  source: string,
  names: readonly string[],
  definitions?: Definitions,
): Expression {
  const cursor = cursorOver(source);
  const expression = new Grammar(
    cursor,
    new Names(names, definitions),
    new ConstantChecker(),
  ).expression();
  cursor.expect('', 'operator');
  return expression;
}

/** The value of a text such as `10^9+7`. */
export function parseConstant(source: string, constants = new ConstantChecker()): bigint {
  const cursor = cursorOver(source);
  const value = constantAt(cursor, constants);
  cursor.expect('', 'operator');
  return value;
}

/** Reads `(1, 0)` or `(s=1, c=0)`, in either kind of bracket. */
export function parseTuple(source: string): { state: State; names?: string[] } {
  const cursor = cursorOver(source);
  const constants = new ConstantChecker();
  const closing = cursor.take().text === '[' ? ']' : ')';
  const named = cursor.current.kind === 'word' && cursor.peek(cursor.name.length).typed === '=';
  const state = [] as bigint[];
  const names = [] as string[];
  do {
    if (named) names.push(declare(cursor, names));
    if (named) cursor.expect('==', 'operator');
    state.push(constantAt(cursor, constants));
  } while (state.length <= MAX_TUPLE_PARTS && cursor.accept(','));
  if (state.length < 2 || state.length > MAX_TUPLE_PARTS)
    throw new UserError({ code: 'tupleSize' });
  cursor.expect(closing, 'closing-bracket');
  return { state, names: named ? names : undefined };
}
