/**
 * Code that waits in memory: while a form asks for what is missing, and after its verdict for the
 * buttons that run it again or share it. It is never stored or logged, so a restart forgets it.
 */
import type { Interaction } from '../../app/index.js';
import type { ProblemRef } from '../../problems/index.js';
import type { Source } from '../../sandbox/index.js';
import type { SentCode } from './code.js';

/** PRIVACY.md promises this time. */
const HELD_MS = 30 * 60_000;
/** At 64 KiB each, these take 32 MiB at most. */
const MOST_HELD = 500;

/** A submission as far as it is known. */
export interface SubmissionDraft {
  readonly ref?: ProblemRef;
  /** What was typed for the problem, where that could not be read. */
  readonly typedProblem?: string;
  readonly code?: SentCode;
  /** Whether the user sends their own code. Having somebody else's judged earns them nothing. */
  readonly own: boolean;
  /** What was chosen in the form's menu. */
  readonly language?: string;
  /** The one input to run the program on. Without it, the program is judged. */
  readonly input?: string;
  /** Set once the code has been fetched and judged. */
  readonly source?: Source;
}

const held = new Map<string, SubmissionDraft>();

/** Gives the id under which the same user can ask for the draft again. */
export function holdDraft(
  draft: SubmissionDraft,
  { incoming: { id, userId } }: Interaction,
): string {
  const key = `${userId} ${id}`;
  held.set(key, draft);
  if (held.size > MOST_HELD) held.delete(held.keys().next().value as string);
  setTimeout(() => held.delete(key), HELD_MS).unref();
  return id;
}

export function heldDraft(
  id: string,
  { incoming: { userId } }: Interaction,
): SubmissionDraft | undefined {
  return held.get(`${userId} ${id}`);
}
