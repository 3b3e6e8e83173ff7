/** Reads an input from left to right. It makes no string for a number, since there may be millions. */
import { UserError } from '../../base/index.js';
import type { Range } from './range.js';

/** What stands between two values. A wider gap has a larger number. */
export const NO_GAP = 0;
export const SPACE = 1;
export const BREAK = 2;

export const ASCII_CODES = 128;
/** In a table of cell values by character code, the mark of a character that is no cell. */
export const NOT_A_CELL = -128;

/** A phone cannot type a line break, so `/` does as well, and so do the brackets of a list. */
const GAPS = new Uint8Array(ASCII_CODES);
for (const mark of ' \t,"\'') GAPS[mark.charCodeAt(0)] = SPACE;
for (const mark of '\n\r/;[]{}') GAPS[mark.charCodeAt(0)] = BREAK;

const ZERO = '0'.charCodeAt(0);
const ONE = '1'.charCodeAt(0);
const NINE = '9'.charCodeAt(0);
const BLANK = ' '.charCodeAt(0);
const RETURN = '\r'.charCodeAt(0);
const NEW_LINE = '\n'.charCodeAt(0);
const MINUS = '-'.charCodeAt(0);
const LONGEST_QUOTE = 30;
/** A number with more digits is out of every bound, and might not be exact as a `number`. */
const MOST_DIGITS = 15;
/** A number with no more digits than this fits in 32 bits. */
const MOST_FAST_DIGITS = 9;

export function checkRange(name: string, value: number, [least, most]: Range): number {
  if (value >= least && value <= most) return value;
  throw new UserError({
    code: 'outOfRange',
    name,
    value: BigInt(value),
    low: BigInt(least),
    high: BigInt(most),
  });
}

/** Between calls, a scanner always stands on a value or at the end of the text. */
export class Scanner {
  /** The widest gap between the last value and the next. */
  gap = NO_GAP;
  private at = 0;

  constructor(private readonly text: string) {
    this.moveTo(0);
  }

  get isAtEnd(): boolean {
    return this.at >= this.text.length;
  }

  get charactersLeft(): number {
    return this.text.length - this.at;
  }

  /** The code of the next character. */
  peek(): number {
    return this.text.charCodeAt(this.at);
  }

  /** Takes one character, and gives its code. */
  character(): number {
    const code = this.peek();
    this.moveTo(this.at + 1);
    return code;
  }

  /** Takes everything up to the next gap. */
  word(name: string): string {
    if (this.isAtEnd) throw new UserError({ code: 'inputEnds', name });
    const { text, at } = this;
    let end = at;
    while (end < text.length && !GAPS[text.charCodeAt(end)]) end++;
    this.moveTo(end);
    return text.slice(at, end);
  }

  /** Takes a whole number of 0 or more. `name` is what the statement calls it. */
  integer(name: string, range: Range): number {
    const { text, at } = this;
    let end = at;
    let value = 0;
    for (; end < text.length; end++) {
      const digit = text.charCodeAt(end) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = 10 * value + digit;
    }
    this.moveTo(end);
    if (end > at && end - at <= MOST_DIGITS && (this.gap !== NO_GAP || this.isAtEnd))
      return checkRange(name, value, range);
    this.at = at;
    return this.refuseNumber(name, range);
  }

  /**
   * A fast way through a row of cells that are one character each, or `-1`. `valueOf` has the value
   * for each character code. It takes cells while each is followed by the same gap as the first
   * came after, and leaves all else to `character`. Gives the new count of cells in `into`.
   */
  cellRun(valueOf: Int8Array, into: Int8Array, count: number): number {
    const { text, gap } = this;
    const lastSafe = text.length - 4;
    let { at } = this;
    let filled = count;
    while (filled < into.length && at <= lastSafe) {
      const code = text.charCodeAt(at);
      const value = code < ASCII_CODES ? valueOf[code] : NOT_A_CELL;
      let next = at + 1;
      if (value === NOT_A_CELL || (value === -1 && text.charCodeAt(next++) !== ONE)) break;
      if (gap === SPACE && text.charCodeAt(next++) !== BLANK) break;
      const following = text.charCodeAt(next);
      if (following >= ASCII_CODES || valueOf[following] === NOT_A_CELL) break;
      into[filled++] = value;
      at = next;
    }
    this.at = at;
    return filled;
  }

  /**
   * A fast way through lines that are two numbers from `least` to `most` and a space, as in a
   * judge's file. It leaves any other line to `integer`. Gives the new count of numbers in `into`.
   */
  pairRun(least: number, most: number, into: Int32Array, count: number): number {
    const { text } = this;
    const lastSafe = text.length - 1;
    let lineStart = this.at;
    let filled = count;
    let value = 0;
    let digits = 0;
    for (let at = lineStart; at < lastSafe && filled < into.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code <= NINE && digits++ < MOST_FAST_DIGITS) {
        value = (10 * value + code - ZERO) | 0;
        continue;
      }
      const endsLine = (filled & 1) === 1;
      if (code === RETURN && endsLine && text.charCodeAt(at + 1) === NEW_LINE) continue;
      if (code !== (endsLine ? NEW_LINE : BLANK)) break;
      if (digits === 0 || value < least || value > most) break;
      into[filled++] = value;
      value = digits = 0;
      if (endsLine) lineStart = at + 1;
    }
    // Going back onto the last line break lets `moveTo` measure the whole gap.
    if (lineStart > this.at) this.moveTo(lineStart - 1);
    return filled & ~1;
  }

  expectEnd(): void {
    if (this.isAtEnd) return;
    const text = this.text.slice(this.at, this.at + LONGEST_QUOTE).replace(/\s+/g, ' ');
    throw new UserError({ code: 'inputLeftOver', text: text.trim() });
  }

  private refuseNumber(name: string, range: Range): never {
    const isNegative = this.peek() === MINUS;
    const text = this.word(name).slice(0, LONGEST_QUOTE);
    if (/^-?\d+$/.test(text) && (isNegative || text.length > MOST_DIGITS)) {
      const [low, high] = range.map(BigInt);
      throw new UserError({ code: 'outOfRange', name, value: BigInt(text), low, high });
    }
    throw new UserError({ code: 'notANumber', text });
  }

  /** Moves to a place, and on past the gap that starts there. */
  private moveTo(place: number): void {
    const { text } = this;
    let widest = NO_GAP;
    let at = place;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const gap = code < GAPS.length ? GAPS[code] : NO_GAP;
      if (gap === NO_GAP) break;
      if (gap > widest) widest = gap;
    }
    this.at = at;
    this.gap = widest;
  }
}
