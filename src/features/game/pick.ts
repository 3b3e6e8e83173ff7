/**
 * Picks puzzles that are worth playing: of a fitting length, and not solved by a greedy choice of
 * moves.
 */
import { dayNumber, digest, weekday, type Budget } from '../../base/index.js';
import { distancesOf, type DistanceMap } from '../../engine/index.js';
import {
  allowedPathOf,
  drawFrom,
  exactAnswer,
  exampleOf,
  greedily,
  NumberInputs,
  isNumberTopic,
  isPuzzle,
  ladderOf,
  lineAsked,
  pick,
  puzzleById,
  topicIn,
  type Answered,
  type Draw,
  type NumberProblem,
  type NumberTopic,
} from '../../problems/index.js';
import { inRange, readSolveLine, writeSolveLine, type Task } from '../../rules/index.js';
import { ruleSet } from './rule-sets.js';

export const DIFFICULTIES = { easy: 4, medium: 7, hard: 10 };
export type Difficulty = keyof typeof DIFFICULTIES;

const TRIES = 200;
const TICKS = 5e6;
const MOST_CANDIDATES = 60;

/**
 * Each weekday's puzzle has one of this many lengths, so that a player cannot guess the answer from
 * the day.
 */
const LENGTHS_A_DAY = 5;
/**
 * How often we try for a puzzle with no path. Some rule sets reach every value, so about 1 day in
 * 10 ends up with one.
 */
const NO_PATH_PERCENT = 11n;

export type Theme = Difficulty | NumberTopic;

const KOREAN_LEVELS = new Map(Object.entries({ 쉬움: 'easy', 보통: 'medium', 어려움: 'hard' }));

export function difficultyIn(text: string): Difficulty | undefined {
  const word = KOREAN_LEVELS.get(text) ?? text.toLowerCase();
  return Object.hasOwn(DIFFICULTIES, word) ? (word as Difficulty) : undefined;
}

export function themeIn(text: string): Theme | undefined {
  const topic = topicIn(text);
  return difficultyIn(text) ?? (topic && isNumberTopic(topic) ? topic : undefined);
}

function fallsToGreed(task: Task, cost: bigint, budget: Budget): boolean {
  return (
    task.goal !== undefined &&
    (['nearest', 'first'] as const).some(
      (rule) => budget.attempt(20_000, () => greedily(task, rule, budget)?.cost) === cost,
    )
  );
}

/**
 * Unreachable goals that lie just above the reachable ones in `level`, so that a goal's size does
 * not give away that it has no path.
 */
function gapsNear(level: readonly number[], map: DistanceMap, task: Task): number[] {
  const reached = new Set<number>();
  map.forEach((value) => reached.add(value as number));
  const near = level
    .flatMap((value) => [value + 1, value + 2])
    .filter((value) => value < map.packing.span && !reached.has(value));
  return near.filter((value) => {
    const state = map.packing.unpack(value);
    return inRange(task, state) && state.every((part, at) => part > task.start[at]);
  });
}

function generated(
  rules: number,
  length: number,
  draw: Draw,
  budget: Budget,
  noPath = false,
): string {
  for (let tries = 0; ; tries++) {
    // If this rule set has no goal so far away, settle for a shorter puzzle from the same set.
    if (tries % 40 === 39 && length > 3) length--;
    const from = readSolveLine(ruleSet(rules, draw), false);
    const map = distancesOf(from, budget);
    if (map.stopped) budget.giveUp(budget.ranOut ?? 'time');
    const level: number[] = [];
    map.forEach((value, distance) => distance === length && level.push(value as number));
    const nearest = level.sort((a, b) => a - b).slice(0, MOST_CANDIDATES);
    const taskTo = (value: number): Task => ({ ...from, goal: map.packing.unpack(value) });
    const good =
      noPath && tries < 20
        ? gapsNear(nearest, map, from).map(taskTo)
        : nearest.map(taskTo).filter((task) => !fallsToGreed(task, BigInt(length), budget));
    if (good.length > 0) return writeSolveLine(pick(good, draw));
    budget.tick(10_000);
  }
}

function topicLine(topic: NumberTopic, turn: number, budget: Budget): string {
  const puzzles = ladderOf(topic)
    .map(({ id }) => puzzleById(id))
    .filter(({ objective }) => objective.kind !== 'survey');
  return lineFor(puzzles[turn % puzzles.length], 'medium', turn, budget) as string;
}

/** A random puzzle for a challenge or a duel. Unlike a daily puzzle, it always has a path. */
export function randomLine(theme: Theme, seed: number, budget: Budget): string {
  const draw = drawFrom(seed);
  const level = difficultyIn(theme);
  if (level === undefined) return topicLine(theme as NumberTopic, seed, budget);
  return generated(
    Number(draw(0n, 10_000n)),
    DIFFICULTIES[level] + Number(draw(0n, 1n)),
    draw,
    budget,
  );
}

/**
 * The day's puzzle, which depends only on the date and the theme. With no theme, Monday's takes 3
 * to 7 moves, and each later weekday's one more.
 */
export function dailyLine(day: string, budget: Budget, theme?: Theme): string {
  const turn = dayNumber(day);
  const level = theme && difficultyIn(theme);
  if (theme && !level) return topicLine(theme as NumberTopic, turn, budget);
  const draw = drawFrom(turn);
  // In every five weeks a weekday has each of its lengths once, in a shuffled order, so no length
  // is likelier than another.
  const round = Math.floor(turn / 7 / LENGTHS_A_DAY);
  const place = Math.floor(turn / 7) % LENGTHS_A_DAY;
  const rankOf = (extra: number): string => digest(`${round} ${weekday(day)} ${extra}`);
  const extra = [...Array(LENGTHS_A_DAY).keys()].sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1))[
    place
  ];
  const least = level ? DIFFICULTIES[level] - 1 : 3 + weekday(day);
  return generated(turn, least + extra, draw, budget, draw(1n, 100n) <= NO_PATH_PERCENT);
}

/**
 * Tries random inputs of a puzzle, and gives the one whose length is nearest to the difficulty. One
 * that a greedy player would solve is only less preferred, since some puzzles have no others.
 */
export function lineFor(
  puzzle: NumberProblem,
  difficulty: Difficulty,
  seed: number,
  budget: Budget,
): string | undefined {
  const inputs = new NumberInputs(puzzle, seed, budget);
  const flawOf = (answered: Answered | undefined): number => {
    const best = answered && allowedPathOf(answered);
    if (answered === undefined || best === undefined || best.path.length < 2n) return Infinity;
    const gap = Math.abs(Number(best.path.length) - DIFFICULTIES[difficulty] - 0.5);
    return Math.floor(gap) + (fallsToGreed(answered.question.task, best.cost, budget) ? 2.5 : 0);
  };
  let chosen = isPuzzle(puzzle) ? exampleOf(puzzle) : undefined;
  let least = Infinity;
  const stop = budget.ticks + TICKS;
  for (
    let tries = 0;
    tries < TRIES && least > 0 && (budget.ticks < stop || least === Infinity);
    tries++
  ) {
    const input = inputs.random(false, pick([12n, 40n, 200n, 2000n], inputs.draw));
    const flaw = input ? flawOf(exactAnswer(puzzle, input, budget)) : Infinity;
    if (input && flaw < least) {
      chosen = input;
      least = flaw;
    }
  }
  return (
    chosen &&
    lineAsked(
      isPuzzle(puzzle)
        ? { puzzleId: puzzle.id, cases: [chosen] }
        : { task: puzzle.taskFor(chosen) },
    )
  );
}
