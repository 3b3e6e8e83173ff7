/** Puzzles that turn one number, or a few, into another. Their moves are in the move language. */
export * from './answer.js';
export * from './as-problem.js';
export * from './claim.js';
export * from './judge-input.js';
export * from './nearest.js';
export * from './output.js';
export * from './own-rules.js';
export * from './problem.js';
export * from './puzzle.js';
export * from './question.js';

export * from './answers/judgement.js';
export * from './answers/missed-way.js';
export * from './answers/move-list.js';
export * from './answers/output-fault.js';
export * from './answers/readings.js';
export * from './answers/suspects.js';
export * from './answers/verdict.js';

export * from './inputs/find-tricky.js';
export * from './inputs/inputs.js';
export * from './mistakes/greedy.js';
export * from './mistakes/variant.js';
