/** Several runs in one process, for the languages whose runtime is slow to start. */
import type { Execution, RunLimits } from '../runner.js';

/** A case that takes longer is run alone, where its time is its own. */
export const SHARED_CASE_MS = 400;
/** After this long the process hands its results over, so that the judge can stop at a wrong one. */
export const SHARED_CASES_MS = 300;
/** After this long, a process that runs many edits hands its results over. */
export const EDITS_MS = 1500;

/** The limits of such a process, from those of one edit. Its runtime needs time of its own too. */
export function limitsForEdits(limits: RunLimits): RunLimits {
  return { ...limits, ms: limits.ms + 2 * EDITS_MS };
}

/** Inputs and outputs go to and fro in Base64, so that each takes one line. */
export function base64(text: string): string {
  return Buffer.from(text).toString('base64');
}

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
