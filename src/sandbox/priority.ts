/** Makes numhop's low priority hold for programs that run in a session of their own. */
import type { ChildProcess } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { getPriority } from 'node:os';

/** By then a program is running. The kernel also allows only one such change in a tenth of a second. */
const RETRY_MS = 100;

/** A process and all those below it, from the top down. */
export function familyOf(pid: number | string): string[] {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'latin1').match(/\d+/g);
    return [`${pid}`, ...(children ?? []).flatMap(familyOf)];
  } catch {
    // The process has just ended.
    return [];
  }
}

/**
 * Where Linux groups processes by session (see "autogroup" in sched(7)), a nice value counts only
 * within the group, and a new group gets a full share. So the group is given our nice value too.
 */
export function passPriorityDown(child: ChildProcess): void {
  const { pid } = child;
  if (pid === undefined || getPriority() <= 0) return;
  const timer = setInterval(() => {
    const family = familyOf(pid);
    try {
      writeFileSync(`/proc/${family.at(-1)}/autogroup`, `${getPriority()}`);
      if (family.length > 1) clearInterval(timer);
    } catch {
      // It is too soon after another change, or no program is running. The next try may work.
    }
  }, RETRY_MS).unref();
  child.on('exit', () => clearInterval(timer));
}
