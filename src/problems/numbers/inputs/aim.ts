/**
 * Chooses the aimed inputs of a puzzle. It solves a large pool of inputs, runs hundreds of slightly
 * wrong versions of the rules (variants) on them, and keeps a few inputs on which those variants go
 * wrong.
 */
import { compare, max, unlessLimit, type Budget } from '../../../base/index.js';
import { exampleOf, writeCase } from '../judge-input.js';
import { isPuzzle } from '../puzzle.js';
import { pathOf, type Answered } from '../answer.js';
import type { Input, NumberProblem } from '../problem.js';
import { peakOf } from '../mistakes/ceilings.js';
import { derivedVariants } from '../mistakes/derived.js';
import type { Variant } from '../mistakes/variant.js';
import { exactAnswer, exposes } from './find-tricky.js';
import { NumberInputs, sizeOf } from './inputs.js';

export interface Aim {
  /** How many inputs to choose among. */
  readonly pool: number;
  /**
   * How many tiny inputs to try as well, for the ceilings (upper limits on values) that nothing in
   * the pool exposes.
   */
  readonly tiny: number;
  /** The work allowed for one search, for all the runs of one variant, and for everything. */
  readonly ticks: number;
  readonly variantTicks: number;
  readonly allTicks: number;
}

/** For the catalogue, whose aimed inputs are found once, by `npm run tricky`. */
export const STEADY_AIM: Aim = {
  pool: 1200,
  tiny: 6000,
  ticks: 30e6,
  variantTicks: 30e6,
  allTicks: 2e9,
};
/** For a user's own rules, whose aimed inputs are searched for while the user waits. */
export const QUICK_AIM: Aim = {
  pool: 400,
  tiny: 0,
  ticks: 300_000,
  variantTicks: 1e6,
  allTicks: 40e6,
};

const EXTREMES_OF_EACH = 3;
/**
 * How many inputs to keep for a mistake that shows only rarely. One is enough to catch a program,
 * but it takes several to name its mistake.
 */
const KEPT_OF_RARE = 4;
/**
 * Aimed inputs are stored in a file, so inputs with a longer list than this are left to the random
 * cases.
 */
const LONGEST_LIST = 40;

/** Solves the different inputs among those drawn, and puts the smallest first. */
function solvedFrom(
  problem: NumberProblem,
  count: number,
  draw: (at: number) => Input | undefined,
  aim: Aim,
  budget: Budget,
): Answered[] {
  const pool = [] as Answered[];
  const seen = new Set<string>();
  const stop = budget.ticks + aim.allTicks / 2;
  for (let at = 0; at < count && budget.ticks < stop; at++) {
    const input = draw(at);
    if (
      !input ||
      input.list.length > LONGEST_LIST ||
      seen.size === seen.add(writeCase(problem, input)).size
    )
      continue;
    const right = budget.attempt(aim.ticks, () => exactAnswer(problem, input, budget));
    if (right) pool.push(right);
  }
  return pool.sort((a, b) => compare(sizeOf(inputOf(a)), sizeOf(inputOf(b))));
}

function poolOf(problem: NumberProblem, aim: Aim, budget: Budget): Answered[] {
  const inputs = new NumberInputs(problem, 0, budget);
  const every = inputs.every();
  const draws = [
    (): Input | undefined => inputs.nearEdge(),
    (): Input | undefined => inputs.random(),
    (): Input | undefined => inputs.random(false, 12n),
    (): Input | undefined => inputs.random(true),
  ];
  const small = inputs.small(aim.pool / 8);
  const draw = (at: number): Input | undefined =>
    every && every.length <= aim.pool ? every.at(at) : (small.at(at) ?? draws[at % draws.length]());
  return solvedFrom(problem, aim.pool, draw, aim, budget);
}

/**
 * A second pool, of tiny inputs only. If a puzzle has a list or many numbers, the main pool holds
 * few of those, and a likely ceiling may fail on just one in a thousand of them.
 */
function tinyOf(problem: NumberProblem, aim: Aim, budget: Budget): Answered[] {
  const { list, fields } = problem.input;
  if (!list && Object.keys(fields).length <= 2) return [];
  const inputs = new NumberInputs(problem, 1, budget);
  return solvedFrom(
    problem,
    aim.tiny,
    (at) => inputs.random(false, BigInt(5 + (at % 8))),
    aim,
    budget,
  );
}

export function inputOf({ question }: Answered): Input {
  return (question.source as { input: Input }).input;
}

/** The inputs whose best path strays farthest from its ends, or leans most on one move. */
function straying(pool: readonly Answered[], budget: Budget): Answered[] {
  const found = pool.filter((one) => pathOf(one)?.path.length);
  const above = (one: Answered): number => Number(unlessLimit(() => peakOf(one, budget)) ?? 0n);
  const ends = ({ question: { task, source } }: Answered): number =>
    Number(
      [
        task.start[0],
        ...(task.goal?.slice(0, 1) ?? Object.values(source?.input.numbers ?? {})),
      ].reduce(max),
    );
  const runsOf = (one: Answered, move: number): number[] =>
    (pathOf(one)?.path.uses() ?? []).flatMap(({ choice, times }) =>
      choice.move === move ? Number(times) : [],
    );
  const measures = [
    above,
    (one: Answered): number => above(one) - ends(one),
    (one: Answered): number => above(one) / (ends(one) + 1),
    (one: Answered): number => Number(pathOf(one)?.cost),
    ...(found.at(0)?.question.task.rules.moves.slice(0, 8) ?? []).flatMap((_, move) => [
      (one: Answered): number => runsOf(one, move).reduce(max, 0),
      (one: Answered): number => runsOf(one, move).length * 1000 + runsOf(one, move).reduce(max, 0),
    ]),
  ];
  const tops = measures.map((measure) =>
    found.map((one) => ({ one, value: measure(one) })).sort((a, b) => b.value - a.value),
  );
  return Array.from({ length: EXTREMES_OF_EACH }, (_, rank) =>
    tops.flatMap((top) => top.at(rank)?.one ?? []),
  ).flat();
}

/** The aimed inputs. If any input of the pool exposes a variant, one of these does too. */
export function aimedInputs(problem: NumberProblem, aim: Aim, budget: Budget): Input[] {
  const stop = budget.ticks + aim.allTicks;
  const pool = poolOf(problem, aim, budget);
  if (pool.length === 0) return [];
  const strays = straying(pool, budget);
  const chosen = new Set<Answered>();
  const hidden = [] as Variant[];
  const variants = derivedVariants(
    problem,
    isPuzzle(problem) ? exampleOf(problem) : inputOf(pool[0]),
  );
  // Small inputs are cheap, so they are tried first. But a wrong edge of the range shows only on
  // inputs near that edge, so every fourth input is a large one.
  const order = pool.map(
    (_, at) => pool[at % 4 === 3 ? pool.length - 1 - (at >> 2) : at - (at >> 2)],
  );
  for (const variant of variants) {
    const until = Math.min(
      stop,
      budget.ticks + aim.variantTicks * (variant.kind.startsWith('wall') ? 4 : 1),
    );
    const shows = (right: Answered): boolean =>
      budget.ticks < until && exposes(variant, right, budget, aim.ticks);
    const first = [...chosen].find(shows) ?? order.find(shows) ?? strays.find(shows);
    if (first) chosen.add(first);
    else if (variant.kind === 'ceilingLow') hidden.push(variant);
  }
  const tiny = hidden.length > 0 ? tinyOf(problem, aim, budget) : [];
  const rare = new Set<Answered>();
  for (const variant of hidden)
    for (const right of tiny
      .filter((one) => exposes(variant, one, budget, aim.ticks))
      .slice(0, KEPT_OF_RARE))
      rare.add(right);
  return [...new Set([...pool.filter((one) => chosen.has(one)), ...rare, ...strays])].map(inputOf);
}
