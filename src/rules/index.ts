// Reading and printing the language.
export * from './line/ends.js';
export * from './line/numbers.js';
export * from './line/solve-line.js';
export * from './syntax/parse.js';
export * from './syntax/print.js';
export * from './syntax/rewrite.js';
export * from './syntax/tree.js';

// What it means.
export * from './meaning/index.js';
export * from './choice.js';
export * from './successors.js';
export * from './task.js';
