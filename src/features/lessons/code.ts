/** Reads the code that the lessons show, from content/lesson-code/. */
import { readFileSync } from 'node:fs';
import { packageFile } from '../../base/index.js';
import type { LessonName } from '../../problems/index.js';

export const CODE_LANGUAGES = ['python', 'java', 'cpp'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<CodeLanguage, string> = {
  python: 'Python',
  java: 'Java',
  cpp: 'C++',
};
export const EXTENSIONS: Record<CodeLanguage, string> = { python: 'py', java: 'java', cpp: 'cpp' };

/** A comment that points at a line which is new in its lesson. */
const NEW_MARK = / +(#|\/\/) <-$/;
/** A comment in a whole program that stands for the lines of a lesson. */
const PLACEHOLDER = /^( *)(?:#|\/\/) lesson: (\S+)$/;

function linesOf(name: string, language: CodeLanguage): string[] {
  const file = packageFile('content', 'lesson-code', `${name}.${EXTENSIONS[language]}`);
  return readFileSync(file, 'utf8').trimEnd().split(/\r?\n/);
}

export function lessonCode(name: LessonName, language: CodeLanguage): string[] {
  return linesOf(name, language);
}

/** Puts the lessons' own lines in place of the placeholders, so the two can never differ. */
export function withLessonCode(frame: readonly string[], language: CodeLanguage): string[] {
  return frame.flatMap((line) => {
    const [, indent, name] = PLACEHOLDER.exec(line) ?? [];
    if (name === undefined) return line;
    return linesOf(name, language).map((own) => indent + own.replace(NEW_MARK, ''));
  });
}

export function wholeProgram(problemId: string, language: CodeLanguage): string[] {
  return withLessonCode(linesOf(problemId, language), language);
}
