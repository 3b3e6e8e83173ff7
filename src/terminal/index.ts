/** The front end for a terminal. */
export { readArguments, type Arguments } from './arguments.js';
export { backUpOrRestore } from './backups.js';
export { writeCaseFiles } from './case-files.js';
export { chat } from './chat.js';
export { openSession } from './open-session.js';
export { finish } from './output.js';
export { writePicture } from './picture-file.js';
export { acceptedOutput, readPipedInput } from './piped-judge.js';
export { Session } from './session.js';
export { readNamedFile, readStdin } from './stdin.js';
export { grade } from './stress/grade.js';
export { readCaseOptions, readStressOptions } from './stress/options.js';
export { stress } from './stress/stress.js';
