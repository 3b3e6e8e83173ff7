export { NewerDatabase } from './errors.js';
export { locationOf, type Location } from './location.js';
export { forget, personalData } from './personal.js';
export * from './places.js';
export * from './posts.js';
export * from './schema.js';
export { dropServersLeftBefore, noteServers } from './servers.js';
export { serveSqlite } from './sqlite-thread.js';
export { OutcomeUnknown, Store, StoreTrouble } from './store.js';
