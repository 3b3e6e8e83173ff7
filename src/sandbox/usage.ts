/** What a running process and those below it have used, as Linux tells it in /proc. */
import { readdirSync, readFileSync, statfsSync } from 'node:fs';

/** /proc counts CPU time in hundredths of a second on every architecture that Node runs on. */
const TICK_MS = 10;

function read(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    // The process has ended.
    return '';
  }
}

function list(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    return [];
  }
}

/** The fields after the program's name, which may itself hold spaces and brackets. */
function statOf(path: string): string[] {
  const text = read(`${path}/stat`);
  return text.slice(text.lastIndexOf(')') + 2).split(' ');
}

export function familyOf(pid: number | string): string[] {
  const children = read(`/proc/${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return [`${pid}`, ...children.flatMap(familyOf)];
}

export function usageOf(family: readonly string[]): {
  cpuMs: number;
  megabytes: number;
  threads: number;
} {
  let cpuMs = 0;
  let megabytes = 0;
  let threads = 0;
  for (const pid of family) {
    const stat = statOf(`/proc/${pid}`);
    const status = read(`/proc/${pid}/status`);
    const kilobytes = (name: string): number =>
      Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0);
    // Its own user and system time, then those of the children that it has waited for.
    cpuMs += stat.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) * TICK_MS;
    // Reading a vast mapping fills page tables, which the resident size leaves out.
    megabytes = Math.max(megabytes, (kilobytes('VmHWM') + kilobytes('VmPTE')) / 1024);
    threads += Number(stat[17] ?? 0);
  }
  return { cpuMs, megabytes, threads };
}

/** False if every thread is asleep. One that waits for a core or a disk counts as awake. */
export function isAwake(family: readonly string[]): boolean {
  return family.some((pid) =>
    list(`/proc/${pid}/task`).some((task) => /^[RD]/.test(statOf(`/proc/${pid}/task/${task}`)[0])),
  );
}

/** An empty file takes no space in a scratch folder, but a kilobyte of the kernel's memory. */
export function scratchFileMegabytes(pid: string): number {
  try {
    const { files, ffree, type } = statfsSync(`/proc/${pid}/root/tmp`);
    return type === TMPFS ? (files - ffree) / 1024 : 0;
  } catch {
    return 0;
  }
}

const TMPFS = 0x01021994;

/** The processes that have `mark` in their environment, even if they have left their parent. */
export function markedWith(mark: string, fromPid: number): number[] {
  return list('/proc')
    .map(Number)
    .filter((pid) => pid >= fromPid && read(`/proc/${pid}/environ`).includes(mark));
}
