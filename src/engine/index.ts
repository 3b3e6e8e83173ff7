/**
 * The engine takes a task (a start, a goal and rules) and finds the best path. Start reading at
 * search/bfs.ts, the textbook search, and then planner.ts, which chooses among the methods.
 * docs/glossary.md explains the terms, such as window, family and tick.
 */

// `solve`, which finds a task's best path, and the types that describe its result.
export * from './many-cases.js';
export * from './method.js';
export * from './planner.js';
export * from './reason.js';
export * from './replay.js';
export * from './search/path.js';
export * from './search/space.js';

// Searches that are run to be looked at: for maps, for explanations and for finding mistakes.
export * from './distances.js';
export * from './habits.js';
export * from './packing.js';
export * from './survey.js';

// What can be told from the rules without a search.
export * from './analysis/index.js';
export * from './compile/inverses.js';

// Searches of grids and graphs, which need no rules.
export * from './wave/index.js';
