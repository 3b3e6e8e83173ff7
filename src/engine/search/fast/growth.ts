/** When a table grows, by how much, and when it trades hashing for a bit set. */
import type { Budget } from '../../../base/index.js';
import type { Space } from '../space.js';
import { SPARE_ROWS } from './scratch.js';

const FIRST_ROWS = 128;
const SECOND_ROWS = 1024;
const GROWTH = 4;
const MOST_ROWS = 2 ** 28;
const PARENT_BYTES = 4;
const HASH_BYTES = 8;
/** A bit set replaces hashing once the table has a row for every so many values of the range. */
const SPAN_PER_ROW = 1024;

let heapLimit: number | undefined;

/**
 * The most memory that a table of BigInts may take. They live on V8's heap, which aborts the
 * process when it is full, whatever the budget says.
 */
function heapShare(): number {
  heapLimit ??= process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit;
  return heapLimit / 4;
}

function grown(capacity: number): number {
  return capacity === 0 ? FIRST_ROWS : Math.max(SECOND_ROWS, capacity * GROWTH);
}

export function wantsBitSet({ span }: Space, capacity: number, budget: Budget): boolean {
  return span <= Math.min(2 ** 31, grown(capacity) * SPAN_PER_ROW, budget.freeBytes * 2);
}

/** Charges the budget for a larger table and gives its number of rows, or gives up. */
export function nextCapacity(
  { span, valueBytes }: Space,
  table: { capacity: number; dense: boolean; extraRowBytes: number },
  budget: Budget,
): number {
  const { capacity, dense, extraRowBytes } = table;
  const rowBytes = valueBytes + PARENT_BYTES + (dense ? 0 : HASH_BYTES) + extraRowBytes;
  const mostRows = Math.min(
    span === Infinity ? heapShare() / rowBytes : span + SPARE_ROWS,
    MOST_ROWS,
  );
  // When the table is nearly as large as the range, growing to the whole range saves a later copy.
  const takeAll =
    dense && mostRows <= grown(capacity) * 10 && mostRows * rowBytes < budget.freeBytes / 2;
  // The last growth takes what the budget has left, less a little for counting ways and for the path.
  const affordable = (budget.freeBytes * 0.9) / rowBytes;
  const rows = Math.floor(Math.min(takeAll ? mostRows : grown(capacity), mostRows, affordable));
  if (rows <= capacity) budget.giveUp('memory');
  budget.spend(rows * rowBytes);
  return rows;
}
