/** The reply to /map. */
import { compare, inBounds, unlessLimit, untilLimit, type Bounds } from '../base/index.js';
import type { DistanceMap, Value } from '../engine/index.js';
import type { MapTask } from '../problems/index.js';
import { isWeighted, printRange, printState, type State } from '../rules/index.js';
import { LevelBars } from './levels.js';
import { pictureParts, type Picture } from './pictures/canvas.js';
import { mapPicture, type MapWords, type OnState } from './pictures/map-picture.js';
import { nameOf, rulesParts, shortRange, shortState } from './question.js';
import type { Context, Draft, Part } from './reply.js';
import { bold, code, quote, type Text } from './text.js';

const MOST_FARTHEST = 100;
const MOST_LISTED = 8;
const ROWS_IN_A_CHUNK = 1024;
const FILE = 'distances.csv';

/**
 * Gives a function that visits the reached states within the range that was asked about. The search
 * itself may have covered more.
 */
function shownIn({ shown }: MapTask, map: DistanceMap): (visit: OnState) => void {
  const { packing } = map;
  if (
    shown.every(
      ([low, high], part) => low <= packing.limits[part][0] && high >= packing.limits[part][1],
    ) &&
    shown[0][0] <= 0n
  ) {
    return (visit) => map.forEach(visit);
  }
  const [low, high] = shown[0].map((end) => packing.pack([end]));
  const isShown = (value: Value): boolean =>
    shown.length === 1
      ? value >= low && value <= high
      : packing.unpack(value).every((part, at) => inBounds(part, shown[at]));
  return (visit) => map.forEach((value, distance) => isShown(value) && visit(value, distance));
}

/** The state after this one, in rising order, or undefined after the last. */
function following(state: State, ranges: readonly Bounds[]): State | undefined {
  const part = state.findLastIndex((value, at) => value < ranges[at][1]);
  return part < 0
    ? undefined
    : state.map((value, at) => (at < part ? value : at === part ? value + 1n : ranges[at][0]));
}

/**
 * The first few states that cannot be reached. It counts through the range and through the sorted
 * list of reached states side by side.
 */
function firstGaps(
  sorted: ArrayLike<Value>,
  { shown }: MapTask,
  { packing }: DistanceMap,
  { budget }: Context,
): string[] {
  const gaps: string[] = [];
  let state: State | undefined = shown.map(([low]) => low);
  for (let next = 0; state && gaps.length < MOST_LISTED; state = following(state, shown)) {
    budget.tick(8);
    if (packing.holds(state) && packing.pack(state) === sorted[next]) next++;
    else gaps.push(shortState(state));
  }
  return gaps;
}

/**
 * The table of distances as a CSV file, sorted by state. If the file has no room for all rows, the
 * nearest states are kept.
 */
function tableParts(
  forEach: (visit: OnState) => void,
  count: number,
  { task }: MapTask,
  map: DistanceMap,
  context: Context,
): Part[] {
  const { budget, fileBytes, say } = context;
  const width =
    task.start.length +
    2 +
    map.packing.limits.reduce(
      (sum, [low, high]) => sum + Math.max(`${low}`.length, `${high}`.length),
      0,
    );
  // Typed arrays and text in chunks take a tenth of what an object and a string for each row would.
  const room = Math.min(count, Math.floor(fileBytes / (width + 2)));
  const column = (): Record<number, Value> => (map.packing.big ? [] : new Float64Array(room));
  const values = column();
  const distances = column();
  let bytes = 64;
  let rows = 0;
  let written = 0;
  forEach((value, distance) => {
    bytes += width + (distance < 1000 ? 2 : `${distance}`.length);
    if (bytes <= fileBytes) [values[rows], distances[rows++]] = [value, distance];
  });
  const order = new Int32Array(rows)
    .map((_, row) => row)
    .sort((a, b) => compare(values[a], values[b]));
  const chunks = [`${task.start.length > 1 ? task.rules.names.join() : 'state'},distance\n`];
  const lineOf = (row: number): string =>
    `${map.packing.unpack(values[row]).join()},${distances[row]}\n`;
  unlessLimit(() => {
    while (written < rows) {
      budget.tick(16 * ROWS_IN_A_CHUNK);
      const some = order.subarray(written, written + ROWS_IN_A_CHUNK);
      chunks.push(Array.from(some, lineOf).join(''));
      written += some.length;
    }
  });
  return [
    written === count ? say.map.table(FILE) : say.map.partOfTable(FILE, written),
    { name: FILE, content: chunks.join('') },
  ];
}

function pictureWords({ task, backward }: MapTask, { say: { pictures } }: Context): MapWords {
  return {
    title: (backward ? pictures.distanceTo : pictures.distanceFrom)(shortState(task.start)),
    parts: task.start.length > 1 ? task.rules.names : [pictures.value],
    distance: isWeighted(task.rules) ? pictures.cost : pictures.moves,
    reachable: pictures.reachable,
    unreachable: pictures.unreachable,
  };
}

export function mapDraft(asked: MapTask, map: DistanceMap, context: Context): Draft {
  const { say, budget, locale } = context;
  const { task, shown, backward, puzzle } = asked;
  const forEach = shownIn(asked, map);
  budget.beginReply();
  let reachable = 0;
  let levels = 0;
  let depth = -1 as Value;
  let farthest = [] as Value[];
  forEach((value, distance) => {
    if (distance !== depth) [levels, depth, farthest] = [levels + 1, distance, []];
    reachable++;
    if (!map.stopped) farthest.push(value);
  });
  const bars = new LevelBars(levels);
  forEach((_, distance) => bars.add(distance, 1));
  const sizes: Part[] =
    levels > 0
      ? [say.explain.sizes(reachable), { lines: bars.lines, file: 'sizes.txt', layout: 'figure' }]
      : [];
  const range: Text = code([...new Set(shown.map(printRange))].join(' × '));
  const rules = puzzle ? [nameOf(puzzle, locale)] : rulesParts(task, context, range);
  const within = map.cut ? task.ranges[0].join('..') : undefined;
  const inWindow = (line: Text): Text =>
    bold(within ? say.answers.within(line, shortRange(task.ranges[0])) : line);
  if (map.stopped) {
    const reason = say.answers.limitReason(map.stopped, budget.limits, budget.states);
    const known = levels > 0 ? [say.map.complete(reachable, BigInt(depth)), ...sizes] : [];
    return {
      status: 'limit',
      parts: [inWindow(say.map.gaveUp(shortState(task.start))), ...rules, reason, ...known],
      facts: { within },
    };
  }

  const unreachable =
    shown.reduce((all, [low, high]) => all * (high - low + 1n), 1n) - BigInt(reachable);
  const sorted: Value[] | Float64Array = map.packing.big
    ? []
    : new Float64Array(unreachable > 0n ? reachable : 0);
  let filled = 0;
  if (unreachable > 0n) forEach((value) => (sorted[filled++] = value as number));
  const gaps =
    unreachable > 0n
      ? untilLimit(
          () =>
            firstGaps(
              Array.isArray(sorted) ? sorted.sort(compare) : sorted.sort(),
              asked,
              map,
              context,
            ),
          () => ['...'],
        )
      : [];
  const states = farthest
    .sort(compare)
    .slice(0, MOST_FARTHEST)
    .map((value) => printState(map.packing.unpack(value)));
  const listed = (items: string[], all: bigint | number): Text =>
    quote([...items.slice(0, MOST_LISTED), ...(all > MOST_LISTED ? ['...'] : [])].join(', '), 300);
  const draw = (): Picture =>
    mapPicture(shown, map.packing, forEach, pictureWords(asked, context), budget);
  const parts = [
    inWindow((backward ? say.map.to : say.map.from)(shortState(task.start), reachable)),
    ...rules,
    unreachable > 0n
      ? say.map.unreachable(unreachable, range, listed(gaps, unreachable))
      : say.map.allReachable(range),
    say.map.farthest(BigInt(depth), farthest.length, listed(states, farthest.length)),
    ...sizes,
    ...pictureParts('map', draw, context),
    ...tableParts(forEach, reachable, asked, map, context),
  ];
  return {
    status: 'ok',
    parts,
    facts: {
      reachable,
      unreachable: Number(unreachable),
      depth: Number(depth),
      farthest: states,
      within,
    },
  };
}
