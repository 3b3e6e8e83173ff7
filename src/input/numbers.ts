import { parseConstant } from '../rules/parse.js';
import { attempt, UserError } from '../user-error.js';
import { tidy, tidyKeepingZeroWidth } from './tidy.js';

/** Whatever people put between numbers, other than a comma. A slash stands for a line break. */
export const SEPARATOR = /-+>|=>|[→⇒➡;]\ufe0f?|(?<![a-z])to(?![a-z])| \/ |에서|부터|까지/gi;
const LABEL = /(?<![a-z\d])([a-z]+) ?[=:](?!>) ?/gi;
/** A number whose commas group thousands, or anything else up to a space or comma. */
const WORD = /[+-]?[1-9]\d{0,2}(?:,\d{3})+(?![^ ,])|[^ ,]+/g;

/** Reads one number, which may be written as a sum or power such as `2^31-1`. */
export function readNumber(text: string): bigint {
  if (/^\d{1,30}$/.test(text)) return BigInt(text);
  if (/^[+-]?(\d*\.\d+|\d+[/÷]\d+|\d*[¼-¾⅐-⅞])$/.test(text)) {
    throw new UserError({ code: 'fraction', text });
  }
  const plain = /^[\d_.e+\-*×·^()]{1,1100}$/i.test(text.replaceAll(',', ''));
  const value = plain ? attempt(() => parseConstant(text.replaceAll(',', ''))) : undefined;
  if (typeof value === 'bigint') return value;
  if (value instanceof UserError && value.mistake.code !== 'syntax') throw value;
  if (/^\d+$/.test(text)) throw new UserError({ code: 'too-large', text });
  throw new UserError({ code: plain && value === undefined ? 'fraction' : 'not-a-number', text });
}

function words(text: string): string[] {
  const spaced = text
    .replace(/^[([](?=[^()]*$)(.*)\]$|^\((?=[^()]*\)$)(.*)\)$/, '$1$2')
    .replace(LABEL, ' ')
    .replace(SEPARATOR, ' ')
    .replace(/ ?(\*\*|[\^*×]) ?| ([+-]) /g, '$1$2');
  return spaced.match(WORD) ?? [];
}

/**
 * Reads a list of numbers. A comma may group thousands or separate, and a zero-width space may
 * be noise or separate: the first reading that `fits` wins. Failing that, the plainest is given.
 */
export function readNumberList(text: string, fits: (words: string[]) => boolean): bigint[] {
  const plainest = words(tidy(text));
  if (fits(plainest)) return plainest.map(readNumber);
  const commasSplit = plainest.flatMap((word) => word.split(/,(?!0)/));
  const zeroWidthSplit = words(tidyKeepingZeroWidth(text).replaceAll('\u200b', ' '));
  return ([commasSplit, zeroWidthSplit].find(fits) ?? plainest).map(readNumber);
}

/** Reads one number for each name. Labels such as `B=162 A=2` may give them in any order. */
export function readNumbers(text: string, names: readonly string[]): bigint[] {
  const numbers = readNumberList(text, (found) => found.length === names.length);
  const clean = tidy(text);
  if (numbers.length !== names.length) {
    const mostByCommas = words(clean)
      .join(',')
      .split(/,(?!0\d\d)/).length;
    if (numbers.length < names.length && mostByCommas > names.length) {
      throw new UserError({ code: 'ambiguous-commas', text: clean });
    }
    throw new UserError({ code: 'number-count', names, found: numbers.length });
  }
  const labels = [...clean.matchAll(LABEL)].map((match) => match[1].toLowerCase());
  const places = names.map((name) => labels.indexOf(name.toLowerCase()));
  const labelled = labels.length === names.length && !places.includes(-1);
  return labelled ? places.map((place) => numbers[place]) : numbers;
}

export function checkRange(name: string, value: bigint, low: bigint, high: bigint): void {
  if (value < low || value > high) {
    throw new UserError({ code: 'out-of-range', name, value, low, high });
  }
}
