import { compare } from '../../base/index.js';
import { Path } from '../search/path.js';
import type { Found } from '../search/space.js';

/** Whether `a` comes before `b`, which is as long, in the order of moves that have no `for`. */
function comesBefore(a: Path, b: Path): boolean {
  const left = [...a.runs()];
  const right = [...b.runs()];
  const at = left.findIndex(
    ({ choice, times }, index) =>
      choice.move !== right[index].choice.move || times !== right[index].times,
  );
  if (at < 0) return false;
  // Where the two runs are of one move, the shorter is the first to go on with another.
  const same = left[at].choice.move === right[at].choice.move;
  const mine = left[at + Number(same && left[at].times < right[at].times)];
  const theirs = right[at + Number(same && left[at].times > right[at].times)];
  return mine.choice.move < theirs.choice.move;
}

/** The best of some different paths, with the ways of all that are as short. */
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
