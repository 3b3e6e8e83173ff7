/**
 * What can be worked out from the text of the rules, without a search. Every claim made here is
 * compared with the evaluator in test/engine/analysis.test.ts.
 */

export * from './affine.js';
export * from './bounds.js';
export * from './changes.js';
export * from './divisibility.js';
export * from './fold.js';
export * from './linear.js';
export * from './moduli.js';
export * from './pieces.js';
export * from './regions.js';
