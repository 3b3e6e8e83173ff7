/** The rules that homework must meet, whether it is new or corrected. */
import { listSaved, type Database } from '../../store/index.js';
import { code } from '../../view/index.js';
import { isOpen, openAmong, withItems, type Homework } from './assignments.js';
import { assignmentsIn, isSameTitle, type School } from './classes.js';
import type { Choices } from './item-list.js';
import { canBeDoneByHand, checkItems } from './items.js';
import { HomeworkError } from './refusals.js';

const MOST_OPEN = 12;

/** What a list of items for this homework can choose from. A topic picks what the class has not had. */
export async function choicesFor(
  db: Database,
  homework: Homework,
  school: School,
): Promise<Choices> {
  const earlier = await withItems(db, assignmentsIn(school, homework.channel_id));
  const had = new Set(earlier.flatMap(({ items }) => items.map(({ item }) => item)));
  return {
    saved: await listSaved(db, homework.place),
    current: homework.items,
    isFresh: (one) =>
      !had.has(one.item) && (homework.done_by === 'program' || canBeDoneByHand(one)),
  };
}

/**
 * `before` is the same homework as it is stored, or without items if it is new.
 * @throws HomeworkError
 */
export function checkHomework(
  homework: Homework,
  before: Homework,
  school: School,
  runsCode: boolean,
): void {
  const { id, title, items, channel_id } = homework;
  if (items.length === 0) throw new HomeworkError((words) => words.lastItem);
  checkItems(items);
  const added = items.filter((one) => !before.items.some(({ item }) => item === one.item));
  const impossible = runsCode ? undefined : added.find((one) => !canBeDoneByHand(one));
  if (impossible) throw new HomeworkError((words) => words.noChallenge(code(impossible.name)));
  if (!isOpen(homework, school.now)) return;
  const others = openAmong(assignmentsIn(school, channel_id), school.now).filter(
    (one) => one.id !== id,
  );
  if (others.some((one) => isSameTitle(one.title, title)))
    throw new HomeworkError((words) => words.titleTaken(code(title)));
  if (others.length >= MOST_OPEN) throw new HomeworkError((words) => words.tooManyOpen(MOST_OPEN));
}
