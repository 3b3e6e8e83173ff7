/** Reads a list such as `1697, lesson 3, https://boj.kr/1260, 2 costs`. */
import { attempt, LOCALES, tidy, UserError } from '../../base/index.js';
import {
  ladderOf,
  LESSON_NAMES,
  lessonTitle,
  readProblemName,
  topicIn,
  type Topic,
} from '../../problems/index.js';
import type { Saved } from '../../store/index.js';
import { code, quote } from '../../view/index.js';
import {
  catalogueItem,
  lessonItem,
  linkItem,
  savedItem,
  shortName,
  typedName,
  withoutRepeats,
  type Item,
} from './items.js';
import { HomeworkError } from './refusals.js';

/** More pieces than any list can use, so a longer one is refused without being read. */
const MOST_PIECES = 60;

/** Discord users put a link between angle brackets to hide its preview. */
const LINK = /^<?((?:https?:\/\/|www\.|(?:[a-z\d-]+\.)+[a-z]{2,}\/)[^\s<>]+)>?$/i;
const LESSON = /^(?:(?:lessons?|강의|레슨) ?(.+)|([\d~-]+)강)$/i;

export interface Choices {
  readonly saved: readonly Saved[];
  /** The items that the homework already has. They are found by name even if they were deleted since. */
  readonly current: readonly Item[];
  /** Whether a wish for a topic may pick this problem. */
  readonly isFresh: (item: Item) => boolean;
}

interface TopicWish {
  readonly topic: Topic;
  readonly typed: string;
  readonly count: number;
}

/** `3 costs`, `costs 3` or `기본 BFS 3문제`. */
function topicWishIn(text: string): TopicWish | undefined {
  const [counted = '', count] = /(?<!\S)(\d\d?) ?(?:문제|개)?(?!\S)/.exec(text) ?? [];
  const typed = tidy(text.replace(counted, '').replace(/ problems?$/i, ''));
  const topic = topicIn(typed);
  return topic && Number(count) > 0 ? { topic, typed, count: Number(count) } : undefined;
}

/** What follows the word `lesson`: `3`, `1-4`, `queue`, `The queue` or `3 Visited`. */
function lessonsNamed(typed: string): Item[] | undefined {
  const [, from, to] = /^(\d\d?) ?(?:[-~]|\.\.) ?(\d\d?)$/.exec(typed)?.map(Number) ?? [];
  if (from >= 1 && from <= to && to <= LESSON_NAMES.length)
    return LESSON_NAMES.slice(from - 1, to).map(lessonItem);
  const name = LESSON_NAMES.find((lesson, at) => {
    const titles = LOCALES.map((locale) => lessonTitle(lesson, locale).toLowerCase());
    const spellings = [lesson, `${at + 1}`, ...titles, ...titles.map((one) => `${at + 1} ${one}`)];
    return spellings.includes(typed.toLowerCase());
  });
  return name && [lessonItem(name)];
}

/** The lesson that a card shows as `The queue (lesson 2)`. The title and the number must agree. */
function lessonAsOnCard(text: string): Item[] | undefined {
  const [, title, number] = /^([^()]+) \((?:lesson|강의) (\d\d?)\)$/i.exec(text) ?? [];
  return title ? lessonsNamed(`${number} ${title}`) : undefined;
}

/** A link to a problem of the catalogue is that problem. Any other link stands for itself. */
function linkedItem(address: string): Item {
  const known = attempt(() => readProblemName(address));
  if (!(known instanceof UserError)) return catalogueItem(known.id);
  const url = /^https?:/i.test(address) ? address : `https://${address}`;
  if (!URL.canParse(url)) throw known;
  return linkItem(new URL(url).href);
}

/** @throws UserError, HomeworkError */
function itemsNamed(text: string, { saved, current }: Choices): Item[] {
  const isTyped = (name: string): boolean => name.toLowerCase() === text.toLowerCase();
  const had = current.find((one) => isTyped(typedName(one, 'en')) || isTyped(shortName(one, 'en')));
  if (had) return [had];
  const own = saved.find(({ name }) => isTyped(name));
  if (own) return [savedItem(own)];
  const link = LINK.exec(text);
  if (link) return [linkedItem(link[1])];
  const fromCard = lessonAsOnCard(text);
  if (fromCard) return fromCard;
  const lesson = LESSON.exec(text);
  if (!lesson) return [catalogueItem(readProblemName(text).id)];
  const lessons = lessonsNamed(lesson.at(1) ?? lesson[2]);
  if (lessons) return lessons;
  throw new HomeworkError((words) => words.unknownLesson(quote(text), LESSON_NAMES.length));
}

/** A piece is one name, which may have spaces in it, or else several with spaces between them. */
function itemsIn(piece: string, choices: Choices): Item[] {
  const names = piece.match(/(?:lessons?|강의|레슨) \S+|\S+/gi) ?? [];
  if (names.length > MOST_PIECES) throw new HomeworkError((words) => words.listTooLong);
  const each = (): Item[] =>
    names.filter((name) => name !== 'and').flatMap((name) => itemsNamed(name, choices));
  if (names.some((name) => LINK.test(name))) return each();
  try {
    return itemsNamed(piece, choices);
  } catch (asOneName) {
    try {
      return each();
    } catch (asSeveral) {
      // In a row of numbers, the error should name the one that is wrong.
      throw /^[\d ]+$/.test(piece) ? asSeveral : asOneName;
    }
  }
}

/** Cuts a list at its commas. The name of a topic may have two commas of its own, and stays whole. */
function piecesOf(text: string): string[] {
  const parts = text
    .split(/[,;\n]/)
    .map(tidy)
    .filter(Boolean);
  if (parts.length > MOST_PIECES) throw new HomeworkError((words) => words.listTooLong);
  const pieces: string[] = [];
  while (parts.length > 0) {
    const count = [3, 2].find((length) => topicWishIn(parts.slice(0, length).join(', '))) ?? 1;
    pieces.push(parts.splice(0, count).join(', ').replace(/^and /, ''));
  }
  return pieces;
}

/**
 * Commas or spaces separate the items. A topic picks its easiest fresh problems, and those come last.
 * @throws UserError, HomeworkError
 */
export function readItemList(text: string, choices: Choices): Item[] {
  const pieces = piecesOf(text);
  const items = pieces.flatMap((piece) => (topicWishIn(piece) ? [] : itemsIn(piece, choices)));
  for (const { topic, typed, count } of pieces.flatMap((piece) => topicWishIn(piece) ?? [])) {
    const fresh = ladderOf(topic)
      .map(({ id }) => catalogueItem(id))
      .filter((one) => choices.isFresh(one) && !items.some(({ item }) => item === one.item));
    if (fresh.length < count)
      throw new HomeworkError((words) => words.topicSpent(code(typed), fresh.length));
    items.push(...fresh.slice(0, count));
  }
  if (items.length === 0) throw new UserError({ code: 'missingPuzzle' });
  return withoutRepeats(items);
}
