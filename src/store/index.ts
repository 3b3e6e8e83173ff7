/** The database: its connection, its tables and its migrations. */
export { NewerDatabase } from './errors.js';
export { locationOf, type Location } from './location.js';
export { forget, personalData } from './personal.js';
export * from './places.js';
export * from './posts.js';
export {
  iso,
  type BoardRow,
  type Challenge,
  type Database,
  type Learner,
  type Post,
  type Result,
  type Submission,
  type Tables,
} from './schema.js';
export { dropServersLeftBefore, noteServers } from './servers.js';
export { serveSqlite } from './sqlite-thread.js';
export { backups, OutcomeUnknown, Store, StoreTrouble } from './store.js';
