import { sameChoice, type Choice } from '../../rules/index.js';

/** The memory of one run in a path: two array slots, and for a family an object with its values. */
export const RUN_BYTES = 48;

/** One move, made `times` times in a row. */
export interface Run {
  readonly choice: Choice;
  readonly times: bigint;
}

/** Moves that are made over and over, and each time add the same to the state. */
export interface Lap {
  readonly lap: Path;
  readonly times: bigint;
}

/** A list of moves, stored as runs and laps, so that a path of 10^18 moves can take a few bytes. */
export class Path {
  private readonly items: (Choice | Path)[] = [];
  /** A run that grows one move at a time is counted in a double, which is quicker than a BigInt. */
  private readonly counts: (number | bigint)[] = [];
  private singles = 0;
  private others = 0n;
  private runsInLaps = 0;

  static of(choices: Iterable<Choice>): Path {
    const path = new Path();
    for (const choice of choices) path.add(choice);
    return path;
  }

  get length(): bigint {
    return BigInt(this.singles) + this.others;
  }

  /**
   * The number of runs. With laps it is an estimate, since a run may go on from one lap into the
   * next.
   */
  get runCount(): number {
    return this.items.length + this.runsInLaps;
  }

  get bytes(): number {
    return this.items.length * RUN_BYTES;
  }

  get hasLaps(): boolean {
    return this.runsInLaps > 0;
  }

  add(choice: Choice, times?: bigint): void {
    const { items, counts } = this;
    const last = items.at(-1);
    if (last === undefined || last instanceof Path || !sameChoice(last, choice)) {
      items.push(choice);
      counts.push(0);
    }
    const count = counts[counts.length - 1];
    const grown = typeof count === 'number' && !times ? count + 1 : BigInt(count) + (times ?? 1n);
    counts[counts.length - 1] = grown;
    if (times === undefined) this.singles++;
    else this.others += times;
  }

  addLap(lap: Path, times: bigint): void {
    this.items.push(lap);
    this.counts.push(times);
    this.others += lap.length * times;
    this.runsInLaps += lap.runCount * Number(times);
  }

  /** Yields the runs and laps. With `last`, only that many from the end. */
  *parts(last = Infinity): Generator<Run | Lap> {
    for (let index = Math.max(0, this.items.length - last); index < this.items.length; index++) {
      const item = this.items[index];
      const times = BigInt(this.counts[index]);
      yield item instanceof Path ? { lap: item, times } : { choice: item, times };
    }
  }

  /** Every run, lap after lap. That may be too many to list: see `runCount`. */
  *runs(): Generator<Run> {
    let held: Run | undefined;
    for (const part of this.parts()) {
      const rounds = 'lap' in part ? part.times : 1n;
      for (let left = rounds; left > 0n; left--) {
        for (const run of 'lap' in part ? part.lap.runs() : [part]) {
          if (held && !sameChoice(held.choice, run.choice)) yield held;
          held =
            held && sameChoice(held.choice, run.choice)
              ? { ...run, times: held.times + run.times }
              : run;
        }
      }
    }
    if (held) yield held;
  }

  /** How often each move is made. A move may be listed more than once. */
  uses(): Run[] {
    return [...this.parts()].flatMap((part) =>
      'lap' in part
        ? part.lap.uses().map(({ choice, times }) => ({ choice, times: times * part.times }))
        : part,
    );
  }

  *steps(): Generator<Choice> {
    for (const [index, item] of this.items.entries()) {
      for (let done = 0; done < this.counts[index]; done++) {
        if (item instanceof Path) yield* item.steps();
        else yield item;
      }
    }
  }

  /** The same path with other names for its moves. */
  renamed(rename: (choice: Choice) => Choice): Path {
    const path = new Path();
    for (const part of this.parts()) {
      if ('lap' in part) path.addLap(part.lap.renamed(rename), part.times);
      else path.add(rename(part.choice), part.times);
    }
    return path;
  }
}
