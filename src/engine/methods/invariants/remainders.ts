/**
 * Proves a goal unreachable by searching the remainders modulo a small number, which are few. A
 * condition that remainders cannot decide is assumed to hold, which can only add paths.
 */
import { compare, gcd, inBounds, lcm, modulo, type Meter } from '../../../base/index.js';
import {
  binary,
  evaluate,
  evaluateAll,
  holds,
  isPrime,
  rewriteCondition,
  sameState,
  type Condition,
  type State,
  type Task,
} from '../../../rules/index.js';
import { conjuncts, deciding, decidingTruth, folder } from '../../analysis/index.js';
import type { Proof } from '../../method.js';
import { strideBetween } from '../../replay.js';

const SMALL_MODULI = [2n, 3n, 4n, 5n, 6n, 7n, 8n, 9n, 10n, 11n, 12n, 13n, 16n];
const MOST_CLASSES = 1024n;
const MOST_LISTED = 6;
const PRIMES_BELOW = 200n;

/** The parts of a condition that remainders decide, and the modulus that they need. */
function periodicParts(condition: Condition | undefined): { parts: Condition[]; modulus: bigint } {
  const parts = conjuncts(condition).filter((part) =>
    inBounds(decidingTruth(part), [1n, MOST_CLASSES]),
  );
  return { parts, modulus: parts.map(decidingTruth).reduce(lcm, 1n) };
}

/** False only if no state with these remainders meets the condition. */
function mayHold(node: Condition, state: State, modulus: bigint, meter: Meter): boolean {
  const divides = (needed: bigint): boolean => needed > 0n && modulus % needed === 0n;
  if (divides(decidingTruth(node))) return holds(node, state, meter) === true;
  if (node.kind === 'and') return node.parts.every((part) => mayHold(part, state, modulus, meter));
  if (node.kind === 'or') return node.parts.some((part) => mayHold(part, state, modulus, meter));
  if (node.kind !== 'compare' || node.comparators.join() !== '==') return true;
  const gap = binary(node.operands[0], '-', node.operands[1]);
  return !divides(deciding(gap, modulus)) || (evaluate(gap, state, meter) ?? 0n) % modulus === 0n;
}

/** The remainders that can be reached. Undefined if a goal may be among them, or they are too many. */
function reachedModulo(
  { rules, start, goal }: Task,
  until: Condition | undefined,
  modulus: bigint,
  meter: Meter,
): State[] | undefined {
  const reduced = (state: State): State => state.map((part) => modulo(part, modulus));
  const moves = rules.moves.map(({ result, condition }) => {
    const guard = periodicParts(condition);
    const finer = result
      .map((part) => deciding(part, modulus))
      .reduce(lcm, lcm(guard.modulus, modulus));
    return { result, guard: guard.parts, copies: finer / modulus };
  });
  if (moves.some(({ copies }) => copies === 0n || copies ** BigInt(start.length) > MOST_CLASSES))
    return undefined;

  const wanted = goal && reduced(goal);
  const reached = new Map([[reduced(start).join(), reduced(start)]]);
  for (const state of reached.values()) {
    if (
      reached.size > MOST_CLASSES ||
      (wanted ? sameState(state, wanted) : !until || mayHold(until, state, modulus, meter))
    )
      return undefined;
    for (const { result, guard, copies } of moves) {
      // To know x/2 modulo 3 takes x modulo 6. So try every remainder of the larger modulus that
      // agrees with this one.
      const finer = state.reduce<bigint[][]>(
        (heads, part) =>
          heads.flatMap((head) =>
            Array.from({ length: Number(copies) }, (_, copy) => [
              ...head,
              part + BigInt(copy) * modulus,
            ]),
          ),
        [[]],
      );
      for (const from of finer) {
        meter.tick(64);
        const next = guard.every((part) => holds(part, from, meter))
          ? evaluateAll(result, from, meter)
          : undefined;
        if (next) reached.set(reduced(next).join(), reduced(next));
      }
    }
  }
  return [...reached.values()];
}

/**
 * Moduli that are likely to work for this task: the gcd of what the moves add to the start, and the
 * small primes that divide the start or the goal.
 */
function suggested({ rules, start, goal }: Task, meter: Meter): bigint[] {
  const firstSteps = rules.moves.flatMap(({ result }) =>
    strideBetween(start, evaluateAll(result, start, meter) ?? start),
  );
  const ends = [start, goal ?? start]
    .map((state) => state.reduce(gcd, 0n))
    .filter((end) => end > 0n);
  const primes = [];
  for (let prime = 17n; prime < PRIMES_BELOW; prime += 2n)
    if (ends.some((end) => end % prime === 0n) && isPrime(prime, meter)) primes.push(prime);
  return [firstSteps.reduce(gcd, 0n), ...primes];
}

export function byRemainders(task: Task, meter: Meter): Proof | undefined {
  if (task.rules.moves.some(({ loops }) => loops.length > 0)) return undefined;
  const until = task.until && rewriteCondition(task.until, folder(meter));
  const [common, ...primes] = suggested(task, meter);
  for (const modulus of new Set([
    common,
    ...SMALL_MODULI,
    periodicParts(until).modulus,
    ...primes,
  ])) {
    const reached = modulus > 1n ? reachedModulo(task, until, modulus, meter) : undefined;
    if (reached === undefined) continue;
    if (reached.length === 1 && task.start.length === 1)
      return { kind: 'remainder', quantity: { terms: [1n] }, modulus, remainder: reached[0][0] };
    const sorted = reached.toSorted((a, b) => compare(a[0], b[0]));
    return {
      kind: 'remainders',
      modulus,
      reached: reached.length <= MOST_LISTED ? sorted : undefined,
    };
  }
  return undefined;
}
