/** The names of the lessons, for every feature that refers to one. features/lessons teaches them. */
import { readFileSync } from 'node:fs';
import { packageFile, type Locale } from '../base/index.js';

/**
 * In the order of the course. Stored progress and posted buttons hold a lesson's name or its number,
 * which is its place here counted from 1. So a new lesson goes at the end.
 */
export const LESSON_NAMES = [
  'levels',
  'queue',
  'visited',
  'distances',
  'path',
  'ways',
  'costs',
  'tuples',
  'backward',
  'grids',
  'sources',
  'regions',
  'extra-state',
] as const;

export type LessonName = (typeof LESSON_NAMES)[number];

/** The heading of content/LOCALE/lessons/NAME.md. */
export function lessonTitle(name: LessonName, locale: Locale): string {
  const text = readFileSync(packageFile('content', locale, 'lessons', `${name}.md`), 'utf8');
  return text.slice('# '.length, text.indexOf('\n')).trim();
}
