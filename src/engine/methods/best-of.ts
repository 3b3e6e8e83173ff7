import { compare } from '../../base/index.js';
import { Path } from '../search/path.js';
import type { Found } from '../search/space.js';

/**
 * Whether path `a` wins the tie-break against `b`. They have the same length, and no move has a
 * `for`.
 */
function comesBefore(a: Path, b: Path): boolean {
  const left = [...a.runs()];
  const right = [...b.runs()];
  const at = left.findIndex(
    ({ choice, times }, index) =>
      choice.move !== right[index].choice.move || times !== right[index].times,
  );
  if (at < 0) return false;
  // If both runs are of the same move, the paths first differ where the shorter run ends.
  const same = left[at].choice.move === right[at].choice.move;
  const mine = left[at + Number(same && left[at].times < right[at].times)];
  const theirs = right[at + Number(same && left[at].times > right[at].times)];
  return mine.choice.move < theirs.choice.move;
}

/**
 * Picks the best of several different paths. Its count of ways is the sum over all that tie with
 * it.
 */
export function bestOf(candidates: readonly Found[]): Found | undefined {
  const [least] = candidates.toSorted(
    (a, b) => compare(a.cost, b.cost) || compare(a.path.length, b.path.length),
  );
  const tied = candidates.filter(
    ({ cost, path }) => cost === least.cost && path.length === least.path.length,
  );
  if (tied.length === 0) return undefined;
  const { path, cost } = tied.reduce((a, b) => (comesBefore(b.path, a.path) ? b : a));
  const counted = tied.every(({ ways }) => ways !== undefined);
  return {
    kind: 'found',
    path,
    cost,
    ways: counted ? tied.reduce((all, { ways = 0n }) => all + ways, 0n) : undefined,
  };
}
