/** Tells which programming language some code is in. */
import { LANGUAGE_NAMES, languageCalled, LANGUAGES } from './languages/index.js';
import { usesCpp } from './languages/c.js';
import type { LanguageName } from './source.js';
import { parseStart } from './syntax.js';

/** The language that some code was found to be in. Undefined if the user has to be asked. */
export type Recognised =
  { readonly language: LanguageName } | { readonly unsupported: string } | undefined;

/** Languages that judges take and numhop does not, with what only their programs hold. */
const UNSUPPORTED = [
  { title: 'Kotlin', aliases: ['kt', 'kts', 'kotlin'], sign: /\bfun \w{1,40} ?\(/ },
  { title: 'Rust', aliases: ['rs', 'rust'], sign: /\bfn \w{1,40} ?\(|^use std::/m },
  { title: 'Go', aliases: ['go', 'golang'], sign: /^package main\r?$/m },
  { title: 'Swift', aliases: ['swift'], sign: /^import Foundation|\breadLine\(\)!\./m },
  {
    title: 'C#',
    aliases: ['cs', 'csharp', 'c#'],
    sign: /^using System\b|\bConsole\.(Read|Write)/m,
  },
  { title: 'Ruby', aliases: ['rb', 'ruby'], sign: /\bgets\.(to_i|split|chomp)\b/ },
];

/** Syntax errors for each character that the parser has read. */
function errorRate(language: LanguageName, text: string): number {
  const { tree, end } = parseStart(text, LANGUAGES[language].grammar);
  // Stopping early leaves brackets open at the end, which is not the text's fault.
  let errors = 0;
  tree.iterate({ enter: ({ type, to }) => void (type.isError && to < end && errors++) });
  return errors / end;
}

function byParsing(text: string): Recognised {
  const words = new Set(text.match(/\w+/g));
  // A short program can be right in two languages. Its words then decide.
  const ranked = LANGUAGE_NAMES.filter((language) => language !== 'c')
    .map((language) => ({
      language,
      typical: LANGUAGES[language].typicalWords.filter((word) => words.has(word)).length,
    }))
    .filter(({ typical }) => typical > 0)
    .map((candidate) => ({ ...candidate, errors: errorRate(candidate.language, text) }))
    .sort((a, b) => a.errors - b.errors || b.typical - a.typical);
  const best = ranked.at(0);
  const second = ranked.at(1);
  const other = UNSUPPORTED.find(({ sign }) => sign.test(text));
  // C# is so near to C++ and Java that it may parse without an error.
  if (other && (best?.errors !== 0 || other.title === 'C#')) return { unsupported: other.title };
  if (!best || (best.errors === second?.errors && best.typical === second.typical))
    return undefined;
  const isC = best.language === 'cpp' && words.has('stdio') && !usesCpp(text);
  return { language: isC ? 'c' : best.language };
}

/** `hint` is a file's name or a code block's tag. It is believed, except for C++ that was saved as C. */
export function recogniseLanguage(text: string, hint = ''): Recognised {
  const alias = hint.slice(hint.lastIndexOf('.') + 1).toLowerCase();
  const language = languageCalled(alias);
  if (language) return { language: language === 'c' && usesCpp(text) ? 'cpp' : language };
  const other = UNSUPPORTED.find(({ aliases }) => aliases.includes(alias));
  return other ? { unsupported: other.title } : byParsing(text);
}
