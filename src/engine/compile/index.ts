/**
 * Compiles rules to JavaScript, so that the search's inner loop runs as fast as one written by
 * hand. The compiled code works on doubles, and asks the exact evaluator wherever a double might
 * round.
 */

export * from './code.js';
export * from './inline.js';
export * from './inverses.js';
export * from './layout.js';
export * from './program.js';
