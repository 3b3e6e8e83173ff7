export { runProgram, type Program, type Run } from './execute.js';
export { languageOf } from './languages.js';
export { prepare } from './prepare.js';
