/** The ready course, which `/assign next` sets week by week. */
import { readFileSync } from 'node:fs';
import { packageFile, type Locale } from '../../base/index.js';
import { catalogueItem, lessonItem, type Item } from './items.js';

export interface CourseWeek {
  readonly theme: Readonly<Record<Locale, string>>;
  /** The names of lessons, and the ids of problems. */
  readonly lessons: readonly string[];
  readonly problems: readonly string[];
}

let weeks: readonly CourseWeek[] | undefined;

export function courseWeeks(): readonly CourseWeek[] {
  weeks ??= JSON.parse(readFileSync(packageFile('content/course.json'), 'utf8')) as CourseWeek[];
  return weeks;
}

export function itemsOfWeek({ lessons, problems }: CourseWeek): Item[] {
  return [...lessons.map(lessonItem), ...problems.map(catalogueItem)];
}
