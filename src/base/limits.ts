/** What a user may ask for. /help and docs/language.md state the same figures. */

/** The longest string option that Discord allows. */
export const MAX_INPUT_CHARACTERS = 6000;
export const MAX_WRITTEN_MOVES = 64;
export const MAX_MOVES_FROM_A_STATE = 100_000;
export const MAX_TUPLE_PARTS = 8;
export const MAX_LIST_LENGTH = 2000;
export const MAX_NESTING = 32;
export const MAX_NAME_LENGTH = 24;
export const MAX_END = 10n ** 300n;
/**
 * A search starts in a window ten times as large as its ends, so a typed range may be that large
 * too.
 */
export const MAX_RANGE_END = 10n * MAX_END;
export const MAX_INTERMEDIATE_EXPONENT = 1000;
/** For a program that is submitted or graded. A solution is seldom a tenth of this. */
export const MAX_SOURCE_BYTES = 64 * 1024;
/** For a judge's input on a pipe. The largest that a judge sends is about 100 kB. */
export const MAX_PIPED_BYTES = 2 * 2 ** 20;
/** For the input of a grid or graph problem. The largest that a judge sends is about 12 MiB. */
export const MAX_JUDGE_INPUT_BYTES = 32 * 2 ** 20;
/** For a grid problem whose statement does not bound the number of cases in one input. */
export const MAX_CASES = 10_000;
