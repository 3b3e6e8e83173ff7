/** Compiling and running somebody's program, in the sandbox or not, and reading its source and errors. */
export { ConfinedRunner } from './confined-runner.js';
export type { Container, Crash, CrashKind, Probe, Snapshot } from './evidence.js';
export * from './investigate.js';
export * from './languages/index.js';
export { LocalRunner } from './local-runner.js';
export * from './recognise.js';
export * from './runner.js';
export * from './self-test.js';
export type { ParameterType, Signature } from './signature.js';
export * from './source.js';
export type { ParsedSource } from './syntax.js';
