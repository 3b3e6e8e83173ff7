/** A program in, a verdict out. This folder knows no kind of problem, and no wording. */
export * from './explanation.js';
export * from './judge-program.js';
export * from './limits.js';
export * from './verdict.js';
