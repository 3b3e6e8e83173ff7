/**
 * All the tables. A place is a server, a DM or the terminal, and most rows belong to one. Times are
 * ISO strings in UTC, which sort correctly as text. Yes and no are 1 and 0, as SQLite has no boolean.
 */
import type { Kysely } from 'kysely';
import type { GameTables } from './tables/game.js';
import type { HomeworkTables } from './tables/homework.js';
import type { ServiceTables } from './tables/service.js';
import type { StudyTables } from './tables/study.js';

export type * from './tables/game.js';
export type * from './tables/homework.js';
export type * from './tables/service.js';
export type * from './tables/study.js';

export type Tables = GameTables & HomeworkTables & ServiceTables & StudyTables;
export type Database = Kysely<Tables>;

/** The tables with a `user_id`. `/privacy` shows a user's rows in them, and Delete removes those. */
export const USERS_TABLES = [
  'results',
  'totals',
  'boards',
  'duelists',
  'ratings',
  'submissions',
  'accepted',
  'learners',
  'finished_lessons',
  'opened_solutions',
  'class_members',
  'marks',
  'mark_totals',
  'mark_mistakes',
  'receipts',
] as const;

/** The tables whose rows are deleted with their place. Boards and results go with their challenge. */
export const PLACES_TABLES = [
  'challenges',
  'challenge_cards',
  'totals',
  'duels',
  'duelists',
  'ratings',
  'posts',
  'places',
  'servers',
  'submissions',
  'accepted',
  'saved',
  'assignments',
  'assignment_items',
  'assignment_cards',
  'class_members',
  'marks',
  'mark_totals',
  'mark_mistakes',
  'receipts',
] as const;

/** A time as the tables hold it. */
export function iso(time: number): string {
  return new Date(time).toISOString();
}
