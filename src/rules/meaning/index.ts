export * from './arithmetic.js';
export * from './builtin.js';
export * from './builtins.js';
export * from './evaluate.js';
export * from './interval.js';
export * from './moves.js';
export * from './number-theory.js';
export * from './sets.js';
