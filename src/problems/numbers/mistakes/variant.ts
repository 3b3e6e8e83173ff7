/** The scores of number puzzles, by which a program is compared with a known mistake. */
import type { Path } from '../../../engine/index.js';
import { lettersOf } from '../output.js';
import type { Answered } from '../answer.js';
import type { Claim } from '../claim.js';
import { NO_PATH, type KnownMistake, type Score } from '../../mistake.js';
import type { Question } from '../question.js';
import type { Task } from '../../../rules/index.js';

/** A mistake on a number puzzle. It runs on the puzzle's rules, changed in some way. */
export type Variant = KnownMistake<Answered>;

export function scoreOf(
  question: Question,
  found?: { cost: bigint; ways?: bigint; value?: bigint; path?: Path },
  task: Task = question.task,
): Score {
  const { output, added, moveLimit = task.atMost } = question;
  if (found === undefined || (moveLimit !== undefined && found.cost > moveLimit)) return NO_PATH;
  if (output.has('one')) return '1';
  if (output.has('best')) return `${found.value}`;
  if (output.firstOnly && found.path) return lettersOf(task, found.path);
  return output.has('ways') ? `${found.cost} ${found.ways}` : `${found.cost + added}`;
}

export function rightScore({ question, best, none, expected }: Answered): Score {
  return none ? NO_PATH : best?.kind === 'found' ? scoreOf(question, best) : expected;
}

/** The score of the answer that a user claims. Undefined unless it is written as a judge's output. */
export function claimedScore({ output }: Question, claim: Claim): Score | undefined {
  if (claim.reading !== 'output' || claim.malformed) return undefined;
  if (claim.none) return NO_PATH;
  if (claim.letters !== undefined)
    return output.firstOnly ? claim.letters : `${claim.letters.length}`;
  return (
    claim.summary ??
    (claim.ways === undefined ? `${claim.cost ?? 1}` : `${claim.cost} ${claim.ways}`)
  );
}
