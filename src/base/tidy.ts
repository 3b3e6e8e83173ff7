const ZERO_WIDTH = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Undoes what phones, Korean keyboards and pasting do to text. Each run of white space becomes a
 * space or a line break. Zero-width characters become U+200B, and are left for the reader of
 * numbers, to which one may be a separator.
 *
 * Unicode's own NFKC would do most of this, but it reads 10⁹ as 109.
 */
export function tidyLines(text: string): string {
  return (
    text
      .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
      .replace(/[⁰¹²³⁴-⁹]+/g, (run) => `^${[...run].map((c) => SUPERSCRIPTS.indexOf(c)).join('')}`)
      .replace(/[−–—]/g, '-')
      .replace(/…/g, '..')
      .replace(/```(?:[a-z+]+\r?\n)?|`/g, ' ')
      // Discord's spoiler marks, around a number.
      .replace(/(?<![\w)|])\|\|(-?\d+)\|\|(?![\w(])/g, '$1')
      .replace(ZERO_WIDTH, '\u200b')
      .replace(/\s{2,}|[^\S \n]/g, (run) => (/[\r\n]/.test(run) ? '\n' : ' '))
      // `normalize` takes quadratic time on a long run of accents, so such a run is cut short
      // first.
      .replace(/(\p{M}{8})\p{M}+/gu, '$1')
      .trim()
      .normalize('NFC')
  );
}

export function withoutZeroWidth(text: string): string {
  return text.replace(ZERO_WIDTH, '');
}

/** The same on one line, without zero-width characters. */
export function tidy(text: string): string {
  return tidyLines(withoutZeroWidth(text)).replaceAll('\n', ' ');
}

/** Without the full stop that closes a sentence. Two dots belong to a range. */
export function withoutFullStop(text: string): string {
  return text.replace(/(?<!\.)[.。]$/, '').trimEnd();
}
