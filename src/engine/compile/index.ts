export * from './code.js';
export * from './inline.js';
export * from './inverses.js';
export * from './layout.js';
export * from './program.js';
