import type { Migration } from 'kysely';
import * as game from './001-game.js';
import * as studyGroups from './002-study-groups.js';
import * as classes from './003-classes.js';

/**
 * One migration for each format of the database. Once a format is released, its migration must go
 * on making the same tables: to change them, add the next migration, and a fixture of its format.
 */
export const MIGRATIONS: Record<string, Migration> = {
  '001': game,
  '002': studyGroups,
  '003': classes,
};
