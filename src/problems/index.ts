/** The interface that every problem has, the catalogue, and finding a problem by its name. */
export * from './diagram.js';
export * from './listing.js';
export * from './mistake.js';
export * from './output-fault.js';
export * from './problem.js';
export * from './random.js';
export * from './test-cases.js';

export * from './asked.js';
export * from './catalogue.js';
export * from './check-line.js';
export * from './ladder.js';
export * from './lessons.js';
export * from './lookup.js';
export * from './map-line.js';
export * from './names.js';
export * from './problem-of.js';
export * from './reference.js';
export * from './suggestions.js';
export * from './titles.js';

export * from './numbers/index.js';

export type { BoardDiagram, Diagram, GraphDiagram, Layer } from './diagram.js';
export { hasMap, readMaze, type Maze } from './maze/read-maze.js';
export * from './maze/solve-maze.js';
export type { WaveCase, WaveProblem } from './wave/definition.js';
export type { WaveMistakeKind } from './wave/mistake-kind.js';
export * from './named-input.js';
export * from './topics.js';
