/**
 * Where no known mistake fits, counts what the failures have in common. A guess is reported only if it
 * survives fresh inputs that were chosen to refute it, and then only as the count that it is.
 */
import { NO_PATH, type Solved, type Trait } from '../../problems/index.js';
import type { Tester, Trial } from '../tester.js';
import type { Observation } from '../explanation.js';
import type { Pool } from './pool.js';

/** numhop's own work on solving further inputs: about two seconds. */
const TICKS = 120e6;
const FIRST_RUNS = 20;
/** A guess that the program fails only where a trait holds is tested on this many inputs without it. */
const REFUTING_RUNS = 40;
const LEAST_REFUTING_RUNS = 16;
const CONFIRMING_RUNS = 8;
const LEAST_FAILURES = 4;
const MOST_GUESSES = 4;

/** Runs the program on up to `count` new inputs of those that are `wanted`. */
type TryFresh = (count: number, wanted?: (solved: Solved) => boolean) => Promise<Trial[]>;

function failuresIn(trials: readonly Trial[]): Trial[] {
  return trials.filter(({ passed }) => !passed);
}

function hasTrait({ problem }: Tester, solved: Solved, trait: Trait): boolean {
  const key = JSON.stringify(trait);
  return problem.traitsOf(solved).some((own) => JSON.stringify(own) === key);
}

/**
 * Of the traits that every failing input has, the one that the fewest passing inputs share. It has to
 * be a trait on which the program fails more often than not, or the match may be chance.
 */
function likeliestTrait(tester: Tester): Trait | undefined {
  const trials = tester.singles;
  const failures = failuresIn(trials);
  const guesses = tester.problem.traitsOf(failures[0].solved[0]).map((trait) => {
    const having = trials.filter(({ solved }) => hasTrait(tester, solved[0], trait));
    return { trait, tried: having.length, failed: failuresIn(having).length };
  });
  return guesses
    .filter(({ failed, tried }) => failed === failures.length && tried < trials.length)
    .filter(({ failed, tried }) => 2 * failed > tried)
    .sort((a, b) => a.tried - b.tried)
    .at(0)?.trait;
}

async function whereItFails(tester: Tester, tryFresh: TryFresh): Promise<Observation | undefined> {
  for (let guesses = 0; guesses < MOST_GUESSES; guesses++) {
    const trait = likeliestTrait(tester);
    if (trait === undefined) return undefined;
    const holds = (solved: Solved): boolean => hasTrait(tester, solved, trait);
    const refuting = await tryFresh(REFUTING_RUNS, (solved) => !holds(solved));
    if (failuresIn(refuting).length > 0) continue;
    await tryFresh(CONFIRMING_RUNS, holds);

    const having = tester.singles.filter(({ solved }) => holds(solved[0]));
    const failed = failuresIn(having).length;
    const tried = having.length;
    const isSolid =
      refuting.length >= LEAST_REFUTING_RUNS && failed >= LEAST_FAILURES && 2 * failed > tried;
    const others = tester.singles.length - tried;
    return isSolid ? { kind: 'failsWhere', trait, failed, tried, others } : undefined;
  }
  return undefined;
}

/** How far a wrong answer is above the right one, if both are plain numbers. */
function gapOf({ wrong, solved: [right] }: Trial): bigint | undefined {
  const scores = [wrong?.score ?? '', right.score];
  if (!scores.every((score) => /^-?\d+$/.test(score))) return undefined;
  return BigInt(scores[0]) - BigInt(scores[1]);
}

/** What is the same about the output of every failing run. */
function howItFails(trials: readonly Trial[]): Observation | undefined {
  const failures = failuresIn(trials);
  const count = failures.length;
  const outputs = new Set(trials.map(({ run }) => run.ending === 'finished' && run.stdout.trim()));
  const [output] = outputs;
  if (outputs.size === 1 && output) return { kind: 'printsSame', output, count: trials.length };

  const gaps = failures.map(gapOf);
  if (gaps[0] && gaps.every((gap) => gap === gaps[0])) return { kind: 'offBy', by: gaps[0], count };
  if (gaps.every((gap) => gap !== undefined && gap > 0n)) return { kind: 'tooHigh', count };
  if (gaps.every((gap) => gap !== undefined && gap < 0n)) return { kind: 'tooLow', count };
  if (failures.every(({ wrong }) => wrong?.score === NO_PATH))
    return { kind: 'missesPaths', count };
  if (failures.every(({ wrong, solved }) => wrong?.score && solved[0].score === NO_PATH))
    return { kind: 'inventsPaths', count };
  if (failures.every(({ wrong }) => wrong?.fault.code === 'wrongWays'))
    return { kind: 'waysOnly', count };
  return count === trials.length ? { kind: 'failsAlways', count } : undefined;
}

/** At most one observation that says where the program fails, and one that says how. */
export async function observe(failure: Trial, tester: Tester, pool: Pool): Promise<Observation[]> {
  const stop = tester.budget.ticks + TICKS;
  const tryFresh: TryFresh = async (count, wanted) => {
    const trials: Trial[] = [];
    for (const right of pool.fresh(stop)) {
      const trial = (wanted?.(right) ?? true) ? await tester.probe([right]) : undefined;
      // A run that was stopped early and proves nothing is not among the tester's trials.
      if (trial && tester.trials.has(trial.input)) trials.push(trial);
      if (tester.isSpent || trials.length >= count) break;
    }
    return trials;
  };
  const failureCount = (): number => failuresIn(tester.singles).length;

  await tryFresh(FIRST_RUNS);
  if (failureCount() === 0) {
    const count = tester.singles.length;
    return failure.solved.length > 1 && count >= FIRST_RUNS ? [{ kind: 'passesAlone', count }] : [];
  }

  const guess = howItFails(tester.singles);
  const guessedFrom = failureCount();
  const where = await whereItFails(tester, tryFresh);
  // Runs made after the count above would make it false, so these are made only if there is none.
  if (guess && !where) await tryFresh(FIRST_RUNS);
  const wasTested = guess && failureCount() > guessedFrom && failureCount() >= LEAST_FAILURES;
  const how = wasTested ? howItFails(tester.singles) : undefined;
  return [where, how].filter((observation) => observation !== undefined);
}
