import { TICKS_PER_LOOK } from '../../base/index.js';
import { run, type Code } from './code.js';

/** Code for what to do with one successor. It must not declare a name outside a block. */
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
  /** What the code refers to by name. */
  readonly constants: object;
  /** The ticks that one expansion takes. */
  readonly weight: number;
  /** The most successors of one state. Infinity if the moves come in families. */
  readonly mostSuccessors: number;
  /** Whether a move's number alone does not say which choice was made. */
  readonly hasLoops: boolean;
  /** Whether successors are new or seen in no pattern that a processor could learn. */
  readonly scattered: boolean;
  /** The loops written so far. */
  readonly loops: Map<unknown, unknown>;
}

/** How many states a loop may expand between two looks at the budget. */
export function rowsPerBatch({ weight }: Pick<Inline, 'weight'>): number {
  return Math.ceil((4 * TICKS_PER_LOOK) / weight);
}

/** The loop that goes by `key`, which is written and compiled on first use. */
export function loopOf<T>(inline: Inline, key: unknown, write: () => [Code, object?]): T {
  let loop = inline.loops.get(key) as T | undefined;
  if (loop === undefined) {
    const [body, constants] = write();
    inline.loops.set(key, (loop = run<T>(body, { ...inline.constants, ...constants })));
  }
  return loop;
}
