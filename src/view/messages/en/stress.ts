import { abs } from '../../../base/index.js';
import type { Observation } from '../../../judge/index.js';
import type { Trait } from '../../../problems/index.js';
import { code, quote, t, type Text } from '../../text.js';

export const stress = {
  missingProgram: t`Name your source file, or put the command that runs your program after --. Example: numhop stress atob sol.cpp, or numhop stress atob -- ./a.out`,
  cannotStart: (program: string, reason: string): Text =>
    t`${code(program)} cannot be started (${reason}). No shell is used, so do not quote the whole command, and write «./a.out» for a program in this folder. Example: numhop stress atob -- python3 sol.py`,
  isSource: (file: string, command: string): Text =>
    t`${code(file)} is a source file, not a program. Leave out the --, and numhop runs it: ${code(command)}`,
  cannotRead: (file: string, reason: string): Text => t`${code(file)} cannot be read (${reason}).`,
  missingTool: (file: string, tools: string): Text =>
    t`${code(file)} needs ${tools}, which is not on your PATH.`,
  compileFailed: (file: string): Text => t`${code(file)} does not compile:`,
  progress: (done: number): Text => t`Case ${done}`,
  shrinking: t`Looking for a smaller input that fails`,
  diagnosing: t`Looking for the cause`,
  othersPassed: (count: number, seed: number): Text => t`${count} cases passed (seed ${seed}).`,
  allPassed: (count: number, seed: number): Text =>
    t`${count === 1 ? 'The 1 case' : `All ${count} cases`} passed (seed ${seed}).`,

  failedAt: (number: number, seed: number, shrunk: boolean): Text =>
    t`Case ${number} failed (seed ${seed}).${shrunk ? ' So does this smaller input.' : ''}`,
  wrongAnswer: (why: Text): Text => t`Wrong answer. ${why}`,
  crashed: (how: string | number): Text =>
    t`Your program crashed (${typeof how === 'number' ? `exit ${how}` : how}).`,
  timedOut: (ms: number, stated: number, language: string): Text =>
    t`Your program timed out after ${ms} ms.${ms > stated ? ` The judge allows ${language || 'it'} ${stated} ms.` : ''}`,
  rightButUnfinished: t`It had printed the right answer, but a program also has to end normally, and in time.`,
  refusedMemory: (limit: number, language: string): Text =>
    t`Your program passed the memory limit: it asked for more than the ${limit} MB that are allowed${language && ` for ${language}`}.`,
  flooded: t`Your program printed too much.`,
  tooMuchMemory: (used: number, limit: number, language: string): Text =>
    t`Your program passed the memory limit: it took ${used} MB or more, and ${limit} MB are allowed${language && ` for ${language}`}.`,
  observed: (counts: Text): Text => t`Observed: ${counts}`,
  failsWhere: (trait: Text, counts: { failed: number; tried: number; others: number }): Text =>
    t`It failed ${counts.failed} of the ${counts.tried} inputs tried where ${trait}, and none of the other ${counts.others}.`,
  likelyCause: (cause: Text, remedy: Text): Text => t`Likely cause: ${cause}. ${remedy}`,
  actsAsIf: (cause: Text, remedy: Text): Text =>
    t`Likely cause: on the inputs tried, it acts as if ${cause}. ${remedy}`,
  orElse: (cause: Text): Text => t`The outputs are also the same if ${cause}.`,
  slowest: (ms: number, input: Text): Text => t`Slowest case: ${ms} ms, on ${input}.`,
  peakMemory: (megabytes: number): Text => t`Peak memory: ${megabytes} MB.`,
  nearLimit: (ms: number, limit: number): Text =>
    t`Warning: ${ms} ms is ${ms > limit ? 'over' : 'near'} the judge's limit of ${limit} ms. Its machine may be faster or slower than this one.`,
  slowOnLargest: (cases: number, ms: number): Text =>
    t`Warning: on the largest input, of ${cases} cases, your program was stopped unchecked after ${ms} ms. The judge may send fewer.`,
  verdicts: {
    accepted: 'Accepted',
    'wrong-answer': 'Wrong answer',
    'time-limit': 'Time limit exceeded',
    'memory-limit': 'Memory limit exceeded',
    'output-limit': 'Output limit exceeded',
    'runtime-error': 'Runtime error',
    'compile-error': 'Compile error',
    'not-judged': 'Not judged',
  },
  judgeFailed: t`The judge stopped before it had a verdict. Please try again.`,
  tookTooLong: (seconds: number): Text =>
    t`Judging was stopped after ${seconds} s, before it had a verdict.`,
  sourceTooLong: (kibibytes: number): Text =>
    t`The source is too long: the limit is ${kibibytes} KiB.`,
  sections: {
    input: t`Input:`,
    board: t`As a board:`,
    output: t`Your output:`,
    errors: t`Your stderr:`,
    expected: t`Expected output:`,
  },
  nothing: '(nothing)',
};

/** A table with one sentence for each kind in a union. */
type ForEachKind<Union extends { kind: string }> = {
  [Kind in Union['kind']]: (one: Union & { kind: Kind }) => Text;
};

/** Each completes "the inputs where ...". */
export const traits: ForEachKind<Trait> = {
  usesMove: ({ move }) => t`a best path uses ${quote(move)}`,
  answerPastInt32: () => t`the answer passes 2^31`,
  condition: ({ test }) => code(test),
  answerIs: ({ answer }) => t`the right answer is ${code(answer)}`,
  hasCycle: () => t`the graph has a cycle`,
  noCycle: () => t`the graph has no cycle`,
  noPath: () => t`there is no path`,
  hasPath: () => t`there is a path`,
  noMoves: () => t`no move is needed`,
};

/** What the failures of a program had in common. Each is a count of runs that were made. */
export const observations: ForEachKind<Exclude<Observation, { kind: 'failsWhere' }>> = {
  offBy: ({ by, count }) =>
    t`All ${count} of its wrong answers were too ${by > 0n ? 'high' : 'low'}, by exactly ${abs(by)}.`,
  tooHigh: ({ count }) => t`All ${count} of its wrong answers were too high.`,
  tooLow: ({ count }) => t`All ${count} of its wrong answers were too low.`,
  missesPaths: ({ count }) => t`All ${count} of its wrong answers said that there is no path.`,
  inventsPaths: ({ count }) => t`All ${count} of its wrong answers were for inputs with no path.`,
  waysOnly: ({ count }) =>
    t`In all ${count} of its wrong answers the count was right, and the number of ways was not.`,
  printsSame: ({ output, count }) => t`It printed ${quote(output)} on all ${count} inputs tried.`,
  failsAlways: ({ count }) => t`It failed all ${count} inputs tried.`,
  passesAlone: ({ count }) => t`It passed all ${count} inputs tried that have only one case.`,
};

export const grade = {
  needsFolder: t`Name a problem, and the folder or zip with the hand-ins. Example: numhop grade 1697 hand-ins/`,
  noFiles: (folder: string): Text =>
    t`${code(folder)} has no C, C++, Python, JavaScript or Java file.`,
  tooManyFiles: (most: number): Text =>
    t`There are more than ${most} hand-ins, or far too many files. Name a folder with fewer.`,
  tooMuch: (mebibytes: number): Text =>
    t`The zips hold more than ${mebibytes} MiB in all. Name a folder with fewer.`,
  notAProgram: t`This is not a C, C++, Python, JavaScript or Java file, or a zip.`,
  noProgram: (files: Text): Text =>
    t`It has no C, C++, Python, JavaScript or Java file.${files && t` It has: ${files}`}`,
  notebook: t`A notebook is judged only if it has one cell of plain Python. Ask for a «.py» file.`,
  tooDeep: (most: number): Text => t`Folders or zips are nested more than ${most} deep.`,
  zipTooLarge: (mebibytes: number): Text =>
    t`The zip is larger than ${mebibytes} MiB. Unpack it first.`,
  tooManyEntries: (most: number): Text => t`The zip has more than ${most} files. Unpack it first.`,
  badZip: {
    damaged: t`The zip is damaged, or packed in a way that numhop cannot read. Unpack it first.`,
    locked: t`The zip needs a password. Unpack it first.`,
  },
  needsSandbox: t`These are other people's programs, and the sandbox does not work here. «numhop sandbox» says why. To run them unconfined, with all your own rights, add --trust.`,
  columns: ['File', 'Verdict', 'Time', 'Line', 'Cause'],
  accepted: (count: number, all: number): Text => t`${count} of ${all} accepted.`,
  commonest: t`Commonest mistakes:`,
  skipped: (files: Text): Text => t`Not source files, and left out: ${files}`,
};

export const sandbox = {
  holds: 'ok',
  fails: 'FAILED',
  safe: t`The sandbox works.`,
  unsafe: t`The sandbox does not work, so no submitted program is run.`,
  advice: {
    bubblewrap: t`Install bubblewrap 0.12.0 or later: «apt-get update && apt-get install bubblewrap».`,
    start: t`Allow unprivileged user namespaces. Docker's default profile and Ubuntu's AppArmor forbid them: see docs/sandbox.md.`,
    other: t`Leave SUBMIT_GUILD_IDS unset on this machine, and report which guard failed.`,
    language: t`A language that failed is not offered. Install it under /usr: «apt-get install g++ python3 default-jdk-headless».`,
  },
};
