/**
 * A search counts the bytes that it keeps, but only V8 knows what its objects and its garbage really
 * take. This looks at the thread's own figures now and then, and so catches whatever was miscounted.
 */
import { collectGarbage } from '../base/index.js';

/**
 * The heap may grow to this multiple of the budget before we collect its garbage and measure again.
 */
const WITH_GARBAGE = 1.1;
/** What a thread takes before it does any work. */
const THREAD_BYTES = 22 * 2 ** 20;
/**
 * V8 needs about this much for any real work, so the guard never stops a thread that has grown by
 * less.
 */
const LEAST_BYTES = 42 * 2 ** 20;
/**
 * Earlier jobs leave unused gaps in the heap, which make it look larger than its contents. At most
 * this much of those gaps is counted against a later job.
 */
const MOST_GAP_BYTES = 16 * 2 ** 20;

function heap(): { taken: number; used: number } {
  const now = process.getBuiltinModule('node:v8').getHeapStatistics();
  return {
    taken: now.total_physical_size + now.external_memory,
    used: now.used_heap_size + now.external_memory,
  };
}

/**
 * Gives a function that says whether the thread's heap has grown by more than `bytes` since that
 * function was first called.
 */
export function heapGuard(bytes: number): () => boolean {
  const most = Math.max(bytes - THREAD_BYTES, LEAST_BYTES);
  let before = Infinity;
  return () => {
    const { used, taken } = heap();
    // The first measurement may include garbage, so we measure from the lowest that was seen.
    before = Math.min(before, Math.max(used, taken - MOST_GAP_BYTES));
    if (taken - before <= most * WITH_GARBAGE) return false;
    collectGarbage();
    return heap().taken - before > most;
  };
}
