/** Helpers for shrinking an input. */
import { numbersFrom } from './chance.js';

/** A long list is not cut finer than this, because checking each result takes a pass over it. */
const MOST_BLOCKS = 32;

/** Which items to keep of so many: all but a block, first a half and then smaller and smaller ones. */
export function* cutsOf(count: number): Generator<number[]> {
  const all = numbersFrom(0, count - 1);
  for (let block = Math.ceil(count / 2); block > 0 && block * MOST_BLOCKS >= count; block >>= 1)
    for (let end = count; end >= block; end -= block) yield all.toSpliced(end - block, block);
}

/** Takes one item from each in turn, so that the big cuts of every side come before the small ones. */
export function* inTurn<T>(...sources: Iterator<T>[]): Generator<T> {
  for (let source = sources.shift(); source; source = sources.shift()) {
    const next = source.next();
    if (next.done) continue;
    yield next.value;
    sources.push(source);
  }
}
