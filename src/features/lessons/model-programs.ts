/** Reads the model programs in content/solutions. A file is named after its problem's id. */
import { readdirSync, readFileSync } from 'node:fs';
import { packageFile, type Locale } from '../../base/index.js';
import { CODE_LANGUAGES, EXTENSIONS, type CodeLanguage } from './code.js';

/** The space after `#` tells a Python comment from a C++ `#include`. */
const COMMENT_LINE = /^ *(#|\/\/) /;
const HANGUL = /\p{Script=Hangul}/u;

/**
 * A model program has every comment twice, in English and then in Korean, each on lines of its own.
 * So there is one program to keep right, and each reader is shown only their own language.
 */
export function withCommentsIn(source: string, locale: Locale): string {
  return source
    .split(/\r?\n/)
    .filter((line) => !COMMENT_LINE.test(line) || HANGUL.test(line) === (locale === 'ko'))
    .join('\n');
}

/** The languages in which a problem has a model program, Python first. None for an unknown id. */
export function modelLanguagesOf(id: string): CodeLanguage[] {
  const files = readdirSync(packageFile('content', 'solutions'));
  return CODE_LANGUAGES.filter((language) => files.includes(`${id}.${EXTENSIONS[language]}`));
}

/** `language` must be one of `modelLanguagesOf(id)`. */
export function modelProgram(id: string, language: CodeLanguage, locale: Locale): string {
  const file = packageFile('content', 'solutions', `${id}.${EXTENSIONS[language]}`);
  return withCommentsIn(readFileSync(file, 'utf8'), locale).trimEnd();
}
