/** The programming languages, and finding one by a name. */
import { extname } from 'node:path';
import type { LanguageName, Source } from '../source.js';
import { ParsedSource } from '../syntax.js';
import { C } from './c.js';
import { CPP } from './cpp.js';
import { JAVA } from './java.js';
import { JAVASCRIPT } from './javascript.js';
import type { Language } from './language.js';
import { PYTHON } from './python.js';

export const LANGUAGES: Readonly<Record<LanguageName, Language>> = {
  cpp: CPP,
  python: PYTHON,
  java: JAVA,
  c: C,
  javascript: JAVASCRIPT,
};
export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as LanguageName[];

/** The language of a file extension, or of a code block's tag. */
export function languageCalled(alias: string): LanguageName | undefined {
  return LANGUAGE_NAMES.find((name) => LANGUAGES[name].aliases.includes(alias.toLowerCase()));
}

export function languageOf(file: string): LanguageName | undefined {
  return languageCalled(extname(file).slice(1));
}

export function parseSource(source: Source): ParsedSource {
  return new ParsedSource(source, LANGUAGES[source.language].grammar);
}

/** The source's text with its comments and strings blanked out. */
export function withoutComments(source: Source): string {
  const parsed = parseSource(source);
  const prose = parsed.nodes(
    /Comment$|^(?:String(?:Literal)?|RawString|Char(?:acter)?Literal|TextBlock)$/,
  );
  return parsed.replaced(prose.map((node) => parsed.blanked(node)));
}
