/** Chooses inputs that tell the right rules from slightly wrong ones. */
import { compare, max, unlessLimit, type Budget } from '../../base/index.js';
import {
  exampleOf,
  isPuzzle,
  pathOf,
  writeCase,
  type Answered,
  type Input,
  type Problem,
} from '../../puzzles/index.js';
import { peakOf } from '../mistakes/ceilings.js';
import { derivedVariants } from '../mistakes/derived.js';
import { exactAnswer, exposes } from './find-tricky.js';
import { Inputs, sizeOf } from './inputs.js';

export interface Aim {
  /** How many inputs to choose among. */
  readonly pool: number;
  /** The work allowed for one search, for all the runs of one variant, and for everything. */
  readonly ticks: number;
  readonly variantTicks: number;
  readonly allTicks: number;
}

/** For the catalogue, whose aimed inputs are found once, by `npm run tricky`. */
export const STEADY_AIM: Aim = { pool: 1200, ticks: 30e6, variantTicks: 30e6, allTicks: 2e9 };
/** For a user's own rules, while they wait. */
export const QUICK_AIM: Aim = { pool: 400, ticks: 300_000, variantTicks: 1e6, allTicks: 40e6 };

const EXTREMES_OF_EACH = 3;
/** A list that is longer is left to the random cases, since it would have to be stored. */
const LONGEST_LIST = 40;

function poolOf(problem: Problem, aim: Aim, budget: Budget): Answered[] {
  const inputs = new Inputs(problem, 0, budget);
  const every = inputs.every();
  const draws = [
    (): Input | undefined => inputs.nearEdge(),
    (): Input | undefined => inputs.random(),
    (): Input | undefined => inputs.random(false, 12n),
    (): Input | undefined => inputs.random(true),
  ];
  const drawn = (at: number): Input | undefined => draws[at % draws.length]();
  const small = inputs.small(aim.pool / 8);
  const [pool, seen, stop] = [[] as Answered[], new Set<string>(), budget.ticks + aim.allTicks / 2];
  for (let at = 0; at < aim.pool && budget.ticks < stop; at++) {
    const input = every && every.length <= aim.pool ? every.at(at) : (small.at(at) ?? drawn(at));
    if (
      !input ||
      input.list.length > LONGEST_LIST ||
      seen.size === seen.add(writeCase(problem, input)).size
    )
      continue;
    const right = unlessLimit(() =>
      budget.allow(aim.ticks, () => exactAnswer(problem, input, budget)),
    );
    if (right) pool.push(right);
  }
  return pool.sort((a, b) => compare(sizeOf(inputOf(a)), sizeOf(inputOf(b))));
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

/** The smallest first. Each variant that any input of the pool exposes is exposed by one of them. */
export function aimedInputs(problem: Problem, aim: Aim, budget: Budget): Input[] {
  const stop = budget.ticks + aim.allTicks;
  const pool = poolOf(problem, aim, budget);
  if (pool.length === 0) return [];
  const strays = straying(pool, budget);
  const chosen = new Set<Answered>();
  const variants = derivedVariants(
    problem,
    isPuzzle(problem) ? exampleOf(problem) : inputOf(pool[0]),
  );
  // Small inputs are cheap and go first, but a wall shows only near it, so large ones take turns.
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
  }
  return [...new Set([...pool.filter((one) => chosen.has(one)), ...strays])].map(inputOf);
}
