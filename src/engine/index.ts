// Solving a task, and the answer that comes back.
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
