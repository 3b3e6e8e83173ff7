/**
 * A search counts the bytes that it keeps, but only V8 knows what its objects and its garbage really
 * take. This looks at the thread's own figures now and then, and so catches whatever was miscounted.
 */
import { collectGarbage } from '../base/index.js';

/** Garbage may pile up to this share of the budget. The rest of "half as much again" is the reply's. */
const WITH_GARBAGE = 1.1;
/** What a thread takes before it does any work. */
const THREAD_BYTES = 22 * 2 ** 20;
/** V8 itself takes about this much for any real work, so a smaller budget is only counted. */
const LEAST_BYTES = 42 * 2 ** 20;

function heap(): { taken: number; used: number } {
  const now = process.getBuiltinModule('node:v8').getHeapStatistics();
  return {
    taken: now.total_physical_size + now.external_memory,
    used: now.used_heap_size + now.external_memory,
  };
}

/** Gives a test of whether the thread has grown by more than `bytes` since that test was first made. */
export function heapGuard(bytes: number): () => boolean {
  const most = Math.max(bytes - THREAD_BYTES, LEAST_BYTES);
  let before = Infinity;
  return () => {
    const { used, taken } = heap();
    // The first look may count garbage, which a later one shows to be gone.
    before = Math.min(before, used);
    if (taken - before <= most * WITH_GARBAGE) return false;
    collectGarbage();
    return heap().taken - before > most;
  };
}
