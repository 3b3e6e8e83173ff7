/** Where no known mistake fits, finds what the failures have in common, and tests that on fresh inputs. */
import { abs, digitCount, floorDivide, max, min, modulo, unlessLimit } from '../../base/index.js';
import { fullCost, isPuzzle, pathOf, type Answered, type Numbers } from '../../problems/index.js';
import { printResult } from '../../rules/index.js';
import type { Fault } from '../../problems/numbers/answers/fault.js';
import { inputOf } from '../../problems/numbers/inputs/aim.js';
import { peakOf } from '../../problems/numbers/mistakes/ceilings.js';
import { INT32_MAX } from '../../problems/numbers/mistakes/variants.js';
import type { Pool } from './pool.js';
import type { Tester, Trial } from '../tester.js';

export type Pattern =
  /** These say where the program fails. */
  | { readonly kind: 'usesMove'; readonly move: string }
  | { readonly kind: 'goesAbove' | 'answerAbove'; readonly value: bigint }
  | { readonly kind: 'field'; readonly test: string }
  | { readonly kind: 'noPath' | 'noMoves' | 'hasPath' | 'answerPastInt32' | 'severalCases' }
  /** These say how. */
  | { readonly kind: 'offBy'; readonly value: bigint }
  | { readonly kind: 'printsSame'; readonly output: string }
  | {
      readonly kind:
        'tooHigh' | 'tooLow' | 'missesPaths' | 'inventsPaths' | 'waysOnly' | 'failsAlways';
    };

type Place = { readonly pattern: Pattern; readonly holds: (right: Answered) => boolean };

const TICKS = 120e6;
const FIRST_RUNS = 20;
/** Fresh inputs on each side of a pattern. */
const CHECKS = 8;
const LEAST_FAILURES = 3;
const LEAST_PASSES = 6;
const MOST_TRIED = 4;

/** The roundest number from `low` up to just below `limit`. Nothing between them was run, so it stays within 2% of `low`. */
function roundBetween(low: bigint, limit: bigint): bigint {
  const high = min(limit, low + abs(low) / 50n + 1n);
  for (let unit = 10n ** digitCount(high); ; unit /= 10n) {
    const round = floorDivide(high - 1n, unit) * unit;
    if (round >= low || unit === 1n) return round;
  }
}

/** Conditions that hold for every failing input. */
function placesOf(failed: Answered[], passed: Answered[], { problem, budget }: Tester): Place[] {
  const threshold = (
    measure: (right: Answered) => bigint | undefined,
    pattern: (value: bigint) => Pattern,
  ): Place[] => {
    const values = failed.map(measure);
    if (!values.every((value) => value !== undefined)) return [];
    const least = values.reduce(min);
    const below = passed.flatMap((one) => measure(one) ?? []).filter((value) => value < least);
    const value = below.length > 0 ? roundBetween(below.reduce(max), least) : undefined;
    return value === undefined
      ? []
      : [{ pattern: pattern(value), holds: (right) => (measure(right) ?? value) > value }];
  };
  const field = (test: string, holds: (numbers: Numbers) => boolean): Place => ({
    pattern: { kind: 'field', test },
    holds: (right) => holds(inputOf(right).numbers),
  });
  const names = Object.keys(problem.input.fields);
  const { task } = failed[0].question;
  const labels =
    isPuzzle(problem) && typeof problem.rules.moves === 'function' ? [] : task.rules.moves;
  const costOf = (right: Answered): bigint | undefined =>
    pathOf(right) ? fullCost(right.question, pathOf(right)?.cost ?? 0n) : undefined;
  const all: Place[] = [
    { pattern: { kind: 'noPath' }, holds: ({ none }) => none },
    { pattern: { kind: 'noMoves' }, holds: (right) => pathOf(right)?.path.length === 0n },
    { pattern: { kind: 'answerPastInt32' }, holds: (right) => (costOf(right) ?? 0n) > INT32_MAX },
    ...labels.map((move, at): Place => ({
      pattern: {
        kind: 'usesMove',
        move:
          move.name ??
          (move.written.includes('±') || !isPuzzle(problem)
            ? printResult(move, task.rules.names)
            : move.written),
      },
      holds: (right) => (pathOf(right)?.path.uses() ?? []).some(({ choice }) => choice.move === at),
    })),
    ...names.flatMap((name) => {
      const first = inputOf(failed[0]).numbers[name];
      return [
        field(`${name} = ${first}`, (numbers) => numbers[name] === first),
        field(
          `${name} % 2 = ${modulo(first, 2n)}`,
          (numbers) => (numbers[name] - first) % 2n === 0n,
        ),
        ...names
          .filter((other) => other !== name)
          .map((other) => field(`${name} > ${other}`, (numbers) => numbers[name] > numbers[other])),
        ...threshold(
          (right) => inputOf(right).numbers[name],
          (value) => ({ kind: 'field', test: `${name} > ${value}` }),
        ),
        ...threshold(
          (right) => -inputOf(right).numbers[name],
          (value) => ({ kind: 'field', test: `${name} < ${-value}` }),
        ),
      ];
    }),
    ...(task.start.length === 1
      ? threshold(
          (right) => unlessLimit(() => peakOf(right, budget)),
          (value) => ({ kind: 'goesAbove', value }),
        )
      : []),
    ...threshold(costOf, (value) => ({ kind: 'answerAbove', value })),
    { pattern: { kind: 'hasPath' }, holds: ({ none }) => !none },
  ];
  // The fewer passing inputs a condition lets in, the more it says.
  const strays = ({ holds }: Place): number => passed.filter(holds).length;
  return all
    .filter(
      (place) =>
        failed.every(place.holds) &&
        strays(place) <= passed.length / 2 &&
        passed.length - strays(place) > 0,
    )
    .sort((a, b) => strays(a) - strays(b));
}

/** What is the same about the output of every failing run. */
function mannerOf(trials: readonly Trial[]): Pattern | undefined {
  const failures = trials.filter(({ passed }) => !passed);
  const faults = new Set(failures.map(({ rejection }) => rejection?.fault.code));
  const all = (...codes: Fault['code'][]): boolean =>
    [...faults].every((code) => code && codes.includes(code));
  const outputs = new Set(
    trials.map(({ run }) => (run.ending === 'finished' ? run.stdout.trim() : undefined)),
  );
  const [output] = outputs;
  if (outputs.size === 1 && output) return { kind: 'printsSame', output };
  const gaps = new Set(
    failures.map(
      ({ rejection, answers: [right] }) =>
        (rejection?.claim.cost ?? 0n) - (pathOf(right)?.cost ?? 0n) - right.question.added,
    ),
  );
  if (all('tooHigh', 'tooLow', 'plusOneMissing') && gaps.size === 1)
    return { kind: 'offBy', value: [...gaps][0] };
  if (all('tooHigh', 'detour', 'longer')) return { kind: 'tooHigh' };
  if (all('tooLow', 'plusOneMissing')) return { kind: 'tooLow' };
  if (all('pathExists')) return { kind: 'missesPaths' };
  if (all('noPath', 'overLimit')) return { kind: 'inventsPaths' };
  if (all('wrongWays')) return { kind: 'waysOnly' };
  return failures.length === trials.length && trials.length >= LEAST_PASSES
    ? { kind: 'failsAlways' }
    : undefined;
}

/** At most one that says where, and one that says how. */
export async function patternsIn(failure: Trial, tester: Tester, pool: Pool): Promise<Pattern[]> {
  const stop = tester.budget.ticks + TICKS;
  const tryFresh = async (count: number, wanted: Place['holds']): Promise<Trial[]> => {
    const trials: Trial[] = [];
    for (const right of pool.fresh(tester, stop)) {
      const trial = wanted(right) ? await tester.probe([inputOf(right)], [right]) : undefined;
      if (tester.spent || (trial && trials.push(trial) >= count)) break;
    }
    return trials;
  };
  const answers = (passed: boolean): Answered[] =>
    tester.singles.filter((trial) => trial.passed === passed).map(({ answers: [right] }) => right);
  await tryFresh(FIRST_RUNS - Math.min(answers(false).length, FIRST_RUNS / 2), () => true);
  if (answers(false).length === 0)
    return failure.cases.length > 1 && answers(true).length >= FIRST_RUNS
      ? [{ kind: 'severalCases' }]
      : [];

  const found = [] as Place[];
  const guess = mannerOf(tester.singles);
  const before = answers(false).length;
  for (let tried = 0; tried < MOST_TRIED && found.length === 0; tried++) {
    const [place] = placesOf(answers(false), answers(true), tester);
    if (place === undefined) break;
    const outside = await tryFresh(2 * CHECKS, (right) => !place.holds(right));
    if (outside.some(({ passed }) => !passed)) continue;
    await tryFresh(CHECKS, place.holds);
    // A tighter threshold may fit the new runs, but only this one has been tested.
    if (outside.length < LEAST_PASSES || answers(false).length < LEAST_FAILURES) break;
    found.push(place);
  }
  if (guess && answers(false).length < before + 2) await tryFresh(CHECKS, () => true);
  const manner = mannerOf(tester.singles);
  const tested = guess && answers(false).length > before && answers(false).length >= LEAST_FAILURES;
  // Those last runs may have failed outside the place.
  const where = found
    .filter(({ holds }) => answers(false).every(holds))
    .map(({ pattern }) => pattern);
  return manner && tested ? [...where, manner] : where;
}
