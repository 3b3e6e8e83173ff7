/** Makes a low priority hold for a program that runs in a session of its own. */
import { writeFileSync } from 'node:fs';
import { getPriority } from 'node:os';

/**
 * Where Linux groups processes by session (see "autogroup" in sched(7)), a nice value counts only
 * within the group, and a new group gets a full share. So the group is given our nice value too.
 * False if it has to be tried again: the kernel allows one such change in a tenth of a second.
 */
export function passPriorityTo(pid: string): boolean {
  try {
    if (getPriority() > 0) writeFileSync(`/proc/${pid}/autogroup`, `${getPriority()}`);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'EAGAIN';
  }
}
