/**
 * Splits what follows `using` into clauses: one for each move, the range and the `where` condition.
 * This comes before parsing, because people separate moves by commas, spaces or line breaks.
 */
import { MAX_NAME_LENGTH, MAX_WRITTEN_MOVES, UserError } from '../../base/index.js';
import { COMPARE } from '../meaning/arithmetic.js';
import { isTest } from '../meaning/builtins.js';
import { isSetName } from '../meaning/sets.js';
import { Cursor } from './cursor.js';
import { typedText, type RuleToken } from './lexer.js';
import type { Definitions } from './scope.js';

export interface Clause {
  readonly kind: 'move' | 'in' | 'where';
  readonly name?: string;
  readonly cursor: Cursor;
  /** True if nothing but a space separates it from the move before. */
  readonly afterSpace: boolean;
}

const NAME = /^[\p{L}\p{N}_+\-*/^%. ]+$/u;
const OPERATORS = new Set(['+', '-', '*', '/', '%', '^', '±']);
const CONTINUING = new Set(['if', 'cost', 'for', 'and', 'or', '..', ...Object.keys(COMPARE)]);

function depthChange({ text }: RuleToken): number {
  return text === '(' || text === '[' ? 1 : text === ')' || text === ']' ? -1 : 0;
}

/** Follows a clause token by token, and knows whether it could end here. */
class Progress {
  depth = 0;
  length = 0;
  /** What an unfinished `if` or `for` is waiting for. */
  private awaits?: 'comparison' | 'set' | 'dots';
  private last?: RuleToken;

  constructor(
    kind: Clause['kind'],
    private readonly given: Definitions,
  ) {
    if (kind === 'where') this.awaits = 'comparison';
  }

  get complete(): boolean {
    const { last } = this;
    if (last === undefined || this.depth > 0 || this.awaits !== undefined) return false;
    return last.kind === 'symbol' ? depthChange(last) < 0 : !CONTINUING.has(last.text);
  }

  /**
   * Whether this token starts the last piece of a set, so that the set is complete once any open
   * brackets close.
   */
  private endsSet({ text }: RuleToken, next: RuleToken): boolean {
    if (text === '..') return true;
    if (this.last?.text !== 'in') return false;
    const list = this.given.get(text) ?? this.given.get(text + next.text);
    return (
      text === '[' ||
      (isSetName(text) && next.text === '(') ||
      (typeof list === 'object' && next.text !== '[')
    );
  }

  add(token: RuleToken, next: RuleToken): void {
    const { text } = token;
    const { awaits, depth } = this;
    if (depth === 0 && ['if', 'and', 'or'].includes(text)) this.awaits = 'comparison';
    else if (depth === 0 && text === 'for') this.awaits = 'set';
    else if (awaits !== undefined && text === 'in') this.awaits = 'dots';
    else if (awaits === 'dots' && this.endsSet(token, next)) this.awaits = undefined;
    else if (awaits === 'comparison' && (Object.hasOwn(COMPARE, text) || isTest(text))) {
      this.awaits = undefined;
    }
    this.depth += depthChange(token);
    this.length++;
    this.last = token;
  }
}

/** `x2`, which people type for `*2`. */
export function isTimesShorthand(letter: RuleToken, next: RuleToken): boolean {
  return letter.text === 'x' && next.kind === 'number' && next.gap === '';
}

/** Whether a space before this token starts a new move, in a list that has no comma. */
function startsMove(token: RuleToken, next: RuleToken): boolean {
  if (!OPERATORS.has(token.text)) return isTimesShorthand(token, next);
  return token.spelledOut === true || next.gap === '';
}

export function hasSeparator(tokens: readonly RuleToken[], separator: string): boolean {
  let depth = 0;
  return tokens.some((token) => (depth += depthChange(token)) === 0 && token.text === separator);
}

/** `tokens` is what follows `using`, and ends with the `end` token. */
export function splitClauses(
  source: string,
  tokens: readonly RuleToken[],
  given: Definitions,
): Clause[] {
  const clauses: Clause[] = [];
  const spacesSeparate = !hasComma(tokens);
  let at = 0;
  let afterSpace = false;
  do {
    if (clauses.length >= MAX_WRITTEN_MOVES + 2) throw new UserError({ code: 'tooManyMoves' });
    const colon = afterSpace ? -1 : colonAfter(tokens, at);
    const { text } = tokens[at];
    const kind =
      colon < 0 && clauses.length > 0 && (text === 'in' || text === 'where') ? text : 'move';
    const name = colon < 0 ? undefined : readName(source, tokens[at].at, tokens[colon].at);
    const start = colon >= 0 ? colon + 1 : kind === 'move' ? at : at + 1;
    const progress = new Progress(kind, given);
    for (at = start; tokens[at].kind !== 'end'; progress.add(tokens[at], tokens[++at])) {
      const token = tokens[at];
      if (progress.complete && (token.text === 'in' || token.text === 'where')) break;
      if (kind !== 'move' || progress.depth > 0) continue;
      if (token.text === ',' || token.text === ';') break;
      if (!progress.complete || token.gap === '' || CONTINUING.has(token.text)) continue;
      // Nobody means the move `x`, so `x -1` stays one move.
      const bareX = progress.length === 1 && /^[a-z]$/.test(tokens[start].text);
      if (token.gap === '\n' || (spacesSeparate && !bareX && startsMove(token, tokens[at + 1])))
        break;
    }
    const cursor = new Cursor(source, tokens.slice(start, at), tokens[at].at);
    clauses.push({ kind, name, cursor, afterSpace: afterSpace && kind === 'move' });
    afterSpace = tokens[at].gap === ' ' && startsMove(tokens[at], tokens[at + 1] ?? tokens[at]);
    if (tokens[at].text === ',' || tokens[at].text === ';') at++;
  } while (tokens[at].kind !== 'end');
  return clauses;
}

/**
 * Whether commas separate the moves. One after the last `in` that groups digits, as in `in
 * 0..1,500`, does not count.
 */
function hasComma(tokens: readonly RuleToken[]): boolean {
  const grouping = (token: RuleToken, at: number): boolean =>
    token.text === ',' &&
    token.gap === '' &&
    tokens[at + 1].gap === '' &&
    /^\d{3}$/.test(tokens[at + 1].text);
  const lastIn = tokens.findLastIndex(({ text }) => text === 'in');
  return hasSeparator(
    tokens.filter((token, at) => lastIn < 0 || at < lastIn || !grouping(token, at)),
    ',',
  );
}

/** If a move's name starts at `from`, gives the index of the colon after it. Otherwise -1. */
function colonAfter(tokens: readonly RuleToken[], from: number): number {
  for (let at = from; !['', ',', ';'].includes(tokens[at].text); at++) {
    if (at > from && tokens[at].gap === '\n') break;
    if (tokens[at].text === ':') return at;
  }
  return -1;
}

function readName(source: string, from: number, to: number): string {
  const name = source.slice(from, to).trim();
  if (name.length <= MAX_NAME_LENGTH && NAME.test(name)) return name;
  throw new UserError({ code: 'syntax', source, at: from, expected: 'name' });
}

/**
 * Writes the clauses as one line again, to show a user one reading of it. `join` gives the
 * separator before each move.
 */
export function rejoin(clauses: readonly Clause[], join: (clause: Clause) => string): string {
  const texts = clauses.map((clause, at) => {
    const lead = clause.kind !== 'move' ? ` ${clause.kind} ` : at === 0 ? '' : join(clause);
    return (
      lead + (clause.name === undefined ? '' : `${clause.name}: `) + typedText(clause.cursor.tokens)
    );
  });
  return texts.join('');
}
