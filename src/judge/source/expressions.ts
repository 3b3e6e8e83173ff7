/** Reads the few kinds of expression that matter here from a run of tokens. */
import type { Outline, Statement, Token } from './outline.js';

export type SourceExpression = readonly Token[];

export const AND = /^(&&|and)$/;
export const OR = /^(\|\||or)$/;
/** Tokens that end a condition. */
const BOUNDARY = /^([,;?:=]|=>|->|if|elif|else|while|for|return|lambda)$/;

/** The tokens on one side of `start`, up to the end of its bracket or to a token that `stops`. */
export function reach(start: Token, side: 'previous' | 'next', stops: RegExp): Token[] {
  const tokens: Token[] = [];
  let depth = 0;
  for (let token = start[side]; token?.statement === start.statement; token = token[side]) {
    if (depth === 0 && stops.test(token.text)) break;
    if (token.partner) depth += token.partner.index > token.index === (side === 'next') ? 1 : -1;
    if (depth < 0) break;
    tokens.push(token);
  }
  return side === 'next' ? tokens : tokens.reverse();
}

/** Cuts at each separator that is not inside a bracket. */
export function split(tokens: SourceExpression, separator = /^,$/): SourceExpression[] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (token.partner) depth += token.partner.index > token.index ? 1 : -1;
    if (depth === 0 && separator.test(token.text)) parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts.filter((part) => part.length > 0);
}

/** Conditions that are joined by one operator, as in `a && b && c`. */
export interface Chain {
  readonly operator: Token;
  readonly parts: readonly SourceExpression[];
}

export function chainsOf({ tokens }: Outline): Chain[] {
  return tokens.flatMap((operator) => {
    const same = [AND, OR].find((pattern) => pattern.test(operator.text));
    if (same === undefined) return [];
    // `or` binds more loosely, so it ends a chain of `and`.
    const stops = same === AND ? new RegExp(`${BOUNDARY.source}|${OR.source}`) : BOUNDARY;
    const before = split(reach(operator, 'previous', stops), same);
    const after = split(reach(operator, 'next', stops), same);
    const isFirstOperator = before.length === 1 && after.length > 0;
    return isFirstOperator ? [{ operator, parts: [...before, ...after] }] : [];
  });
}

/** The conditions of an `if` or a `while`. Python's `elif` gives one statement several. */
export function conditionsOf(statement: Statement, outline: Outline): SourceExpression[] {
  return statement.tokens
    .filter(({ text }) => /^(if|elif|while)$/.test(text))
    .map((word) =>
      outline.isPython ? reach(word, 'next', /^:$/) : word.next ? outline.inside(word.next) : [],
    )
    .filter((condition) => condition.length > 0);
}

/** An element of an array or a table, as in `seen[x][y]`. */
export interface Element {
  readonly table: Token;
  readonly indexes: readonly SourceExpression[];
  readonly tokens: SourceExpression;
}

export function elementAt(table: Token, outline: Outline): Element | undefined {
  const indexes: SourceExpression[] = [];
  let last = table;
  while (last.next?.text === '[' && last.next.partner) {
    indexes.push(outline.inside(last.next));
    last = last.next.partner;
  }
  const isElement = table.kind === 'name' && indexes.length > 0 && indexes[0].length > 0;
  return isElement ? { table, indexes, tokens: outline.between(table, last) } : undefined;
}

export function elementsIn(tokens: SourceExpression, outline: Outline): Element[] {
  return tokens.flatMap((token) => elementAt(token, outline) ?? []);
}

/** The two sides of a statement that assigns with `=`, without its semicolon. */
export function assignmentIn({
  kind,
  tokens,
}: Statement): { target: SourceExpression; value: SourceExpression } | undefined {
  const sides = kind === 'simple' || kind === 'declaration' ? split(tokens, /^[=;]$/) : [];
  return sides.length === 2 ? { target: sides[0], value: sides[1] } : undefined;
}

export function valueOf({ kind, text }: Token): number | undefined {
  const value = kind === 'number' ? Number(text.replace(/_|[lLuUn]+$/g, '')) : NaN;
  return Number.isSafeInteger(value) ? value : undefined;
}

export function isPrint({ kind, tokens }: Statement): boolean {
  const prints = /^(print(f|ln)?|cout|puts|write|log)$/;
  return kind === 'simple' && tokens.slice(0, 5).some(({ text }) => prints.test(text));
}
