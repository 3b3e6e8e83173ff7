/** The search tree of a forward search, in ASCII. */
import { apply } from '../rules/evaluate.js';
import { rulesOf } from '../rules/rules.js';
import type { Task } from '../rules/task.js';
import { untilLimit } from '../search/budget.js';
import type { Survey } from '../search/survey.js';
import { tagsOf } from './trace.js';

const MOST_LINES = 36;
/** Each level is indented by two columns, and a phone shows about 32. */
const DEEPEST = 7;
const MOST_PATH_STEPS = 500;
const MARK = ' <==';

export interface Tree {
  readonly lines: readonly string[];
  /** `whole`, or how it was pruned: to the winning path, or to the top levels. */
  readonly shape: 'whole' | 'path' | 'top';
}

interface Branch {
  readonly text: string;
  readonly move: number;
  /** Set if the search goes on from here. */
  readonly child?: bigint;
}

export class TreeDrawer {
  private readonly tags: readonly string[];
  private readonly stepOf: ReadonlyMap<bigint, number>;

  /** `path` and `moves` are the winning path, and empty if there is none. */
  constructor(
    private readonly task: Task,
    private readonly survey: Survey,
    private readonly path: readonly bigint[],
    private readonly moves: Uint8Array,
  ) {
    this.tags = tagsOf(task);
    this.stepOf = new Map(path.map((value, step) => [value, step]));
  }

  draw(): Tree {
    const whole = this.nested(DEEPEST);
    if (whole.length <= MOST_LINES && !whole.some((line) => line.endsWith('...'))) {
      return { lines: whole, shape: 'whole' };
    }
    if (this.path.length > 0) return { lines: this.alongPath(), shape: 'path' };
    let depth = DEEPEST;
    while (depth > 1 && this.nested(depth).length > MOST_LINES) depth--;
    return { lines: this.nested(depth), shape: 'top' };
  }

  /** Where each move leads from a value. The search stops at the goal and at its level. */
  private branches(from: bigint): Branch[] {
    const { task, survey, stepOf } = this;
    if (from === task.goal) return [];
    return rulesOf(task.moves).moves.flatMap((rule, move) => {
      if (!survey.tries(from, move)) return [];
      const to = untilLimit(
        () => apply(rule, from),
        () => undefined,
      );
      if (to === undefined) return [];
      const text = `${this.tags[move]} ${to}`;
      if (to < task.low || to > task.high) return [{ text: `${text} (out)`, move }];
      // The winning path owns its values, whichever equal way the survey happened to keep.
      const step = stepOf.get(to);
      const first =
        step === undefined
          ? survey.discovers(from, move, to)
          : this.path[step - 1] === from && this.moves[step - 1] === move;
      if (!first) return [{ text: `${text} (seen)`, move }];
      return [{ text: step === undefined ? text : text + MARK, move, child: to }];
    });
  }

  private root(): string {
    return `${this.task.start}${this.path.length > 0 ? MARK : ''}`;
  }

  private pruned({ text, child }: Branch): string {
    return child !== undefined && this.branches(child).length > 0 ? `${text} ...` : text;
  }

  /** Stops as soon as it is longer than would be shown. */
  private nested(deepest: number): string[] {
    const lines = [this.root()];
    const visit = (from: bigint, indent: string, depth: number): void => {
      this.branches(from).forEach((branch, index, all) => {
        if (lines.length > MOST_LINES) return;
        lines.push(`${indent}+- ${depth === deepest ? this.pruned(branch) : branch.text}`);
        if (branch.child === undefined || depth === deepest) return;
        visit(branch.child, indent + (index < all.length - 1 ? '| ' : '  '), depth + 1);
      });
    };
    visit(this.task.start, '', 1);
    return lines;
  }

  /** The winning path down the left edge, each value followed by its other branches. */
  private alongPath(): string[] {
    const lines = [this.root()];
    this.moves.subarray(0, MOST_PATH_STEPS).forEach((move, step) => {
      const others = this.branches(this.path[step]).filter((branch) => branch.move !== move);
      lines.push(...others.map((branch) => `+- ${this.pruned(branch)}`));
      lines.push(`${this.tags[move]} ${this.path[step + 1]}${MARK}`);
    });
    const rest = this.moves.length - MOST_PATH_STEPS;
    return rest > 0 ? [...lines, `... +${rest}`, `${this.task.goal}${MARK}`] : lines;
  }
}
