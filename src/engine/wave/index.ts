export * from './adjacency.js';
export * from './depth-first.js';
export * from './grid-graph.js';
export * from './grid.js';
export * from './toll-grid.js';
export * from './wave.js';
