/** Reads what follows `/learn` when it names a lesson, a programming language, or both. */
import { LOCALES, tidy, UserError } from '../../base/index.js';
import { LESSON_NAMES, lessonTitle } from '../../problems/index.js';
import { CODE_LANGUAGES, type CodeLanguage } from './code.js';
import type { LessonRequest } from './learn.js';

const SPELLINGS: Record<CodeLanguage, readonly string[]> = {
  python: ['python', 'python3', 'py', '파이썬'],
  java: ['java', '자바'],
  cpp: ['c++', 'cpp'],
};

function languageCalled(word: string): CodeLanguage | undefined {
  return CODE_LANGUAGES.find((language) => SPELLINGS[language].includes(word));
}

/** The number of the lesson that `3`, `lesson 3`, `3강`, its name, its title or its menu entry names. */
function lessonCalled(text: string): number | undefined {
  const options = LESSON_NAMES.map((_, at) => `${at + 1}`);
  const typed = /^(?:lesson |강의 ?)?(\d{1,2})강?$/.exec(text)?.[1];
  if (typed !== undefined && !options.includes(typed))
    throw new UserError({ code: 'notOneOf', text, options });
  if (typed !== undefined) return Number(typed);
  const index = LESSON_NAMES.findIndex((name, at) => {
    const titles = LOCALES.map((locale) => lessonTitle(name, locale).toLowerCase());
    const entries = titles.map((title) => `${at + 1}. ${title}`);
    return [name, name.replace('-', ' '), ...titles, ...entries].includes(text);
  });
  return index < 0 ? undefined : index + 1;
}

/**
 * Reads the lesson and the programming language that `/learn` names. Undefined if the text is
 * something else, such as a problem with its input.
 */
export function readLessonLine(typed: string): LessonRequest | undefined {
  const words = tidy(typed).toLowerCase().split(' ');
  const at = words.findIndex(languageCalled);
  const language = at < 0 ? undefined : languageCalled(words[at]);
  const rest = words.filter((_, index) => index !== at).join(' ');
  if (rest === '' || rest === 'bfs') return { language };
  const subject = lessonCalled(rest);
  return subject === undefined ? undefined : { subject, language };
}
