export { badInput, readArguments, type Arguments } from './arguments.js';
export { Session } from './session.js';
