export type Locale = 'en' | 'ko';

/** One sentence in every language. */
export type Phrase = Readonly<Record<Locale, string>>;

/** Reads a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`. Other languages get English. */
export function localeOf(tag: string): Locale {
  return /^ko(?![a-z])/i.test(tag) ? 'ko' : 'en';
}
