/** The questions that can be asked about a moment of a search among numbers. */
import { compare, type Budget } from '../../base/index.js';
import { isWeighted, successors, type Task } from '../../rules/index.js';
import { quote, type Part, type Text } from '../../view/index.js';
import type { Queued, Moment, QueueEntry } from './textbook.js';
import { LESSON_WORDS } from './words/words.js';

/** A wrong option says why it is wrong. */
export interface QuizOption {
  readonly label: string;
  readonly why?: Text;
}

export interface Quiz {
  /** What the learner needs to see. */
  readonly shown: readonly Part[];
  readonly prompt: Text;
  /** The right one is first. */
  readonly options: readonly QuizOption[];
}

export interface Scene {
  readonly task: Task;
  readonly words: (typeof LESSON_WORDS)['en']['quiz'];
  readonly budget: Budget;
  /** The search up to the moment that is asked about, which is the last. */
  readonly moments: readonly Moment[];
  /** False in the lessons that come before the one on marking values as seen. */
  readonly knowsMarks: boolean;
}

/** Undefined if the moment has nothing of this kind to ask. */
export type QuizMaker = (now: Moment, scene: Scene) => Quiz | undefined;

const MOST_LISTED = 16;

function names(entries: readonly { name: string }[]): string {
  return entries.map(({ name }) => name).join(', ');
}

function listed(
  entries: readonly QueueEntry[],
  show = ({ name }: QueueEntry): string => name,
): Text {
  const more = entries.length > MOST_LISTED ? ` (+${entries.length - MOST_LISTED})` : '';
  return quote(entries.slice(0, MOST_LISTED).map(show).join('  ') + more, 300);
}

const withDistance = ({ name, distance }: QueueEntry): string => `${name}:${distance}`;

function queueAndSeen({ queue, seen }: Moment, { task, words, knowsMarks }: Scene): Text[] {
  const costs = isWeighted(task.rules);
  const waiting = costs
    ? queue.toSorted((a, b) => compare(a.distance, b.distance)).slice(0, MOST_LISTED)
    : queue;
  const show = costs ? withDistance : undefined;
  return [
    words.queue(
      listed(costs ? queue.filter((entry) => waiting.includes(entry)) : queue, show),
      costs,
    ),
    (knowsMarks ? words.seen : words.foundSoFar)(listed(seen.toReversed(), show)),
  ];
}

export const leaves: QuizMaker = (now, scene) => {
  const { queue, taken, arrivals } = now;
  const { words } = scene;
  const later = queue.filter((entry) => entry !== taken);
  const dearer = (entry: QueueEntry): boolean =>
    isWeighted(scene.task.rules) && entry.distance > taken.distance;
  const options = [
    { label: taken.name },
    ...[...later.slice(0, 1), ...later.slice(-1)].map((entry) => ({
      label: entry.name,
      why: (dearer(entry) ? words.dearer : words.later)(quote(entry.name)),
    })),
    ...(taken.parent
      ? [{ label: taken.parent.name, why: words.left(quote(taken.parent.name)) }]
      : []),
    ...arrivals
      .filter(({ fate }) => fate === 'new')
      .slice(0, 1)
      .map(({ name }) => ({ label: name, why: words.notYet(quote(name)) })),
  ];
  return { shown: queueAndSeen(now, scene), prompt: words.whichLeaves, options };
};

export const added: QuizMaker = (now, scene) => {
  const { taken, arrivals, seen } = now;
  const { words } = scene;
  const queued = arrivals.filter(({ fate }) => fate === 'new' || fate === 'cheaper');
  const labelOf = (entries: readonly QueueEntry[]): string => names(entries) || words.nothing;
  const extras = (['seen', 'out'] as const).flatMap(
    (fate) =>
      arrivals.find((one) => one.fate === fate && !queued.some(({ name }) => name === one.name)) ??
      [],
  );
  const options = [
    { label: labelOf(queued) },
    ...extras.map((extra) => ({
      label: labelOf([...queued, extra]),
      why: (extra.fate === 'out' ? words.barred : words.marked)(quote(extra.name)),
    })),
    ...[...queued.slice(0, 1), ...queued.slice(-1)].map((lost) => ({
      label: labelOf(queued.filter((one) => one !== lost)),
      why: (lost.fate === 'new' ? words.missed : words.cheaper)(
        quote(`${taken.name} ${lost.move} → ${lost.name}`),
      ),
    })),
  ];
  // A long list shows only its newest values, so those that the question is about are made the newest.
  const met = new Set(arrivals.map(({ name }) => name));
  const relevant =
    seen.length > MOST_LISTED
      ? seen.toSorted((a, b) => Number(met.has(a.name)) - Number(met.has(b.name)))
      : seen;
  return {
    shown: queueAndSeen({ ...now, seen: relevant }, scene),
    prompt: words.whichAdded(quote(taken.name)),
    options,
  };
};

/** The question of `added`, but only when some move leads to a value that has been seen. */
export const skipped: QuizMaker = (now, scene) =>
  now.arrivals.some(({ fate }) => fate === 'seen') ? added(now, scene) : undefined;

/** The question of `leaves`, but only when the cheapest value is not the oldest. */
export const cheapest: QuizMaker = (now, scene) =>
  now.taken === now.queue[0] ? undefined : leaves(now, scene);

/** If this moment is the last of level 0, 1 or 2, gives all the moments of that level. */
function wholeLevel({ queue, taken }: Moment, { moments }: Scene): Moment[] | undefined {
  const ends = queue.at(1)?.distance !== taken.distance;
  return ends && taken.distance < 3n
    ? moments.filter((one) => one.taken.distance === taken.distance)
    : undefined;
}

export const nextLevel: QuizMaker = (now, scene) => {
  const level = wholeLevel(now, scene);
  const { words, moments } = scene;
  const arrivals = level?.flatMap((one) => one.arrivals) ?? [];
  const fresh = arrivals.filter(({ fate }) => fate === 'new');
  if (fresh.length < 2) return undefined;
  const number = now.taken.distance;
  const old = arrivals.find(({ name }) => moments.some(({ taken }) => taken.name === name));
  const shown = [0n, 1n, 2n]
    .filter((one) => one <= number)
    .map((one) => words.level(one, listed(now.seen.filter(({ distance }) => distance === one))));
  const options = [
    { label: names(fresh) },
    ...(old ? [{ label: names([...fresh, old]), why: words.earlierLevel(quote(old.name)) }] : []),
    ...[fresh[0], fresh[fresh.length - 1]].map((lost) => ({
      label: names(fresh.filter((one) => one !== lost)),
      why: words.missed(quote(`${lost.parent?.name} ${lost.move} → ${lost.name}`)),
    })),
  ];
  return { shown, prompt: words.whichLevel(number + 1n), options };
};

function numbers(right: bigint, why: Text): QuizOption[] {
  return [
    { label: `${right}` },
    ...[right + 1n, right - 1n, right + 2n]
      .filter((one) => one >= 0n)
      .map((one) => ({ label: `${one}`, why })),
  ];
}

function distanceOf(fate: 'new' | 'seen'): QuizMaker {
  return ({ taken, arrivals, seen }, { words }) => {
    const arrival = arrivals.find((one) => one.fate === fate);
    if (arrival === undefined || taken.parent === undefined) return undefined;
    const { distance } = seen.find(({ name }) => name === arrival.name) ?? arrival;
    const why =
      fate === 'new'
        ? words.onePlus(quote(taken.name), taken.distance)
        : words.keeps(quote(arrival.name));
    return {
      shown: [words.distances(listed(seen, withDistance))],
      prompt: words.whichDistance(quote(taken.name), quote(arrival.name)),
      options: numbers(distance, why),
    };
  };
}

export const newDistance = distanceOf('new');
export const keptDistance = distanceOf('seen');

export const pathBack: QuizMaker = ({ taken, seen }, { words }) => {
  if (taken.distance < 2n) return undefined;
  const path = [taken];
  while (path[0].parent) path.unshift(path[0].parent);
  const labelOf = (entries: readonly QueueEntry[]): string =>
    entries.map(({ name }) => name).join(' → ');
  const { parent = taken } = taken;
  const strangers = seen
    .filter((one) => one.distance === parent.distance && one !== parent)
    .slice(0, 2);
  const options = [
    { label: labelOf(path) },
    { label: labelOf(path.toReversed()), why: words.reversed },
    ...strangers.map((one) => ({
      label: labelOf(path.with(-2, one)),
      why: words.otherParent(quote(taken.name), quote(parent.name)),
    })),
  ];
  return {
    shown: [words.parents(listed(seen.slice(1), (one) => `${one.name}←${one.parent?.name}`))],
    prompt: words.whichPath(quote(taken.name)),
    options,
  };
};

export const waysInto: QuizMaker = ({ taken }, { words, moments }) => {
  const movesInto = (entry: QueueEntry): Queued[] =>
    moments
      .flatMap(({ arrivals }) => arrivals)
      .filter(({ name, distance }) => name === entry.name && distance === entry.distance);
  const waysOf = (entry: QueueEntry): bigint =>
    entry.parent
      ? movesInto(entry).reduce((sum, { parent = entry }) => sum + waysOf(parent), 0n)
      : 1n;
  if (waysOf(taken) < 2n) return undefined;
  const above = moments
    .map((one) => one.taken)
    .filter(({ distance }) => distance === taken.distance - 1n);
  const sum = movesInto(taken).map(
    ({ parent = taken, move }) => `${parent.name} ${move}: ${waysOf(parent)}`,
  );
  return {
    shown: [
      words.ways(
        taken.distance - 1n,
        listed(above, (one) => `${one.name}:${waysOf(one)}`),
      ),
    ],
    prompt: words.howManyWays(quote(taken.name)),
    options: numbers(waysOf(taken), words.addWays(quote(sum.join(', '), 200))),
  };
};

/** Only for rules whose moves all increase the value, because it looks for earlier values below it. */
export const before: QuizMaker = ({ taken }, { words, task, budget }) => {
  const [value] = taken.state;
  if (value < 10n) return undefined;
  const nextOf = (from: bigint): bigint[] =>
    successors(task, [from], budget).map(({ state }) => state[0]);
  const right = Array.from({ length: Number(value) }, (_, at) => BigInt(at)).filter((from) =>
    nextOf(from).includes(value),
  );
  const wrong = [value / 2n, value / 10n, value / 3n, value - 1n]
    .filter((from) => !right.includes(from))
    .slice(0, 3);
  const options = wrong.map((from, at) => ({
    label: [...(at === 0 ? right : []), from].sort(compare).join(', '),
    why: words.leadsElsewhere(quote(from), quote(nextOf(from).join(', '))),
  }));
  return {
    shown: [],
    prompt: words.whichBefore(quote(value)),
    options: [{ label: right.join(', ') }, ...options],
  };
};
