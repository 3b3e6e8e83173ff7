/** The database: its connection, its tables, and the queries that several features share. */
export * from './errors.js';
export * from './location.js';
export * from './open-homework.js';
export * from './personal.js';
export * from './places.js';
export * from './posts.js';
export * from './receipts.js';
export * from './saved.js';
export * from './schema.js';
export * from './servers.js';
export * from './sqlite-thread.js';
export * from './store.js';
export * from './study.js';
