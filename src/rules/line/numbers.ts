/** Reads numbers and ranges in the many ways that people type or paste them. */
import {
  attempt,
  tidy,
  tidyLines,
  UserError,
  withoutFullStop,
  type Bounds,
} from '../../base/index.js';
import { ConstantChecker } from '../meaning/constants.js';
import { parseConstant } from '../syntax/parse.js';

/**
 * Whatever people put between numbers, other than a comma. A slash stands for a line break. The
 * look-behind keeps a long row of dashes from being scanned again from each of them.
 */
export const SEPARATOR = /(?<!-)-+>|=>|[→⇒➡;]\ufe0f?|(?<![a-z])to(?![a-z])| \/ |에서|부터|까지/gi;
const LABEL = /(?<![a-z\d])([a-z]+) ?[=:](?!>) ?/gi;
/** A number whose commas group thousands, or anything else up to a space or comma. */
const WORD = /[+-]?[1-9]\d{0,2}(?:,\d{3}){1,340}(?![^ ,])|[^ ,]+/g;
/** Korean for "turn 2 into 162" is `2를 162로`, and may end in a verb. */
const INTO = /(?<=[\d)]) ?으?로(?: ?(?:만들기|바꾸기|변환))?$/;
const TURN = /(?<=[\d)]) ?[을를]/;
const UNIT = /(?<=\d)(?:초|번|회|개)/g;

/** Reads one number, which may be written as a sum or power such as `2^31-1`. */
function readNumber(text: string, constants?: ConstantChecker): bigint {
  if (/^-?\d{1,30}$/.test(text)) return BigInt(text);
  if (/^[+-]?(\d*\.\d+|\d+[/÷]\d+|\d*[¼-¾⅐-⅞])$/.test(text))
    throw new UserError({ code: 'fraction', text });
  const bare = text.replaceAll(',', '');
  const plain = /^([\d_.e+\-*×·^()]+|[+-]?0(b[01]+|x[\da-f]+))$/i.test(bare);
  const value = plain ? attempt(() => parseConstant(bare, constants)) : undefined;
  if (typeof value === 'bigint') return value;
  if (value && !['syntax', 'unknownName'].includes(value.detail.code)) throw value;
  throw new UserError({ code: 'notANumber', text });
}

/**
 * Reads each word as a number. All share one limit on the work, so a long list cannot take long.
 */
export function readEach(words: readonly string[]): bigint[] {
  const constants = new ConstantChecker();
  return words.map((word) => readNumber(word, constants));
}

export function withoutUnits(text: string): string {
  return withoutFullStop(text).replace(UNIT, '');
}

/** `162로 2를` is left as it is, and so refused, because its numbers are in the other order. */
function withoutParticles(text: string): string {
  return INTO.test(text) ? text.replace(INTO, '').replace(TURN, ' ') : text;
}

function words(text: string): string[] {
  const spaced = withoutParticles(withoutUnits(text))
    .replace(/^[([](?=[^()]*$)(.*)\]$|^\((?=[^()]*\)$)(.*)\)$/, '$1$2')
    .replace(LABEL, ' ')
    .replace(SEPARATOR, ' ')
    .replace(/["'“”‘’]/g, ' ')
    .replace(/ ?(\*\*|[\^*×]) ?| ([+-]) /g, '$1$2');
  return spaced.match(WORD) ?? [];
}

/**
 * Reads a list of numbers. A comma may group thousands or separate two numbers, and a zero-width
 * space may be noise or a separator. The first reading for which `fits` is true wins. If none fits,
 * the most literal one is returned.
 */
export function readNumberList(text: string, fits: (words: string[]) => boolean): bigint[] {
  if (/^[\d\s]*$/.test(text)) return readEach(text.match(/\d+/g) ?? []);
  const plainest = words(tidy(text));
  if (fits(plainest)) return readEach(plainest);
  const commasSplit = plainest.flatMap((word) => word.split(/,(?!0)/));
  const zeroWidthSplit = words(tidyLines(text).replace(/[\u200b\n]/g, ' '));
  return readEach([commasSplit, zeroWidthSplit].find(fits) ?? plainest);
}

/** Reads one number for each name. Labels such as `B=162 A=2` may give them in any order. */
export function readNumbers(text: string, names: readonly string[]): bigint[] {
  const numbers = readNumberList(text, (found) => found.length === names.length);
  if (numbers.length !== names.length) {
    const clean = tidy(text);
    const mostByCommas = words(clean)
      .join(',')
      .split(/,(?!0\d\d)/).length;
    if (numbers.length < names.length && mostByCommas > names.length) {
      throw new UserError({ code: 'ambiguousCommas', text: clean });
    }
    throw new UserError({ code: 'numberCount', names, found: numbers.length });
  }
  if (!/\p{L}/u.test(text)) return numbers;
  const labels = [...tidy(text).matchAll(LABEL)].map((match) => match[1].toLowerCase());
  const places = names.map((name) => labels.indexOf(name.toLowerCase()));
  const labelled = labels.length === names.length && !places.includes(-1);
  return labelled ? places.map((place) => numbers[place]) : numbers;
}

export function checkRange(name: string, value: bigint, [low, high]: Bounds): void {
  if (value < low || value > high)
    throw new UserError({ code: 'outOfRange', name, value, low, high });
}

/** Reads `LO..HI`, which people also write as `0~100` and `0-100`. */
export function readRange(text: string): Bounds {
  const tight = text.trim().replace(/ ?([-+*^]) ?/g, '$1');
  const ends = tight
    .split(/\.{2}|~/.test(tight) ? /\.{2,3}|~/ : /(?<=[\d)])-/)
    .map((end) => end.trim());
  if (ends.length !== 2 || ends.includes('')) throw new UserError({ code: 'badRange' });
  const [low, high] = readEach(ends);
  if (low > high) throw new UserError({ code: 'badRange' });
  return [low, high];
}
