const ZERO_WIDTH = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Undoes what phones, Korean keyboards and pasting do to text. Zero-width characters are left
 * for the reader of numbers, to which one may be a separator.
 *
 * Unicode's own NFKC would do most of this, but it reads 10⁹ as 109.
 */
export function tidyKeepingZeroWidth(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[⁰¹²³⁴-⁹]+/g, (run) => `^${[...run].map((c) => SUPERSCRIPTS.indexOf(c)).join('')}`)
    .replace(/[−–—]/g, '-')
    .replace(/…/g, '..')
    .replace(/```(?:[a-z+]+\r?\n)?|`/g, ' ')
    .replace(ZERO_WIDTH, '\u200b')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

export function tidy(text: string): string {
  return tidyKeepingZeroWidth(text.replace(ZERO_WIDTH, ''));
}
