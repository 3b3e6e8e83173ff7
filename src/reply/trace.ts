import { rulesOf } from '../rules/rules.js';
import { replay } from '../rules/task.js';
import type { Task } from '../rules/task.js';
import { Budget, untilLimit } from '../search/budget.js';
import type { Found } from '../search/problem.js';
import type { Block, Context } from './reply.js';

const LONGEST_TAG = 12;
/** Wider values would wrap on a phone, where padding only gets in the way. */
const WIDEST_ALIGNED = 20;
/** The heap that a row takes beyond its characters, on its way into a file. */
const ROW_OVERHEAD = 160;
/** Listing has a clock of its own, since the search may have used up the command's time. */
const LISTING_MS = 3000;
/** These rows are listed whatever the limits. */
const SURE_ROWS = 500;

/** A short ASCII name for each move: its name, else its formula, else its number. */
export function tagsOf(task: Task): string[] {
  const { moves } = rulesOf(task.moves);
  return moves.map((move, index) => {
    const tag = move.name ?? move.shorthand;
    const clash = moves.some(
      (other) => other.label !== move.label && (other.name ?? other.shorthand) === tag,
    );
    return clash || tag.length > LONGEST_TAG || /[^ -~]/.test(tag) ? `#${index + 1}` : tag;
  });
}

export interface Trace {
  readonly block: Block;
  /** Absent if the path is too long to list. */
  readonly path?: readonly string[];
}

/** One row for each value: step, move, value. A vast path is listed as far as a file can hold. */
export function traceOf(task: Task, { moves }: Found, { budget, fileBytes }: Context): Trace {
  const tags = tagsOf(task);
  const stepWidth = `${moves.length}`.length;
  const tagWidth = Math.max(0, ...Array.from(new Set(moves), (move) => tags[move].length));
  let valueWidth = `${task.goal}`.length;
  const path: string[] = [];

  const clock = new Budget({ ...budget.limits, timeMs: LISTING_MS });
  const list = (): void => {
    for (const value of replay(task, moves)) {
      const text = `${value}`;
      const width = Math.max(valueWidth, text.length);
      if (path.length >= SURE_ROWS) {
        clock.tick();
        const rows = path.length + 3;
        const bytes = rows * (stepWidth + tagWidth + width + 5);
        if (bytes > fileBytes) return;
        budget.require(bytes + rows * ROW_OVERHEAD);
      }
      valueWidth = width;
      path.push(text);
    }
  };
  untilLimit(list, () => undefined);
  if (path.length === moves.length) path.push(`${task.goal}`);

  const row = (value: string, step: number): string =>
    [
      `${step}`.padStart(stepWidth),
      (step === 0 ? '' : tags[moves[step - 1]]).padEnd(tagWidth),
      value.padStart(valueWidth > WIDEST_ALIGNED ? 0 : valueWidth),
    ].join('  ');
  const lines = path.map(row);
  const block: Block = { lines, file: 'trace.txt', style: 'trace' };
  if (path.length > moves.length) return { block, path };
  lines.push(row(`${task.goal}`, moves.length));
  return { block: { ...block, missing: moves.length - path.length } };
}
