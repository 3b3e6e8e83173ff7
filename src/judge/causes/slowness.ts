/**
 * Says where a slow or large program was and what kept growing. A classic flaw is named only where
 * the code has its shape and the running program showed its effect.
 */
import { probeRun, type Container, type Probe } from '../../sandbox/index.js';
import type { Explanation, Flaw, Symptom } from '../explanation.js';
import {
  contains,
  enclosing,
  keyOf,
  spelled,
  type Outline,
  type Statement,
  type Token,
} from '../source/outline.js';
import { marksOf, pushesOf, recursiveCallsOf, unmarkedPushesOf } from '../source/searches.js';
import type { Tester, Trial } from '../tester.js';

/** A container shorter than this explains neither the time nor the memory. */
const LEAST_LENGTH = 1000;
/** A growing queue that is longer than this is taken to be what makes the program slow. */
const LONG_QUEUE = 50_000;
const LEAST_GROWTH = 1.2;
/** A line that takes this share of the time is the reason that the program is slow. */
const MOST_OF_THE_TIME = 0.5;
/** No cell of a table takes less than a byte, and most take four or eight. */
const CELLS_IN_A_MEGABYTE = 2 ** 20 / 8;
/** A value is out of range if it is this many times the largest number of the input, and past 2^31. */
const FAR = 1000;
const READS = /\b(input|readline|readLine|cin|scanf|next(Int|Token|Line)?)\b/;
const BUILDS_TABLE = /\bnew \w+ \[ [^\]]|\] \* |deepcopy|\bmemset\b|\bArray \(|^vector .*\(/;

interface Clues {
  readonly probe: Probe;
  readonly outline: Outline;
  readonly failure: Trial;
  /** The containers that grew while the program was watched, the longest first. */
  readonly growing: readonly Container[];
}

type Classic = (clues: Clues) => Flaw | undefined;

function earlierLength({ earlier }: Probe, name: string): number | undefined {
  return earlier?.containers.find((one) => one.name === name)?.length;
}

function containerNamed({ probe }: Clues, name: string): Container | undefined {
  return probe.last.containers.find((one) => one.name === name);
}

/** The share of the time that went into the lines of a statement. */
function shareOf(statement: Statement, { probe, outline: { parsed } }: Clues): number {
  const first = parsed.lineAt(statement.from);
  const last = parsed.lineAt(statement.to);
  const inside = probe.hotLines.filter(({ line }) => line >= first && line <= last);
  return inside.reduce((sum, { share }) => sum + share, 0);
}

/** The statement that takes most of the time all by itself, if there is one. */
function bottleneck({ probe, outline }: Clues): Statement | undefined {
  const hottest = probe.hotLines.at(0);
  return hottest && hottest.share > MOST_OF_THE_TIME
    ? outline.statementsOn(hottest.line).at(0)
    : undefined;
}

const unmarked: Classic = (clues) => {
  const { outline, growing } = clues;
  const found = unmarkedPushesOf(outline).toSorted(
    (a, b) => Number(!a.lateMark) - Number(!b.lateMark),
  );
  for (const { push, test, lateMark } of found) {
    const queue = growing.find(({ name }) => name === push.queue);
    const table = containerNamed(clues, test.table.text);
    if (queue === undefined) continue;
    // A queue that is longer than the table has places must hold some state twice.
    const hasRepeats = queue.repeats || (table && queue.length > 2 * (table.cells ?? table.length));
    if (lateMark && hasRepeats) return { kind: 'lateMark', line: outline.lineOf(lateMark.table) };
    if (!lateMark && hasRepeats && !growing.some(({ name }) => name === test.table.text))
      return { kind: 'noMark', line: outline.lineOf(push.statement) };
  }
  return undefined;
};

function sizeOf(number = '0'): number {
  const [, power] = /2\^(\d+)/.exec(number) ?? [];
  return power ? 2 ** Number(power) : Math.abs(Number(number));
}

/** The line that adds to a container inside a loop. Of several, it is the one nearest to `near`. */
function fillerOf(name: string, near: number, outline: Outline): Statement | undefined {
  const fills = (text: string): boolean =>
    /^(\. (add|app|push|ins|put|off|upd|set)|[|+]?= |\[)/.test(text);
  const distance = (use: Token): number => Math.abs(outline.lineOf(use).number - near);
  return outline
    .all(name)
    .filter(({ statement }) => statement.kind === 'simple' && enclosing(statement, 'loop'))
    .filter(({ index }) => fills(keyOf(outline.tokens.slice(index + 1, index + 4))))
    .sort((a, b) => distance(a) - distance(b))
    .at(0)?.statement;
}

const outOfRange: Classic = ({ growing, failure, outline, probe }) => {
  const numbers = failure.input.slice(0, LEAST_LENGTH).match(/\d+/g) ?? [];
  const farthest = Math.max(2 ** 31, ...numbers.map((number) => FAR * Number(number)));
  const hottestLine = probe.hotLines.at(0)?.line ?? 0;
  const hottest = outline.statementsOn(hottestLine);
  const strays = growing.flatMap(({ name, least, most }) => {
    const figure = [most, least].find((value) => sizeOf(value) > farthest);
    const filler = fillerOf(name, hottestLine, outline);
    return figure && filler ? [{ figure, filler }] : [];
  });
  const stray = strays.find(({ filler }) => hottest.includes(filler)) ?? strays.at(0);
  return stray && { kind: 'noRange', line: outline.lineOf(stray.filler), figure: stray.figure };
};

const repeatedStates: Classic = ({ growing, outline }) => {
  const isRepeating = (queue: string): boolean =>
    growing.some(({ name, repeats, length }) => name === queue && repeats && length > LONG_QUEUE);
  const push = pushesOf(outline).find(({ queue, loop }) => loop && isRepeating(queue));
  return push && { kind: 'repeats', line: outline.lineOf(push.statement) };
};

/** A list that is searched from end to end, or shifted by one place, on the line that takes the time. */
const slowList: Classic = (clues) => {
  const statement = bottleneck(clues);
  if (statement === undefined) return undefined;
  const code = `${spelled(statement)} `;
  const line = clues.outline.lineOf(statement);
  for (const { name, type, length } of clues.probe.last.containers) {
    if (length < LEAST_LENGTH / 4 || !/list|vector|deque|array/i.test(type)) continue;
    const has = (...uses: string[]): boolean => uses.some((use) => ` ${code}`.includes(` ${use} `));
    const figure = `${length}`;
    const searches = ['contains', 'includes', 'indexOf', 'index', 'count'].map(
      (how) => `${name} . ${how}`,
    );
    const isTested = statement.kind === 'if' && has(`in ${name}`) && !has(`in ${name} [`);
    if (isTested || has(...searches, `find ( ${name} . begin`))
      return { kind: 'listAsSet', line, figure };
    const shifts = ['pop ( 0', 'remove ( 0', 'shift', `erase ( ${name} . begin`].map(
      (how) => `${name} . ${how}`,
    );
    if (type !== 'LinkedList' && has(...shifts)) return { kind: 'listAsQueue', line, figure };
  }
  return undefined;
};

/** A function that calls itself, takes the time, and either keeps nothing or takes its marks back. */
const recursion: Classic = (clues) => {
  const { outline } = clues;
  for (const owner of outline.statements.filter(({ kind }) => kind === 'function')) {
    const calls = recursiveCallsOf(owner, outline);
    const branches =
      calls.length > 1 || calls.some(({ statement }) => enclosing(statement, 'loop'));
    if (!branches || shareOf(owner, clues) < 0.9) continue;
    const marks = marksOf(outline).filter(({ table }) => contains(owner, table));
    const undo = marks.find(
      ({ table, value }) =>
        table.from > calls[0].from &&
        /^([fF]alse|0)$/.test(keyOf(value ?? [])) &&
        marks.some((other) => other.table.text === table.text && other.table.from < calls[0].from),
    );
    if (undo) return { kind: 'everyPath', line: outline.lineOf(undo.table) };
    if (marks.length === 0 && !/cache|memo/i.test(keyOf(outline.tokens)))
      return { kind: 'memo', line: outline.lineOf(calls[0]) };
  }
  return undefined;
};

const rebuiltTable: Classic = (clues) => {
  const statement = bottleneck(clues);
  const isRebuilt =
    statement && BUILDS_TABLE.test(spelled(statement)) && enclosing(statement, 'loop');
  // Where a queue explodes, the tables that are made for its states are only a consequence.
  const explodes = clues.growing.some(({ length }) => length > LONG_QUEUE);
  return isRebuilt && clues.failure.run.ending === 'timed-out' && !explodes
    ? { kind: 'rebuiltTable', line: clues.outline.lineOf(statement) }
    : undefined;
};

/** A table that is made at its full size before any loop, and never added to, cannot have grown. */
function isFixedTable(name: string, outline: Outline): boolean {
  const uses = outline.all(name);
  const isMadeHere = ({ statement, next }: Token): boolean =>
    next?.text === '=' && BUILDS_TABLE.test(spelled(statement)) && !enclosing(statement, 'loop');
  const isAddedTo = ({ next }: Token): boolean =>
    next?.text === '+=' ||
    (next?.text === '.' && /^(add|app|ext|push|ins)/.test(next.next?.text ?? ''));
  return uses.some(isMadeHere) && !uses.some(isAddedTo);
}

/** Memory ran out while a table was being made, or one table alone takes much of the limit. */
function largeTable({ probe, outline, failure }: Clues, megabytes: number): Flaw | undefined {
  if (failure.run.ending !== 'too-large') return undefined;
  const table = probe.last.containers.find(
    ({ name, cells, length }) =>
      (cells ?? length) > (megabytes / 2) * CELLS_IN_A_MEGABYTE &&
      (length === earlierLength(probe, name) || isFixedTable(name, outline)),
  );
  const maker = table
    ? outline
        .all(table.name)
        .find(
          ({ statement }) =>
            /\[|\(/.test(spelled(statement)) &&
            !statement.tokens.some(({ text }) => text === 'static'),
        )?.statement
    : outline
        .statementsOn(probe.last.line)
        .find(
          (statement) => BUILDS_TABLE.test(spelled(statement)) && !enclosing(statement, 'loop'),
        );
  const figure = table && `${table.cells ?? table.length}`;
  return maker && { kind: 'largeTable', line: outline.lineOf(maker), figure };
}

export async function examineSlowRun(
  failure: Trial,
  tester: Tester,
  outline: Outline,
): Promise<Pick<Explanation, 'symptom' | 'flaw'>> {
  await tester.beforeRun?.();
  const probe = await probeRun(tester.runner, `${failure.input}\n`, tester.limits);
  if (probe === undefined) return {};
  const growing = probe.last.containers
    .filter(
      ({ name, length }) =>
        length >= Math.max(LEAST_LENGTH, LEAST_GROWTH * (earlierLength(probe, name) ?? 0)),
    )
    // With only one look at a container, an array or a table of fixed size cannot be said to grow.
    .filter(
      ({ name, type }) =>
        earlierLength(probe, name) !== undefined ||
        !(/\[|^array$/.test(type) || isFixedTable(name, outline)),
    )
    .sort((a, b) => b.length - a.length);
  const clues = { probe, outline, failure, growing };
  const classics = [unmarked, outOfRange, slowList, repeatedStates, recursion, rebuiltTable];
  const flaw =
    classics.map((classic) => classic(clues)).find(Boolean) ??
    largeTable(clues, tester.limits.megabytes);

  const line = outline.line(probe.hotLines.at(0)?.line ?? probe.last.line);
  // A probe watches only the start of a run. If that went into reading, it has not seen the slow part.
  if (line.text === '' || (READS.test(line.text) && !flaw)) return { flaw };
  const longest = growing.at(0);
  const growth = longest && {
    name: longest.name,
    from: earlierLength(probe, longest.name),
    to: longest.length,
  };
  const symptom: Symptom = { kind: 'busy', line, growth };
  return { symptom, flaw };
}
