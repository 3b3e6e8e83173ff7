/**
 * The move language: its syntax and its meaning. docs/language.md is the manual. A line goes
 * through line/solve-line.ts and syntax/ to become a `Task`, and meaning/ says what its moves do.
 */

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
