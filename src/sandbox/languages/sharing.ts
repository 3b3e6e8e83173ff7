/** Several runs in one process, for the languages whose runtime is slow to start. */
import type { Execution } from '../runner.js';

/** A process that runs many edits may go on for this long, beside the time limit of its last. */
export const EDITS_MS = 3000;

/**
 * Reads what such a process printed. For each run it has a line with the ending, the CPU microseconds
 * and the output in Base64. It may stop before the last of its `count` runs.
 */
export function sharedRuns(process: Execution, count: number): Execution[] {
  const lines = [
    ...process.stdout.matchAll(/^(finished|crashed|timed-out) (\d+) (\S*)\r?\n/gm),
  ].slice(0, count);
  // What the process spent on starting and compiling is a cost too, and is divided evenly.
  const ownMs = lines.reduce((sum, [, , microseconds]) => sum + Number(microseconds) / 1000, 0);
  const overheadMs = Math.max(0, process.cpuMs - ownMs) / lines.length;
  return lines.map(([, ending, microseconds, output]) => ({
    ending: ending as Execution['ending'],
    how: ending === 'finished' ? 0 : 1,
    shared: true,
    stdout: Buffer.from(output, 'base64').toString(),
    stderr: '',
    ms: Number(microseconds) / 1000,
    cpuMs: Number(microseconds) / 1000 + overheadMs,
    megabytes: 0,
  }));
}
