/** Why a goal is out of reach, and how an answer was found. */
import { abs, unlessLimit, UNMETERED } from '../base/index.js';
import { invert, reasonFor, type Proof, type Quantity } from '../engine/index.js';
import { pathOf, type Answered } from '../problems/index.js';
import { isWeighted, printNumber, printState, type Task } from '../rules/index.js';
import type { Messages, Wording } from './messages/wording.js';
import { clip, t, type Text } from './text.js';

const LONGEST_NUMBER = 40;

function short(value: bigint): string {
  return clip(printNumber(value), LONGEST_NUMBER);
}

function quantityText(
  { terms, primes }: Quantity,
  { rules: { names } }: Task,
  { reasons }: Messages,
): Text {
  const labels = primes?.map((prime) => `count(${short(prime)})`) ?? names;
  const used = [...terms.keys()].filter((at) => terms[at] !== 0n);
  if (primes && used.length === 1) return reasons.countOf(short(primes[used[0]]));
  if (!primes && names.length === 1) return reasons.value;
  const formula = used
    .map(
      (at) =>
        `${terms[at] < 0n ? '-' : '+'}${abs(terms[at]) === 1n ? '' : `${short(abs(terms[at]))}*`}${labels[at]}`,
    )
    .join('')
    .replace(/^\+/, '');
  return primes ? reasons.amongFactors(formula) : reasons.formula(formula);
}

function proofText(proof: Proof, task: Task, say: Messages): Text {
  const { reasons } = say;
  const single = task.start.length === 1;
  switch (proof.kind) {
    case 'remainder': {
      const { quantity, modulus, remainder } = proof;
      const what = quantityText(quantity, task, say);
      const goal = single && task.goal && !quantity.primes ? short(task.goal[0]) : undefined;
      if (modulus === 0n) return reasons.unchanged(what, short(remainder));
      return remainder === 0n
        ? reasons.multiple(what, short(modulus), goal)
        : reasons.remainder(what, short(modulus), short(remainder));
    }
    case 'direction':
      return reasons.direction(quantityText(proof.quantity, task, say), proof.rising);
    case 'bound':
      return reasons.bound(
        quantityText(proof.quantity, task, say),
        proof.rising,
        short(proof.value),
      );
    case 'remainders':
      return reasons.remainders(
        short(proof.modulus),
        proof.reached && clip(proof.reached.map(printState).join(', '), 120),
      );
    case 'factor':
      return (proof.kept ? reasons.factorKept : reasons.factorNew)(short(proof.factor), !single);
    case 'forced':
      return reasons.forced(proof.backward);
    case 'range':
      return proof.belowZero ? reasons.belowZero : reasons.outOfRange;
    case 'tooDear':
      return reasons.tooDear(short(task.atMost ?? 0n), isWeighted(task.rules));
  }
}

/**
 * The reasons that were already looked for. Finding one takes some milliseconds, and one reply may
 * ask several times.
 */
const looked = new WeakMap<object, Proof | undefined>();

/** A sentence on why there is no path, if there is a short one. */
export function reasonOf(
  { question: { task, source }, best }: Answered,
  { say }: Wording,
): Text | undefined {
  if (best?.kind !== 'unreachable' || source?.problem.hasNoPattern) return undefined;
  if (!looked.has(best)) looked.set(best, reasonFor(task, best));
  const proof = looked.get(best);
  return proof && proofText(proof, task, say);
}

export function methodLine({ best }: Answered, { say: { reasons } }: Wording): Text[] {
  return best?.method ? [reasons.method(reasons.methods[best.method][0])] : [];
}

/** Why a plain search would not finish, and the idea that does. */
export function ideaLines(answered: Answered, { say: { reasons } }: Wording): Text[] {
  const { best, question } = answered;
  if (best?.method === undefined) return [];
  const length = pathOf(answered)?.path.length;
  const why = length === undefined ? reasons.noEnd : reasons.tooDeep(short(length));
  const [name, idea] = reasons.methods[best.method];
  const twoEnded = question.task.goal && unlessLimit(() => invert(question.task.rules, UNMETERED));
  const searched = best.method === 'bfs' || best.method === 'dijkstra';
  return [why, t`${reasons.method(name)} ${searched && twoEnded ? reasons.bothEnds : idea}`];
}
