export interface Limits {
  readonly timeMs: number;
  readonly memoryBytes: number;
}

/**
 * `work`: an allowance ran out. `overflow`: a value passed the language's cap. `prime`: a number
 * is too large to prove prime. `family`: one state has too many moves.
 */
export type LimitReason = 'time' | 'memory' | 'work' | 'overflow' | 'prime' | 'family';

/** Thrown to end a search that has reached a limit. */
export class LimitReached extends Error {
  constructor(readonly reason: LimitReason) {
    super(`Limit reached: ${reason}`);
  }
}

/** Runs `work`, and hands a limit that it reaches to `onLimit`. Other errors pass through. */
export function untilLimit<T>(work: () => T, onLimit: (reason: LimitReason) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitReached) return onLimit(error.reason);
    throw error;
  }
}

/** Runs `work`, and gives undefined if it reaches a limit. */
export function unlessLimit<T>(work: () => T): T | undefined {
  return untilLimit<T | undefined>(work, () => undefined);
}

/** Runs `work`, and gives undefined if a value passes the cap. Other limits pass through. */
export function unlessOverflow<T>(work: () => T): T | undefined {
  return untilLimit<T | undefined>(work, (reason) => {
    if (reason !== 'overflow') throw new LimitReached(reason);
    return undefined;
  });
}

/** Counts work. A tick is a few machine operations, so costly steps tick many times. */
export interface Meter {
  tick(count?: number): void;
}

/** For work that is known to be small, and has to be done even when the time is up. */
export const UNMETERED: Meter = { tick: () => undefined };

/**
 * Reading the clock takes longer than visiting a state, so it is read only once in this many ticks.
 */
export const TICKS_PER_LOOK = 8192;
const LOOKS_PER_WEIGHING = 16;
const OVERTIME_SHARE = 0.08;

/**
 * The time and memory of one command. Its searches share the deadline, and each may use all of
 * the memory. A search counts its own bytes because a worker's `resourceLimits` ignores typed
 * arrays, and aborts the whole process when the heap does pass it.
 */
export class Budget implements Meter {
  /**
   * What there was too little of. It is set only if a larger budget might have given a better
   * answer.
   */
  ranOut?: 'time' | 'memory';
  /** The states that the command's searches have visited. */
  states = 0;
  ticks = 0;
  /** What the current search has allocated. An outgrown array still counts, as it may not be freed yet. */
  usedBytes = 0;
  private began = performance.now();
  private overtime = 0;
  private nextLook = TICKS_PER_LOOK;
  private lastTick = Infinity;

  private looks = 0;

  /** `overgrown` says whether the thread really holds more than the budget, whatever was counted. */
  constructor(
    readonly limits: Limits,
    private readonly overgrown = (): boolean => false,
  ) {}

  get freeBytes(): number {
    return this.limits.memoryBytes - this.usedBytes;
  }

  beginSearch(): void {
    this.usedBytes = 0;
  }

  /** Starts the time afresh, for an input whose cases each get a whole budget. */
  restart(): this {
    this.began = performance.now();
    this.overtime = 0;
    return this;
  }

  /** Counts memory. Call it before allocating, so that a search stops before it takes too much. */
  spend(bytes: number): void {
    if (bytes > this.freeBytes) this.giveUp('memory');
    this.usedBytes += bytes;
  }

  tick(count = 1): void {
    if ((this.ticks += count) < this.nextLook) return;
    this.nextLook = this.ticks + TICKS_PER_LOOK;
    if (this.ticks > this.lastTick) throw new LimitReached('work');
    if (performance.now() - this.began > this.limits.timeMs * (1 + this.overtime))
      this.giveUp('time');
    if (++this.looks % LOOKS_PER_WEIGHING === 0 && this.overgrown()) this.giveUp('memory');
  }

  giveUp(reason: 'time' | 'memory'): never {
    this.ranOut = reason;
    throw new LimitReached(reason);
  }

  /**
   * Limits some work to a number of ticks. Unlike a time limit, that gives the same result on every
   * machine.
   */
  allow<T>(ticks: number, work: () => T): T {
    const outer = this.lastTick;
    this.lastTick = Math.min(outer, this.ticks + ticks);
    try {
      return work();
    } finally {
      this.lastTick = outer;
    }
  }

  /**
   * The same, for work that has a fallback. It gives undefined at a limit, where the other throws.
   */
  attempt<T>(ticks: number, work: () => T): T | undefined {
    return unlessLimit(() => this.allow(ticks, work));
  }

  /**
   * Adds a little time for writing the reply, since searching may have used it all. Of the search's
   * memory, only `heldBytes` is still in use.
   */
  beginReply(heldBytes = 0): void {
    this.overtime = OVERTIME_SHARE;
    this.usedBytes = heldBytes;
  }
}
