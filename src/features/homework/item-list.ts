/** The problems of an assignment. */
import { attempt, tidy, UserError } from '../../base/index.js';
import {
  ladderOf,
  numberPuzzleCalled,
  readProblemName,
  topicIn,
  type Topic,
} from '../../problems/index.js';
import type { Assignment, Saved } from '../../store/index.js';

export interface Assigned {
  readonly name: string;
  /** What an attempt at it is announced as: a puzzle's id, or a saved puzzle's rules. */
  readonly problem: string;
  readonly savedId?: string;
}

export const MOST_PROBLEMS = 20;

export function problemsOf({ problems }: Assignment): Assigned[] {
  return JSON.parse(problems) as Assigned[];
}

/** A puzzle that only surveys what can be reached has no challenge. */
export function canBePlayed({ problem, savedId }: Assigned): boolean {
  return savedId !== undefined || numberPuzzleCalled(problem)?.objective.kind !== 'survey';
}

const fromCatalogue = ({ id }: { id: string }): Assigned => ({ name: id, problem: id });

/** `3 costs`, `costs 3` or `가중치 3문제`. */
function topicWish(text: string): { topic: Topic; count: number } | undefined {
  const [counted = '', count] = /(?<!\S)(\d\d?) ?(?:문제|개)?(?!\S)/.exec(text) ?? [];
  const topic = topicIn(tidy(text.replace(counted, '').replace(/ problems?$/i, '')));
  return topic && Number(count) > 0 ? { topic, count: Number(count) } : undefined;
}

function named(text: string, saved: readonly Saved[]): Assigned {
  const own = saved.find(({ name }) => name.toLowerCase() === text.toLowerCase());
  return own
    ? { name: own.name, problem: own.line, savedId: own.id }
    : fromCatalogue(readProblemName(text));
}

/**
 * Names stand between commas, or spaces. A topic picks, from easy to hard, among those that
 * `isFresh`. If it has too few of them, that is given in place of a list.
 * @throws UserError
 */
export function readProblemList(
  text: string,
  saved: readonly Saved[],
  isFresh: (one: Assigned) => boolean,
): Assigned[] | { topic: Topic; left: number } {
  const pieces = text
    .split(/[,;]/, 2 * MOST_PROBLEMS)
    .map((piece) => tidy(piece).replace(/^and /, ''))
    .filter(Boolean);
  const list = pieces
    .filter((piece) => !topicWish(piece))
    .flatMap((piece) => {
      const whole = attempt(() => named(piece, saved));
      if (!(whole instanceof UserError)) return [whole];
      const each = attempt(() =>
        piece
          .split(' ', 2 * MOST_PROBLEMS)
          .filter((word) => word !== 'and')
          .map((word) => named(word, saved)),
      );
      if (each instanceof UserError) throw /^[\d ]+$/.test(piece) ? each : whole;
      return each;
    });
  for (const { topic, count } of pieces.flatMap((piece) => topicWish(piece) ?? [])) {
    const fresh = ladderOf(topic)
      .map(fromCatalogue)
      .filter((one) => isFresh(one) && !list.some(({ problem }) => problem === one.problem));
    if (fresh.length < count) return { topic, left: fresh.length };
    list.push(...fresh.slice(0, count));
  }
  if (list.length === 0) throw new UserError({ code: 'missingPuzzle' });
  return list.filter((one, at) => list.findIndex(({ problem }) => problem === one.problem) === at);
}
