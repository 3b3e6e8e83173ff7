/** Picks puzzles that are worth playing: solvable, of a fitting length, and not solved by greed. */
import { dayNumber, untilLimit, weekday, type Budget } from '../../base/index.js';
import { distancesOf } from '../../engine/index.js';
import { drawFrom, exactAnswer, greedily, Inputs, pick } from '../../judge/index.js';
import {
  allowedPathOf,
  writeCaseInline,
  type Answered,
  type Draw,
  type Puzzle,
} from '../../puzzles/index.js';
import { readSolveLine, writeSolveLine, type Task } from '../../rules/index.js';

export const DIFFICULTIES = { easy: 4, medium: 7, hard: 10 };
export type Difficulty = keyof typeof DIFFICULTIES;

const TRIES = 200;
const TICKS = 5e6;
const MOST_CANDIDATES = 60;

/** The number of rule sets is not a multiple of 7, so each falls on every day of the week in turn. */
const RULES: ((n: (low: number, high: number) => bigint) => string)[] = [
  (n): string => `${n(2, 9)} using x-1, x+1, x*2 in 0..999`,
  (n): string => `${n(2, 9)} using x*2, x-${2n * n(1, 3) + 1n} in 0..999`,
  (n): string => `${n(1, 9)} using x*3, x+${n(1, 2)}, x/2 if x%2==0 in 0..999`,
  (n): string => `${n(1, 9)} using x*2, x/3 in 0..9999`,
  (n): string => `${n(11, 19)} using x*2, x+${n(1, 4)}, reverse(x) in 0..999`,
  (n): string => `${n(2, 9)} using x*x, x-1, x+${n(3, 5)} in 0..999`,
  (n): string => `${n(1, 9)} using x*2, x*10+1, x/10 in 0..9999`,
  (n): string => `${n(2, 9)} using x+digitsum(x), x*2, x-1 in 0..999`,
  (n): string => `(1, ${n(1, 3)}) using (x+y, y), (x, x+y), (y, x) in 0..199`,
  (n): string => `${n(2, 9)} using x*3, x-${n(1, 2)}, x+5 in 0..1999`,
  (n): string => `${n(3, 9)} using 3*x+1, x/2 if x%2==0, x-${n(1, 3)} in 0..999`,
];

function fallsToGreed(task: Task, cost: bigint, budget: Budget): boolean {
  return (
    task.goal !== undefined &&
    (['nearest', 'first'] as const).some((rule) =>
      untilLimit(
        () => budget.allow(20_000, () => greedily(task, rule, budget)?.cost === cost),
        () => false,
      ),
    )
  );
}

function generated(rules: number, length: number, draw: Draw, budget: Budget): string {
  for (;;) {
    const from = readSolveLine(
      RULES[rules % RULES.length]((low, high) => draw(BigInt(low), BigInt(high))),
      false,
    );
    const map = distancesOf(from, budget);
    if (map.stopped) budget.giveUp(budget.ranOut ?? 'time');
    const level: number[] = [];
    map.forEach((value, distance) => distance === length && level.push(value as number));
    const tasks = level
      .sort((a, b) => a - b)
      .slice(0, MOST_CANDIDATES)
      .map((value) => ({ ...from, goal: map.packing.unpack(value) }));
    const good = tasks.filter((task) => !fallsToGreed(task, BigInt(length), budget));
    if (good.length > 0) return writeSolveLine(pick(good, draw));
    budget.tick(10_000);
  }
}

export function randomLine(difficulty: Difficulty, seed: number, budget: Budget): string {
  const draw = drawFrom(seed);
  return generated(
    Number(draw(0n, 1000n)),
    DIFFICULTIES[difficulty] + Number(draw(0n, 1n)),
    draw,
    budget,
  );
}

/** The date alone decides it. Monday's takes four moves, and each day adds one. */
export function dailyLine(day: string, budget: Budget): string {
  return generated(
    dayNumber(day),
    DIFFICULTIES.easy + weekday(day),
    drawFrom(dayNumber(day)),
    budget,
  );
}

/** The nearest to what is wanted among some inputs. In a few puzzles greed always wins. */
export function lineFor(
  puzzle: Puzzle,
  difficulty: Difficulty,
  seed: number,
  budget: Budget,
): string {
  const inputs = new Inputs(puzzle, seed, budget);
  const flawOf = (answered: Answered | undefined): number => {
    const best = answered && allowedPathOf(answered);
    if (answered === undefined || best === undefined || best.path.length < 2n) return Infinity;
    const gap = Math.abs(Number(best.path.length) - DIFFICULTIES[difficulty] - 0.5);
    return Math.floor(gap) + (fallsToGreed(answered.question.task, best.cost, budget) ? 2.5 : 0);
  };
  let [line, least] = [puzzle.example, Infinity];
  const stop = budget.ticks + TICKS;
  for (
    let tries = 0;
    tries < TRIES && least > 0 && (budget.ticks < stop || least === Infinity);
    tries++
  ) {
    const input = inputs.random(false, pick([12n, 40n, 200n, 2000n], inputs.draw));
    const flaw = input ? flawOf(exactAnswer(puzzle, input, budget)) : Infinity;
    if (input && flaw < least) [line, least] = [writeCaseInline(puzzle, input), flaw];
  }
  return `${puzzle.id} ${line}`;
}
