/** The database: its connection, its tables and its migrations. */
export { NewerDatabase } from './errors.js';
export { locationOf, type Location } from './location.js';
export { forget, personalData } from './personal.js';
export {
  dropUnsentDailies,
  endSchedule,
  findPlace,
  setSchedule,
  takeTurnAt,
  zoneOf,
  isDm,
  duePlaces,
  changePlace,
  saveMenu,
  readMenu,
} from './places.js';
export {
  addPost,
  untoldPosts,
  type PostFailure,
  markTold,
  duePosts,
  takeLease,
  changePost,
  dropPostsBefore,
} from './posts.js';
export { findSaved, listSaved, putSaved, savedNamed, unlistSaved } from './saved.js';
export {
  iso,
  type Assignment,
  type BoardRow,
  type Challenge,
  type Database,
  type Duel,
  type Duelist,
  type Homework,
  type Learner,
  type Place,
  type Post,
  type Result,
  type Saved,
  type Submission,
  type Tables,
} from './schema.js';
export { dropServersLeftBefore, noteServers } from './servers.js';
export { serveSqlite } from './sqlite-thread.js';
export { backups, OutcomeUnknown, Store, StoreTrouble } from './store.js';
