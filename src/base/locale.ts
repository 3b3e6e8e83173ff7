/**
 * The languages that numhop speaks. Each has a folder in src/view/messages. A user with any other
 * language gets the first.
 */
export const LOCALES = ['en', 'ko'] as const;

export type Locale = (typeof LOCALES)[number];

/** Reads a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`. */
export function localeOf(tag: string): Locale {
  const [language] = tag.toLowerCase().split(/[^a-z]/, 1);
  return LOCALES.find((locale) => locale === language) ?? LOCALES[0];
}
