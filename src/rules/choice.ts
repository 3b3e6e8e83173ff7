/** One of the written moves, by its number, with the values of its `for` variables. */
export interface Choice {
  readonly move: number;
  readonly values: readonly bigint[];
}

/**
 * One shared object for each move that has no `for`, so that a long path allocates nothing for
 * them.
 */
const PLAIN: Choice[] = [];

export function choiceOf(move: number, values?: readonly bigint[]): Choice {
  return values?.length ? { move, values } : (PLAIN[move] ??= { move, values: [] });
}

export function sameChoice(a: Choice, b: Choice): boolean {
  return a === b || (a.move === b.move && a.values.every((value, at) => value === b.values[at]));
}
