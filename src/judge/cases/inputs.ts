/** Inputs for a puzzle. Every one obeys the judge's constraints. */
import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import {
  abs,
  bitLength,
  inBounds,
  max,
  min,
  untilLimit,
  type Bounds,
  type Budget,
} from '../../base/index.js';
import { solve } from '../../engine/index.js';
import {
  lengthBounds,
  numbersOf,
  partsOf,
  taskOf,
  withinJudge,
  writeCase,
  type Draw,
  type Input,
  type Puzzle,
} from '../../puzzles/index.js';
import {
  forEachChoice,
  inRange,
  isAllowed,
  land,
  type State,
  type Task,
} from '../../rules/index.js';

const LONGEST_WALK = 40n;
const MOST_TRIES = 5000;

export function drawFrom(seed: number): Draw {
  const generator = mersenne(seed);
  return (low, high) => uniformBigInt(generator, low, high);
}

export function pick<T>(items: readonly T[], draw: Draw): T {
  return items[Number(draw(0n, BigInt(items.length - 1)))];
}

export function sizeOf({ numbers, list }: Input): bigint {
  return [...Object.values(numbers), ...list].reduce(
    (sum, value) => sum + abs(value),
    BigInt(list.length),
  );
}

/** The end of a random walk from the start, among the states that `fits`. */
export function walkedTo(
  task: Task,
  steps: bigint,
  draw: Draw,
  budget: Budget,
  fits = (state: State): boolean => inRange(task, state),
): State {
  let state = task.start;
  for (; steps > 0n; steps--) {
    const options: State[] = [];
    const note = (move: number, scope: readonly bigint[]): void => {
      const to = land(task.rules.moves[move], scope, budget)?.state;
      if (to && fits(to) && isAllowed(task.rules, to, budget)) options.push(to);
    };
    untilLimit(
      () => forEachChoice(task.rules, state, budget, note),
      () => budget.tick(),
    );
    if (options.length > 0) state = pick(options, draw);
  }
  return state;
}

export class Inputs {
  readonly draw: Draw;

  /** A seed always gives the same inputs. */
  constructor(
    private readonly puzzle: Puzzle,
    seed: number,
    private readonly budget: Budget,
  ) {
    this.draw = drawFrom(seed);
  }

  isLegal(input: Input): boolean {
    const { puzzle, budget } = this;
    return (
      withinJudge(puzzle, input) &&
      (!puzzle.reachableOnly || solve(taskOf(puzzle, input), budget).kind === 'found')
    );
  }

  /** By rising sum of their numbers. */
  small(count: number): Input[] {
    const bounds = Object.values(this.puzzle.fields);
    const found = new Map<string, Input>();
    let tries = 0;
    for (let total = 0n; found.size < count && tries < MOST_TRIES; total++, tries++) {
      for (const offsets of shares(total, bounds.length)) {
        if (found.size >= count || ++tries > MOST_TRIES) break;
        const input = this.completed(
          offsets.map((offset, at) => nearZero(bounds[at]) + offset),
          4n + total,
        );
        if (this.isLegal(input)) found.set(writeCase(this.puzzle, input), input);
      }
    }
    return [...found.values()];
  }

  /** Every field at or next to one of its bounds, with the longest list. */
  extreme(): Input[] {
    const bounds = Object.values(this.puzzle.fields);
    const near = ([low, high]: Bounds): bigint[] =>
      bounds.length > 3 ? [high, low] : [high, high - 1n, low, high / 2n + 1n];
    const corners = bounds.reduce<bigint[][]>(
      (all, one) => all.flatMap((values) => near(one).map((value) => [...values, value])),
      [[]],
    );
    return corners
      .map((values) => this.completed(values, undefined, true))
      .filter((input) => this.isLegal(input));
  }

  /** With `reach`, no number is far above its least. Undefined if chance does not meet the constraints. */
  random(evenly = false, reach?: bigint): Input | undefined {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const values = Object.values(this.puzzle.fields).map((bounds) =>
        evenly ? this.draw(...bounds) : this.number(bounds, reach),
      );
      const blind = this.completed(values, reach && min(reach, 20n));
      const walks = !evenly && this.draw(0n, 2n) > 0n && withinJudge(this.puzzle, blind);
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
    const { list, repair, fields } = this.puzzle;
    const numbers = numbersOf(this.puzzle, values);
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
    const { goal, fields } = this.puzzle;
    const [field, ...others] = partsOf(goal);
    if (typeof field !== 'string' || others.length > 0) return input;
    const withGoal = (value: bigint): Input => ({
      ...input,
      numbers: { ...input.numbers, [field]: value },
    });
    const task = taskOf(this.puzzle, withGoal(fields[field][1]));
    const fits = (state: State): boolean =>
      inRange(task, state) && inBounds(state[0], fields[field]) && state[0] <= (most ?? Infinity);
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
