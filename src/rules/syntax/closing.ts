/**
 * Takes the clauses `at most` and `given` out of a line. They are read first, because the moves may
 * use the names that `given` defines.
 */
import { MAX_LIST_LENGTH, MAX_WRITTEN_MOVES, UserError } from '../../base/index.js';
import { ConstantChecker } from '../meaning/constants.js';
import { Cursor } from './cursor.js';
import { typedText, type RuleToken } from './lexer.js';
import { constantAt } from './parse-constant.js';
import { declare, KEYWORDS, NO_DEFINITIONS, type Definitions } from './scope.js';
import type { NamedList } from './tree.js';

const UNITS = /^(?:(?:move|step|operation)s?|번|회)$/;

export interface Closing {
  /** All the other tokens. */
  readonly rest: readonly RuleToken[];
  readonly given: Definitions;
  /** The limit as text, because in a user's own problem it may be a range and not one number. */
  readonly atMost?: string;
}

/** Whether a name and its `=` start here. */
function defines(tokens: readonly RuleToken[], at: number): boolean {
  if (tokens[at].kind !== 'word') return false;
  const numbered = tokens[at + 1].kind === 'number' && tokens[at + 1].gap === '';
  return tokens[at + (numbered ? 2 : 1)].typed === '=';
}

function withoutComma(tokens: readonly RuleToken[]): readonly RuleToken[] {
  return tokens.at(-1)?.text === ',' ? tokens.slice(0, -1) : tokens;
}

/** Adds the commas to a list such as `[2 3 -1]`, which people paste from a judge's input. */
function withCommas(tokens: readonly RuleToken[]): readonly RuleToken[] {
  const plain = ({ kind, text }: RuleToken, at: number): boolean =>
    kind === 'number' || '[]'.includes(text) || (text === '-' && tokens[at + 1]?.gap === '');
  if (!tokens.every(plain)) return tokens;
  return tokens.flatMap((token, at) =>
    token.gap && token.text !== ']' && tokens[at - 1]?.kind === 'number'
      ? [{ ...token, kind: 'symbol', text: ',' } as const, token]
      : [token],
  );
}

function readList(cursor: Cursor, read: () => bigint): bigint[] {
  const values: bigint[] = [];
  while (!cursor.accept(']')) {
    if (values.push(read()) > MAX_LIST_LENGTH) throw new UserError({ code: 'longList' });
    if (cursor.current.text !== ']') cursor.expect(',', 'closing-bracket');
  }
  return values;
}

function readDefinitions(clause: Cursor, taken: readonly string[]): Definitions {
  const given = new Map<string, bigint | NamedList>();
  const constants = new ConstantChecker();
  const tokens = [...clause.tokens, clause.peek(clause.tokens.length)];
  const starts = [...clause.tokens.keys()].filter((at) => at === 0 || defines(tokens, at));
  if (starts.length === 0 || starts.length > MAX_WRITTEN_MOVES) clause.fail('definition');
  for (const [index, start] of starts.entries()) {
    const end = starts[index + 1] ?? clause.tokens.length;
    const head = new Cursor(clause.source, withoutComma(tokens.slice(start, end)), tokens[end].at);
    const name = declare(head, [...taken, ...given.keys()]);
    head.expect('==', 'definition');
    const listed = head.current.text === '[';
    const value = head.tokens.slice(head.position);
    const cursor = new Cursor(clause.source, listed ? withCommas(value) : value, tokens[end].at);
    const read = (): bigint => constantAt(cursor, constants, given);
    given.set(name, cursor.accept('[') ? { name, values: readList(cursor, read) } : read());
    cursor.expect('', 'operator');
  }
  return given;
}

/**
 * `names` are the parts of the state, which `given` may not define again. `tokens` must end with
 * the `end` token.
 */
export function splitClosing(
  source: string,
  tokens: readonly RuleToken[],
  names: readonly string[],
): Closing {
  // Before a colon these words belong to a move's name, so only those after the last colon count.
  const lastColon = tokens.findLastIndex(({ text }) => text === ':');
  const opening = (at: number): 'given' | 'at' | undefined => {
    const { text } = tokens[at];
    if (at < lastColon || at === 0) return undefined;
    if (
      text === 'given' &&
      !names.includes(text) &&
      tokens[at - 1].text !== 'for' &&
      tokens[at + 1].kind === 'word' &&
      !KEYWORDS.has(tokens[at + 1].text)
    )
      return text;
    return text === 'at' && tokens[at + 1].text === 'most' ? text : undefined;
  };
  const rest: RuleToken[] = [];
  const clauses: { given?: Cursor; at?: Cursor } = {};
  for (let at = 0; at < tokens.length;) {
    const kind = opening(at);
    if (kind === undefined) {
      rest.push(tokens[at++]);
      continue;
    }
    if (clauses[kind]) clauses[kind].fail('once', tokens[at].at);
    if (rest.at(-1)?.text === ',') rest.pop();
    const start = (at += kind === 'at' ? 2 : 1);
    while (!['', 'in', 'where'].includes(tokens[at].text) && !opening(at)) at++;
    clauses[kind] = new Cursor(source, withoutComma(tokens.slice(start, at)), tokens[at].at);
  }
  const limit = clauses.at?.tokens.filter(
    ({ text }, at, all) => at < all.length - 1 || !UNITS.test(text),
  );
  if (limit?.length === 0) clauses.at?.fail('cost');
  return {
    rest,
    given: clauses.given ? readDefinitions(clauses.given, names) : NO_DEFINITIONS,
    atMost: limit && typedText(limit),
  };
}
