import { unlessLimit, UNMETERED, untilLimit } from '../base/index.js';
import { afterRun, endOf, type Lap, type Path, type Run } from '../engine/index.js';
import type { Task } from '../rules/index.js';
import { Labels } from './labels.js';
import { PHONE_COLUMNS } from './text.js';
import type { Block, Context } from './reply.js';
import { stateText } from './shapes.js';

/** A run this long takes one line. No path of /calc has one, so those are always shown whole. */
const SHORTEST_FOLDED = 20n;
/** Wider values would wrap on a phone, where padding only gets in the way. */
const WIDEST_ALIGNED = 20;

/** The heap that a row takes beyond its characters, on its way into a file. */
const ROW_OVERHEAD = 250;
/** These rows are listed whatever the limits. */
const SURE_ROWS = 500;

/** The runs and laps that are shown: long runs whole, and the others move by move. */
export function* folded(parts: Iterable<Run | Lap>): Generator<Run | Lap> {
  for (const part of parts) {
    if ('lap' in part || part.times >= SHORTEST_FOLDED) yield part;
    else for (let left = part.times; left > 0n; left--) yield { choice: part.choice, times: 1n };
  }
}

export function withTimes(name: string, times: bigint): string {
  return times === 1n ? name : `${name} (${times} times)`;
}

/** A lap is shown once move by move, and the other times in one row. */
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

/** Where the counts of runs would make the rows too wide for a phone, each gets a line of its own. */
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

/** One row for each value: step, move, value. A vast path is listed as far as a file can hold. */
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
