/** The things that homework can ask for: a problem, a saved puzzle, a lesson or a link. */
import type { Locale } from '../../base/index.js';
import {
  catalogueRef,
  isNumberRef,
  LESSON_NAMES,
  lessonTitle,
  listingById,
  puzzleById,
  titleOf,
  type LessonName,
} from '../../problems/index.js';
import type { AssignmentItem, Saved } from '../../store/index.js';
import { clip } from '../../view/index.js';
import { HomeworkError } from './refusals.js';
import { HOMEWORK_WORDS } from './words/words.js';

export type Item = Pick<AssignmentItem, 'kind' | 'item' | 'name' | 'saved_id'>;

const MOST_ITEMS = 20;
/** With longer links, the card would not fit one message. */
const LONGEST_NAMES = 1000;
const LONGEST_SHORT_NAME = 26;

export function catalogueItem(id: string): Item {
  return { kind: 'catalogue', item: id, name: id, saved_id: null };
}

export function savedItem({ id, name, line }: Saved): Item {
  return { kind: 'saved', item: line, name, saved_id: id };
}

export function lessonItem(name: string): Item {
  return { kind: 'lesson', item: `lesson ${name}`, name, saved_id: null };
}

export function linkItem(url: string): Item {
  return { kind: 'link', item: url, name: url, saved_id: null };
}

export function isProblem({ kind }: Item): boolean {
  return kind === 'catalogue' || kind === 'saved';
}

function lessonNumberOf({ name }: Item): number {
  return LESSON_NAMES.indexOf(name as LessonName) + 1;
}

/** The item as an organiser would type it. */
export function typedName(item: Item, locale: Locale): string {
  return item.kind === 'lesson' ? HOMEWORK_WORDS[locale].lesson(lessonNumberOf(item)) : item.name;
}

/** A name for a grid or a menu, where a whole link has no room. */
export function shortName(item: Item, locale: Locale): string {
  if (item.kind !== 'link') return typedName(item, locale);
  return clip(item.name.replace(/^https?:\/\/(?:www\.)?/, ''), LONGEST_SHORT_NAME);
}

/** The title of a problem or a lesson. A saved puzzle and a link have only their name. */
export function titleOfItem({ kind, name }: Item, locale: Locale): string | undefined {
  if (kind === 'lesson') return lessonTitle(name as LessonName, locale);
  return kind === 'catalogue' ? titleOf(listingById(name), locale) : undefined;
}

/** Whether the item can be done where running code is off. A puzzle without a goal has no challenge. */
export function canBeDoneByHand({ kind, name }: Item): boolean {
  if (kind !== 'catalogue' || !isNumberRef(catalogueRef(name))) return true;
  return puzzleById(name).objective.kind !== 'survey';
}

/** Keeps the first of each item that is there twice. */
export function withoutRepeats(items: readonly Item[]): Item[] {
  return items.filter((one, at) => items.findIndex(({ item }) => item === one.item) === at);
}

/** @throws HomeworkError if the items cannot be one assignment. */
export function checkItems(items: readonly Item[]): void {
  if (items.length > MOST_ITEMS) throw new HomeworkError((words) => words.tooManyItems(MOST_ITEMS));
  if (items.reduce((length, { name }) => length + name.length, 0) > LONGEST_NAMES)
    throw new HomeworkError((words) => words.linksTooLong(LONGEST_NAMES));
}
