/** Inputs for a puzzle. Every one obeys the judge's constraints. */
import {
  abs,
  bitLength,
  compare,
  inBounds,
  max,
  min,
  unlessLimit,
  type Bounds,
  type Budget,
} from '../../../base/index.js';
import { solve } from '../../../engine/index.js';
import { lengthBounds, numbersOf, withinJudge, writeCase } from '../judge-input.js';
import { tipsOf } from '../puzzle.js';
import { type Draw, drawFrom, pick } from '../../random.js';
import type { Input, NumberProblem } from '../problem.js';
import { isLegal, successors, type State, type Task } from '../../../rules/index.js';

const LONGEST_WALK = 40n;
const MOST_TRIES = 5000;
const LARGEST_ROOT = 40;
const FEW = 10_000n;

export function sizeOf({ numbers, list }: Input): bigint {
  return [...Object.values(numbers), ...list].reduce(
    (sum, value) => sum + abs(value),
    BigInt(list.length),
  );
}

/**
 * Makes random moves from the start, only ever to states for which `fits` is true, and gives the
 * state where they end.
 */
export function walkedTo(
  task: Task,
  steps: bigint,
  draw: Draw,
  budget: Budget,
  fits: (state: State) => boolean = () => true,
): State {
  let state = task.start;
  for (; steps > 0n; steps--) {
    const options = unlessLimit(() =>
      successors(task, state, budget, (next) => isLegal(next) && fits(next.state)),
    );
    budget.tick();
    if (options?.length) state = pick(options, draw).state;
  }
  return state;
}

export class NumberInputs {
  readonly draw: Draw;

  /** A seed always gives the same inputs. */
  constructor(
    private readonly problem: NumberProblem,
    seed: number,
    private readonly budget: Budget,
  ) {
    this.draw = drawFrom(seed);
  }

  isLegal(input: Input): boolean {
    const { problem, budget } = this;
    return (
      withinJudge(problem, input) &&
      (!problem.input.reachableOnly || solve(problem.taskFor(input), budget).kind === 'found')
    );
  }

  /** The smallest legal inputs, in order of the sum of their numbers. */
  small(count: number): Input[] {
    const found: Input[] = [];
    for (const input of this.ascending()) if (found.push(input) >= count) break;
    return found;
  }

  /**
   * Every legal input, the smallest first. It ends after many tries in a row that find no new one.
   */
  *ascending(): Generator<Input> {
    const bounds = Object.values(this.problem.input.fields);
    const seen = new Set<string>();
    let misses = 0;
    for (let total = 0n; misses < MOST_TRIES; total++) {
      for (const offsets of shares(total, bounds.length)) {
        const input = this.completed(
          offsets.map((offset, at) => nearZero(bounds[at]) + offset),
          4n + total,
        );
        const text = writeCase(this.problem, input);
        if (!seen.has(text) && this.isLegal(input)) {
          seen.add(text);
          misses = 0;
          yield input;
        } else if (++misses >= MOST_TRIES) return;
      }
    }
  }

  /**
   * Inputs in which one field is a square, a power or a small multiple of one, the smallest first.
   * Shortcuts that rest on arithmetic tend to fail on these, and chance seldom draws them.
   */
  *patterned(): Generator<Input> {
    const bounds = Object.values(this.problem.input.fields);
    for (const value of patternedNumbers(bounds.map(([, high]) => high).reduce(max, 0n))) {
      for (const at of bounds.keys()) {
        if (!inBounds(value, bounds[at])) continue;
        const values = bounds.map((own) => this.number(own, value)).with(at, value);
        const input = this.completed(values, 20n);
        if (this.isLegal(input)) yield input;
      }
    }
  }

  /**
   * Inputs in which every field is at or next to one of its bounds, and the list is as long as it
   * may be.
   */
  extreme(): Input[] {
    const bounds = Object.values(this.problem.input.fields);
    const near = ([low, high]: Bounds): bigint[] =>
      bounds.length > 3 ? [high, low] : [high, high - 1n, low, high / 2n + 1n];
    return combinations(bounds.map(near))
      .map((values) => this.completed(values, undefined, true))
      .filter((input) => this.isLegal(input));
  }

  /** All legal inputs, if there are few. */
  every(): Input[] | undefined {
    const { fields, list } = this.problem.input;
    const bounds = Object.values(fields);
    if (list || bounds.reduce((all, [low, high]) => all * (high - low + 1n), 1n) > FEW)
      return undefined;
    const within = ([low, high]: Bounds): bigint[] =>
      Array.from({ length: Number(high - low) + 1 }, (_, at) => low + BigInt(at));
    return combinations(bounds.map(within))
      .map((values) => ({ numbers: numbersOf(this.problem, values), list: [] }))
      .filter((input) => this.isLegal(input));
  }

  /**
   * A random input whose numbers tend to be near their bounds or near each other. Off-by-one
   * mistakes show on such inputs.
   */
  nearEdge(): Input | undefined {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const values: bigint[] = [];
      for (const bounds of Object.values(this.problem.input.fields)) {
        const by = this.draw(0n, this.draw(0n, 8n));
        const beside = (values.at(-1) ?? bounds[1] / 2n) + pick([by, -by], this.draw);
        values.push(
          pick(
            [bounds[0] + by, bounds[1] - by, bounds[1] - by, beside, this.number(bounds)],
            this.draw,
          ),
        );
      }
      const input = this.completed(values);
      if (this.isLegal(input)) return input;
    }
    return undefined;
  }

  /**
   * A random input. With `evenly`, every value within the bounds is equally likely. With `reach`,
   * no number is further than that from its smallest value. Undefined if no try met the
   * constraints.
   */
  random(evenly = false, reach?: bigint): Input | undefined {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const values = Object.values(this.problem.input.fields).map((bounds) =>
        evenly ? this.draw(...bounds) : this.number(bounds, reach),
      );
      const blind = this.completed(values, reach && min(reach, 20n));
      const walks = !evenly && this.draw(0n, 2n) > 0n && withinJudge(this.problem, blind);
      const input = walks ? this.walked(blind, reach && 10n * reach) : blind;
      if (this.isLegal(input)) return input;
    }
    return undefined;
  }

  /** Draws a magnitude first, so that small numbers are as common as large ones. */
  private number(bounds: Bounds, reach?: bigint): bigint {
    const bits = BigInt(Math.max(2, bitLength(bounds[1] - bounds[0])));
    const spread = reach ?? 2n ** this.draw(2n, bits + bits / 4n);
    return this.draw(
      max(bounds[0], nearZero(bounds) - spread),
      min(bounds[1], nearZero(bounds) + spread),
    );
  }

  private completed(values: readonly bigint[], reach?: bigint, longest = false): Input {
    const { list, fields } = this.problem.input;
    const { repair } = tipsOf(this.problem);
    const numbers = numbersOf(this.problem, values);
    if (Object.keys(fields).some((name) => !inBounds(numbers[name], fields[name])))
      return { numbers, list: [] };
    const lengths = list ? lengthBounds(list, numbers) : ([0n, 0n] as const);
    const length = Number(longest ? lengths[1] : list ? this.number(lengths, reach) : 0n);
    const input = {
      numbers,
      list: Array.from({ length }, () => this.number(list?.each ?? lengths, reach)),
    };
    return repair ? repair(input, this.draw) : input;
  }

  /** Makes the goal the end of a random walk: a goal drawn blindly is often out of reach. */
  private walked(input: Input, most?: bigint): Input {
    const { fields } = this.problem.input;
    const [field, ...others] = this.problem.ends.goal;
    if (typeof field !== 'string' || others.length > 0) return input;
    const withGoal = (value: bigint): Input => ({
      ...input,
      numbers: { ...input.numbers, [field]: value },
    });
    const task = this.problem.taskFor(withGoal(fields[field][1]));
    const fits = (state: State): boolean =>
      inBounds(state[0], fields[field]) && state[0] <= (most ?? Infinity);
    return withGoal(
      walkedTo(
        task,
        this.draw(1n, input.list.length > 20 ? 2n : LONGEST_WALK),
        this.draw,
        this.budget,
        fits,
      )[0],
    );
  }
}

/** Squares, cubes and the powers of small bases, each also doubled and tripled. In rising order. */
function patternedNumbers(most: bigint): bigint[] {
  const roots = Array.from({ length: LARGEST_ROOT }, (_, at) => BigInt(at + 1));
  const plain = roots.flatMap((root) => [root ** 2n, root ** 3n]);
  for (const base of [2n, 3n, 5n, 7n, 10n])
    for (let power = base; power <= min(most, 10n ** 20n); power *= base) plain.push(power);
  const multiples = plain.flatMap((value) => [value, 2n * value, 3n * value]);
  return [...new Set(multiples)].filter((value) => value <= most).sort(compare);
}

/** Every way to take one value from each list. */
function combinations(lists: readonly bigint[][]): bigint[][] {
  return lists.reduce<bigint[][]>(
    (all, list) => all.flatMap((values) => list.map((value) => [...values, value])),
    [[]],
  );
}

function nearZero([low, high]: Bounds): bigint {
  return min(high, max(low, 0n));
}

/** Every way to share `total` among `count` fields. */
function* shares(total: bigint, count: number): Generator<bigint[]> {
  if (count <= 1) yield count === 1 ? [total] : [];
  for (let first = 0n; count > 1 && first <= total; first++) {
    for (const rest of shares(total - first, count - 1)) yield [first, ...rest];
  }
}
