import { readFileSync } from 'node:fs';

function read(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    // The process has ended, or the system has no /proc.
    return '';
  }
}

/** The most resident memory that a process, or any below it, has had so far. Only Linux tells. */
export function peakMegabytes(pid: number | string): number {
  const own = Number(/VmHWM:\s*(\d+)/.exec(read(`/proc/${pid}/status`))?.[1] ?? 0) / 1024;
  const children = read(`/proc/${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return Math.max(own, ...children.map(peakMegabytes));
}
