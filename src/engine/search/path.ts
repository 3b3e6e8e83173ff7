import { sameChoice, type Choice } from '../../rules/index.js';

export interface Run {
  readonly choice: Choice;
  readonly times: bigint;
}

/** Moves as runs of equal ones, so that a path of 10^18 moves can take a few bytes. */
export class Path {
  private readonly choices: Choice[] = [];
  /** A run that grows one move at a time is counted in a double, which is quicker than a BigInt. */
  private readonly counts: (number | bigint)[] = [];
  private singles = 0;
  private others = 0n;

  static of(choices: Iterable<Choice>): Path {
    const path = new Path();
    for (const choice of choices) path.add(choice);
    return path;
  }

  get length(): bigint {
    return BigInt(this.singles) + this.others;
  }

  get runCount(): number {
    return this.choices.length;
  }

  add(choice: Choice, times?: bigint): void {
    const { choices, counts } = this;
    if (choices.length === 0 || !sameChoice(choices[choices.length - 1], choice)) {
      choices.push(choice);
      counts.push(0);
    }
    const count = counts[counts.length - 1];
    const grown = typeof count === 'number' && !times ? count + 1 : BigInt(count) + (times ?? 1n);
    counts[counts.length - 1] = grown;
    if (times === undefined) this.singles++;
    else this.others += times;
  }

  *runs(first = 0): Generator<Run> {
    for (let index = first; index < this.choices.length; index++) {
      yield { choice: this.choices[index], times: BigInt(this.counts[index]) };
    }
  }

  *steps(): Generator<Choice> {
    for (let index = 0; index < this.choices.length; index++) {
      for (let done = 0; done < this.counts[index]; done++) yield this.choices[index];
    }
  }
}
