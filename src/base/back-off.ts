/**
 * How long to wait before trying again: no time before the first failure, `firstMs` after it, and
 * twice as long after each further one. It is only the arithmetic, because its callers wait in
 * different ways: on a timer, or by storing the time of a post's next attempt.
 */
export function backOffMs(failures: number, firstMs: number, longestMs = Infinity): number {
  return failures <= 0 ? 0 : Math.min(firstMs * 2 ** (failures - 1), longestMs);
}
