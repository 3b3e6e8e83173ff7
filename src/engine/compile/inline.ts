import { TICKS_PER_LOOK } from '../../base/index.js';
import { run, type Code } from './code.js';

/**
 * Writes the code that handles one successor. That code is pasted once for each move, so it must
 * declare its variables inside a block.
 */
export type OnSuccessor = (to: Code, cost: Code, move: number, loopValues: Code[]) => Code;

/**
 * A state's moves as code, to be pasted into a loop. That is far faster than a loop that calls a
 * function: nothing is allocated, and the processor predicts each move's branches separately.
 */
export interface Inline {
  /** Runs once, before any state is expanded. */
  readonly setUp: Code;
  /** Code that tries each move on the variable `from`. */
  expansion(onSuccessor: OnSuccessor): Code;
  /** The functions and arrays that the code refers to by name. */
  readonly constants: object;
  /** The ticks that one expansion takes. */
  readonly weight: number;
  /** The most successors of one state. Infinity if the moves come in families. */
  readonly mostSuccessors: number;
  /**
   * Whether some move has a `for`, so that a move's number alone does not say which choice was
   * made.
   */
  readonly hasLoops: boolean;
  /**
   * Whether the test "has this successor been seen?" goes either way at random. The processor
   * cannot predict such a branch, so the search then uses code that has none.
   */
  readonly scattered: boolean;
  /** The loops that have been compiled for these moves. See `loopOf`. */
  readonly loops: Map<unknown, unknown>;
}

/** How many states a loop may expand before it has to check the budget again. */
export function rowsPerBatch({ weight }: Pick<Inline, 'weight'>): number {
  return Math.ceil((4 * TICKS_PER_LOOK) / weight);
}

/**
 * Gives the compiled loop that is cached under `key`. On first use, `write` supplies its code and
 * any further constants.
 */
export function loopOf<T>(inline: Inline, key: unknown, write: () => [Code, object?]): T {
  let loop = inline.loops.get(key) as T | undefined;
  if (loop === undefined) {
    const [body, constants] = write();
    inline.loops.set(key, (loop = run<T>(body, { ...inline.constants, ...constants })));
  }
  return loop;
}
