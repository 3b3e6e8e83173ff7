/**
 * The fast inner loop of the BFS. It does what `Side.grow` does, but it is generated for one list
 * of moves and one kind of visited set. A search spends nearly all its time here. The tests compare
 * it with the textbook search in ../bfs.ts.
 */
import { js, loopOf, rowsPerBatch, type Code, type Inline } from '../../compile/index.js';
import type { Target } from '../target.js';
import type { Table } from './table.js';
import { BitSet, firstSlot } from './visited.js';

/** The fields of a `Side` that the generated loop reads and updates. ../side.ts explains each. */
interface Growing extends Table {
  depth: number;
  frontierStart: number;
  frontierEnd: number;
  head: number;
  meeting: number;
}

/** Expands up to `batch` rows, and gives their number. */
type Loop = (side: Growing, target: Target, batch: number, widest: number) => number;

/**
 * With fewer new rows than this, the loop tests them against the target itself, as a call would
 * cost more.
 */
const FEW_ROWS = 16;

/** Inline code for "if `next` is new, add it", for each kind of visited set. */
function addIfNew(inline: Inline, dense: boolean): Code {
  // A family's size is not known in advance, so the table may fill up part way through a state. The
  // loop then stops, and that state is expanded again once the table has grown.
  const checkRoom = inline.mostSuccessors === Infinity ? js`if (size > room) break rows;` : js``;
  const add = js`values[size] = next; parents[size] = head;`;
  if (!dense) {
    return js`
      let slot = firstSlot(next, slotCount), row;
      while ((row = slots[slot]) !== 0 && values[row - 1] !== next) if (++slot === slotCount) slot = 0;
      if (row === 0) { ${checkRoom} ${add} slots[slot] = size = size + 1 | 0; }`;
  }
  const look = js`const word = words[next >> 5], marked = word | 1 << next;`;
  if (!inline.scattered) {
    return js`${look} if (marked !== word) { ${checkRoom} words[next >> 5] = marked; ${add} size = size + 1 | 0; }`;
  }
  // A branch that goes either way at random costs more than all the rest. So the row is always
  // written, and kept only by adding the "was new" bit to the size.
  return js`${checkRoom} ${look} words[next >> 5] = marked; ${add} size = size + (~word >> next & 1) | 0;`;
}

function writeLoop(inline: Inline, dense: boolean, ownArrays: boolean): Code {
  const arrays = js`const { values, parents, seen: { words, slots } } = side, slotCount = slots?.length | 0;`;
  const body = addIfNew(inline, dense);
  // `| 0` lets V8 keep a number in an integer register, with no check for overflow. Borrowed arrays
  // (scratch.ts) are copied to constants before the loop, as only then does V8 reliably compile
  // them into plain addresses.
  return js`return function grow(side, target, batch, widest) {
    ${ownArrays ? arrays : js`const values = lentValues, parents = lentParents, words = lentWords;`}
    ${inline.setUp}
    const room = side.capacity - ${roomNeeded(inline)} | 0, first = side.head | 0, last = first + batch | 0;
    const targetWords = target.seen?.words;
    let head = first, size = side.size | 0, depth = side.depth | 0, meeting = side.meeting | 0;
    let frontierStart = side.frontierStart | 0, frontierEnd = side.frontierEnd | 0;
    for (;;) {
      const stop = Math.min(frontierEnd, last), firstNew = size;
      rows: for (; head < stop && size <= room; head = head + 1 | 0) {
        const from = values[head];
        ${inline.expansion((to) => js`{ const next = ${to}; ${body} }`)}
      }
      // The target is looked for afterwards, which keeps the loop above free of calls.
      if (meeting < 0 && size - firstNew < ${FEW_ROWS} && targetWords !== undefined) {
        for (let row = size - 1 | 0; row >= firstNew; row--) {
          if ((targetWords[values[row] >> 5] & 1 << values[row]) !== 0) meeting = row;
        }
      } else if (meeting < 0) meeting = target.firstIn(side, firstNew, size) | 0;
      if (head < frontierEnd) break;
      frontierStart = head;
      frontierEnd = size;
      depth++;
      if (meeting >= 0 || size === head || size - head > widest) break;
    }
    side.head = head; side.size = size; side.depth = depth; side.meeting = meeting;
    side.frontierStart = frontierStart; side.frontierEnd = frontierEnd;
    return head - first;
  };`;
}

function roomNeeded({ mostSuccessors }: Inline): number {
  return mostSuccessors === Infinity ? 1 : mostSuccessors;
}

/** Each of these loops is compiled for one large table, and is freed together with it. */
const ownLoops = new WeakMap<object, Loop>();
/** For a table this large, it pays to compile a loop that has the table's own arrays built in. */
const LARGE_ROWS = 2 ** 21;

function loopFor(side: Growing, inline: Inline, dense: boolean): Loop {
  const { scratch, values, parents, seen } = side;
  const lent = (): [Code, object] => [
    writeLoop(inline, true, false),
    { lentValues: values, lentParents: parents, lentWords: (seen as BitSet).words },
  ];
  if (scratch) return loopOf(inline, scratch, lent);
  if (!dense || side.capacity < LARGE_ROWS)
    return loopOf(inline, dense, () => [writeLoop(inline, dense, true), { firstSlot }]);
  const loop = ownLoops.get(values) ?? loopOf<Loop>({ ...inline, loops: new Map() }, true, lent);
  ownLoops.set(values, loop);
  return loop;
}

export function growQuickly(side: Growing, inline: Inline, target: Target, widest: number): void {
  while (side.size + roomNeeded(inline) > side.capacity) side.enlarge();
  const dense = side.seen instanceof BitSet;
  const loop = loopFor(side, inline, dense);
  const weight = inline.weight * (dense ? 1 : 3);
  const batch = rowsPerBatch({ weight });
  side.budget.tick(weight * loop(side, target, batch, Math.min(widest, 2 ** 30) | 0));
}
