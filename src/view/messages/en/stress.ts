import { code, t, type Text } from '../../text.js';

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
  progress: (done: number, total: number): Text => t`Case ${done} of ${total}`,
  shrinking: t`Looking for a smaller input that fails`,
  diagnosing: t`Looking for the cause`,
  allPassed: (count: number, seed: number): Text =>
    t`${count === 1 ? 'The 1 case' : `All ${count} cases`} passed (seed ${seed}).`,
  passedButSlow: (count: number, seed: number): Text => t`${count} cases passed (seed ${seed}).`,
  failedAt: (number: number, seed: number, shrunk: boolean): Text =>
    t`Case ${number} failed (seed ${seed}).${shrunk ? ' So does this smaller input.' : ''}`,
  wrongAnswer: (why: Text): Text => t`Wrong answer. ${why}`,
  crashed: (how: string | number): Text =>
    t`Your program crashed (${typeof how === 'number' ? `exit ${how}` : how}).`,
  timedOut: (ms: number): Text => t`Your program timed out after ${ms} ms.`,
  flooded: t`Your program printed too much.`,
  tooMuchMemory: (used: number, limit: number): Text =>
    t`Your program passed the memory limit: it took ${used} MB or more, and ${limit} MB are allowed.`,
  printedNothing: t`Your program printed nothing. It has to print its answer to standard output. If it is only a function, give numhop the source file without --.`,
  ignoresInput: t`Your program prints the same whatever the input. It has to read standard input: look for a fixed sample or a file name left in it.`,
  likelyCause: (cause: Text, remedy: Text): Text => t`Likely cause: ${cause}. ${remedy}`,
  orElse: (cause: Text): Text => t`The outputs are also the same if ${cause}.`,
  slowest: (ms: number, input: Text): Text => t`Slowest case: ${ms} ms, on ${input}.`,
  peakMemory: (megabytes: number): Text => t`Peak memory: ${megabytes} MB.`,
  slowOnLargest: (cases: number, ms: number, finished: boolean): Text =>
    t`Warning: on the largest input, of ${cases} cases, your program ${finished ? 'took' : 'was stopped unchecked after'} ${ms} ms, which is over the time limit. Judges give slow languages extra time; --timeout makes this a failure.`,
  sections: {
    input: t`Input:`,
    output: t`Your output:`,
    errors: t`Your stderr:`,
    expected: t`Expected output:`,
  },
  nothing: '(nothing)',
};
