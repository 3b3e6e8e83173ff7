import { MAX_INTERMEDIATE_EXPONENT } from '../limits.js';
import { UserError } from '../user-error.js';
import type { Expected } from '../user-error.js';

export interface Token {
  /** The standard spelling: `*` for `×`, `and` for `&&`. Empty at the end of the text. */
  readonly text: string;
  readonly at: number;
  /** Set on a number. */
  readonly value?: bigint;
}

const SPELLINGS = new Map(
  Object.entries({
    '×': '*',
    '·': '*',
    '÷': '/',
    '//': '/',
    '**': '^',
    '&&': 'and',
    '||': 'or',
    '=': '==',
    '≠': '!=',
    '≤': '<=',
    '≥': '>=',
  }),
);

// A comma separates moves, except where zeros show that it groups digits, as in 1,000.
const NUMBER = String.raw`\d{1,3},0\d\d(?:,\d{3})*(?!\d)|\d+(?:\.\d+)?e[+-]?\d+|\d+(?:_\d+)*`;
const WORD_OR_SYMBOL = String.raw`and|or|if|cost|digits|\*\*|//|&&|\|\||[=!<>]=|\S`;
const TOKEN = new RegExp(`\\s*(?:(${NUMBER})|(${WORD_OR_SYMBOL}))`, 'iuy');

/** Reads `12`, `1_000`, `1,000` or `2.5e3`. The size is checked before the value is built. */
function numberValue(text: string): bigint {
  const [mantissa, exponent = '0'] = text.replace(/[,_]/g, '').split(/e/i);
  const [whole, decimals = ''] = mantissa.split('.');
  const digits = (whole + decimals).replace(/^0+/, '');
  if (digits === '') return 0n;
  const significant = digits.replace(/(?<!0)0+$/, '');
  const zeros = Number(exponent) - decimals.length + digits.length - significant.length;
  if (zeros < 0) throw new UserError({ code: 'fraction', text });
  const places = significant.length + zeros - (significant === '1' ? 1 : 0);
  if (places > MAX_INTERMEDIATE_EXPONENT) throw new UserError({ code: 'too-large', text });
  return BigInt(significant) * 10n ** BigInt(zeros);
}

/** A cursor over the tokens of a text. */
export class Tokens {
  current: Token;
  /** The tokens taken so far. */
  readonly taken: Token[] = [];
  private position = 0;

  constructor(readonly source: string) {
    this.current = this.scan();
  }

  take(): Token {
    const token = this.current;
    this.taken.push(token);
    this.current = this.scan();
    return token;
  }

  /** Takes the current token if it is `text`. */
  accept(text: string): boolean {
    if (this.current.text !== text) return false;
    this.take();
    return true;
  }

  /** Goes on from a later place in the text. */
  skipTo(position: number): void {
    this.position = position;
    this.current = this.scan();
  }

  fail(expected: Expected, at = this.current.at): never {
    throw new UserError({ code: 'syntax', source: this.source, at, expected });
  }

  private scan(): Token {
    TOKEN.lastIndex = this.position;
    const match = TOKEN.exec(this.source);
    if (match === null) return { text: '', at: this.source.length };
    this.position = TOKEN.lastIndex;
    const typed = match[0].trimStart();
    const at = this.position - typed.length;
    const text = SPELLINGS.get(typed) ?? typed.toLowerCase();
    return match[1] === undefined ? { text, at } : { text, at, value: numberValue(typed) };
  }
}
