import { unlessLimit, UNMETERED, untilLimit } from '../base/index.js';
import { afterRun, endOf, type Lap, type Path, type Run } from '../engine/index.js';
import type { Task } from '../rules/index.js';
import { Labels } from './labels.js';
import { PHONE_COLUMNS } from './text.js';
import type { Block, Context } from './reply.js';
import { stateText } from './shapes.js';

/**
 * A move that is repeated this often is shown as one row with a count. No path of /calc repeats a
 * move so often, so those are always shown in full.
 */
const SHORTEST_FOLDED = 20n;
/** Wider values would wrap on a phone, where padding only gets in the way. */
const WIDEST_ALIGNED = 20;

/** The memory that a row takes on its way into a file, apart from its characters. */
const ROW_OVERHEAD = 250;
/** This many rows are listed even if the budget has run out, so that a reply always has a trace. */
const SURE_ROWS = 500;

/**
 * Keeps each long run (one move, repeated) and each lap (several moves, repeated) as one item, and
 * splits short runs into single moves.
 */
export function* folded(parts: Iterable<Run | Lap>): Generator<Run | Lap> {
  for (const part of parts) {
    if ('lap' in part || part.times >= SHORTEST_FOLDED) yield part;
    else for (let left = part.times; left > 0n; left--) yield { choice: part.choice, times: 1n };
  }
}

export function withTimes(name: string, times: bigint): string {
  return times === 1n ? name : `${name} (${times} times)`;
}

/**
 * A lap is a group of moves that is repeated. Its first round is shown move by move, and all later
 * rounds as one row.
 */
function* withFirstLaps(path: Path): Generator<Run | Lap> {
  for (const part of folded(path.parts())) {
    if ('lap' in part) yield* folded(part.lap.parts());
    yield 'lap' in part ? { ...part, times: part.times - 1n } : part;
  }
}

type Row = readonly [step: string, tag: string, value: string, times?: bigint];

function inColumns(rows: readonly Row[]): string[] {
  const [steps, tags, values] = ([0, 1, 2] as const)
    .map((column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0))
    .map((width) => (width > WIDEST_ALIGNED ? 0 : width));
  return rows.map(
    ([step, tag, value]) =>
      `${step.padStart(steps)}  ${tag.padEnd(tags)}  ${value.padStart(values)}`,
  );
}

/**
 * Lines the rows up in columns. If a run's count makes them too wide for a phone, each count gets a
 * line of its own.
 */
function aligned(rows: readonly Row[]): string[] {
  const wide = inColumns(
    rows.map(([step, tag, value, times = 1n]) => [step, withTimes(tag, times), value]),
  );
  if (wide.every(({ length }) => length <= PHONE_COLUMNS)) return wide;
  return inColumns(rows).flatMap((line, at) => {
    const [, tag, , times = 1n] = rows[at];
    return times === 1n ? line : [`: ${withTimes(tag, times)}`, line];
  });
}

/**
 * The trace of a path: a row for each step, with its number, its move and the value reached. A path
 * too long for a file is listed as far as the file holds.
 */
export function traceOf(
  task: Task,
  path: Path,
  { budget, fileBytes }: Pick<Context, 'budget' | 'fileBytes'>,
): Block {
  const labels = new Labels(task.rules);
  const rows: Row[] = [['0', '', stateText(task, task.start)]];
  let state = task.start;
  let step = 0n;
  let width = 0;
  budget.beginReply(path.bytes);
  const list = (): void => {
    for (const run of withFirstLaps(path)) {
      const sure = rows.length < SURE_ROWS && run.times < SURE_ROWS && 'choice' in run;
      state = afterRun(task, state, run, sure ? UNMETERED : budget);
      const steps = 'lap' in run ? run.times * run.lap.length : run.times;
      const tag = 'lap' in run ? `last ${run.lap.length} again` : labels.tag(run.choice);
      const row = [`${step + steps}`, tag, stateText(task, state), run.times] as const;
      width = Math.max(width, row.join('  ').length + (run.times > 1n ? 24 : 5));
      if (!sure && (rows.length + 3) * width > fileBytes) return;
      if (!sure) budget.spend(ROW_OVERHEAD + 3 * width);
      if (!sure) budget.tick(32);
      rows.push(row);
      step += steps;
    }
  };
  unlessLimit(list);
  if (step === path.length) return { lines: aligned(rows), file: 'trace.txt', layout: 'trace' };

  const [part] = path.parts(1);
  const [last] = ('lap' in part ? part.lap.uses() : [part]).slice(-1);
  const end = untilLimit(
    () => stateText(task, endOf(task, path, budget)),
    () => '?',
  );
  rows.push([`${path.length}`, labels.tag(last.choice), end]);
  return {
    lines: aligned(rows),
    file: 'trace.txt',
    layout: 'trace',
    missing: Number(path.length - step - 1n),
  };
}
