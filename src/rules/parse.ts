import { MAX_COST, MAX_MOVES, MAX_NAME_LENGTH } from '../limits.js';
import { UserError } from '../user-error.js';
import { evaluate, fold } from './evaluate.js';
import { Grammar } from './grammar.js';
import { Tokens } from './tokens.js';
import type { Move } from './tree.js';

const NAME = /^[\p{L}\p{N}_+\-*/^%. ]+$/u;
/** An operator first, and no x before the expression ends. */
const APPLIES_TO_X = /^[-+*/%^×·÷](?:(?!x|if|cost).)*?(?:if|cost|,(?!0\d\d)|$)/i;

/** Parses `[NAME:] EXPRESSION [if CONDITION] [cost N]`, one or more times, with commas between. */
export function parseMoves(source: string): Move[] {
  const tokens = new Tokens(source);
  const moves: Move[] = [];
  do {
    if (moves.length === MAX_MOVES) throw new UserError({ code: 'too-many-moves' });
    moves.push(parseMove(tokens));
  } while (tokens.accept(',') && tokens.current.text !== '');
  if (tokens.current.text !== '') tokens.fail('operator');
  return moves;
}

/** The value of a text such as `10^9+7`, or undefined if it is no whole number. */
export function parseConstant(source: string): bigint | undefined {
  const tokens = new Tokens(source);
  const expression = new Grammar(tokens).expression();
  if (tokens.current.text !== '') tokens.fail('operator');
  return evaluate(expression, 0n);
}

function parseMove(tokens: Tokens): Move {
  const name = parseName(tokens);
  const grammar = new Grammar(tokens);
  const start = tokens.current.at;
  const firstToken = tokens.taken.length;
  const expression = grammar.expression(APPLIES_TO_X.test(tokens.source.slice(start)));
  const shorthand = tokens.taken
    .slice(firstToken)
    .map((token) => token.text)
    .join('');
  const condition = tokens.accept('if') ? grammar.condition() : undefined;
  const cost = tokens.accept('cost') ? parseCost(tokens, grammar) : 1;
  const label = name ?? tokens.source.slice(start, tokens.current.at).trim();
  return { name, label, shorthand, expression, condition, cost };
}

function parseName(tokens: Tokens): string | undefined {
  const { at } = tokens.current;
  const typed = /^([^,:]*):/.exec(tokens.source.slice(at));
  if (typed === null) return undefined;
  const name = typed[1].trim();
  if (!NAME.test(name) || name.length > MAX_NAME_LENGTH) tokens.fail('name');
  tokens.skipTo(at + typed[0].length);
  return name;
}

function parseCost(tokens: Tokens, grammar: Grammar): number {
  const { at, value } = tokens.current;
  if (value === undefined) tokens.fail('cost');
  const cost = fold(grammar.expression());
  if (cost.kind !== 'number' || cost.value < 0n || cost.value > MAX_COST) tokens.fail('cost', at);
  return Number(cost.value);
}
