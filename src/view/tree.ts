/** The search tree of a forward search, in ASCII. */
import type { Budget } from '../base/index.js';
import { stepFrom, type Path, type Survey } from '../engine/index.js';
import {
  commonCost,
  sameChoice,
  sameState,
  successors,
  type Choice,
  type State,
  type Successor,
} from '../rules/index.js';
import type { Labels } from './labels.js';
import { stateText } from './shapes.js';
import { clip } from './text.js';

const MOST_LINES = 36;
/** Each level is indented by two columns, and a phone shows about 32. */
const DEEPEST = 7;
const MOST_PATH_STEPS = 500;
const MOST_BRANCHES = 10;
const BRANCHES_BESIDE_PATH = 4;
const MARK = ' <==';

export interface Tree {
  readonly lines: readonly string[];
  /** `whole`, or how it was pruned: to the winning path, or to the top levels. */
  readonly shape: 'whole' | 'path' | 'top';
}

interface Branch {
  readonly text: string;
  /** The state that the move leads to, if this move is how the search first reached it. */
  readonly child?: State;
}

export class TreeDrawer {
  /** The start of the winning path: each state, with the move that leads to it. */
  private readonly winning: { state: State; choice?: Choice }[] = [];
  private readonly stepOf: ReadonlyMap<string, number>;

  constructor(
    private readonly survey: Survey,
    private readonly path: Path | undefined,
    private readonly budget: Budget,
    private readonly labels: Labels,
  ) {
    const { task } = survey;
    let state = task.start;
    if (path) this.winning.push({ state });
    for (const choice of path?.steps() ?? []) {
      if (
        this.winning.push({ state: (state = stepFrom(task, state, choice, budget)), choice }) >
        MOST_PATH_STEPS
      )
        break;
    }
    this.stepOf = new Map(this.winning.map((one, step) => [one.state.join(), step]));
  }

  draw(): Tree {
    const whole = this.nested(DEEPEST);
    if (whole.length <= MOST_LINES && !whole.some((line) => line.endsWith('...')))
      return { lines: whole, shape: 'whole' };
    if (this.path) return { lines: this.alongPath(this.path), shape: 'path' };
    let depth = DEEPEST;
    while (depth > 1 && this.nested(depth).length > MOST_LINES) depth--;
    return { lines: this.nested(depth), shape: 'top' };
  }

  /**
   * The branches below a state, one for each move. The goal has none, and no branch leads beyond
   * the level of the goal.
   */
  private branches(from: State, most = MOST_BRANCHES): Branch[] {
    const { survey, budget } = this;
    const { task, farthest } = survey;
    const distance = survey.find(from)?.distance ?? 0n;
    const branches = [] as Branch[];
    const children = new Set<string>();
    const step = this.stepOf.get(from.join());
    if (step !== undefined && BigInt(step) === this.path?.length) return [];
    const last = farthest ?? Infinity;
    if (distance + (commonCost(task.rules) ?? 0n) > last) return [];
    // A move with `for` stands for many moves. Those that are not allowed or change nothing are
    // left out, or they would hide the rest.
    const inReach = ({ cost, choice, barred, state }: Successor): boolean =>
      distance + cost <= last &&
      (choice.values.length === 0 || (!barred && !sameState(state, from)));
    // Off the winning path, one move more than is shown is enough to know that some are left out.
    const next = successors(task, from, budget, inReach, step === undefined ? most + 1 : Infinity);
    next.forEach(({ state: to, cost, choice, barred }) => {
      const text = `${clip(this.labels.brief(choice), 20)} ${stateText(task, to)}`.trim();
      const found = barred ? undefined : survey.find(to);
      // A state of the winning path is drawn below its parent on that path, even if the search
      // first reached it by another way of the same length.
      const owner = this.winning[this.stepOf.get(to.join()) ?? -1] as
        (typeof this.winning)[number] | undefined;
      const shortest =
        found?.distance === distance + cost && !sameState(to, from) && !sameState(to, task.start);
      const wins =
        step !== undefined &&
        owner === this.winning[step + 1] &&
        owner?.choice !== undefined &&
        sameChoice(owner.choice, choice);
      const first =
        wins || (!owner && shortest && sameState(found.parent, from) && !children.has(to.join()));
      if (first) children.add(to.join());
      if (branches.length < most || wins) {
        branches.push(
          first
            ? { text: wins ? text + MARK : text, child: to }
            : { text: `${text} (${found ? (shortest ? 'tie' : 'seen') : 'out'})` },
        );
      } else if (branches.at(-1)?.text !== '...') {
        branches.push({ text: '...' });
      }
    });
    return branches;
  }

  private root(): string {
    return stateText(this.survey.task, this.survey.task.start) + (this.path ? MARK : '');
  }

  private pruned({ text, child }: Branch): string {
    return child !== undefined && this.branches(child, 0).length > 0 ? `${text} ...` : text;
  }

  /** The whole tree down to a depth. It stops as soon as it has more lines than would be shown. */
  private nested(deepest: number): string[] {
    const lines = [this.root()];
    const visit = (from: State, indent: string, depth: number): void => {
      this.branches(from).forEach((branch, index, all) => {
        if (lines.length > MOST_LINES) return;
        lines.push(`${indent}+- ${depth === deepest ? this.pruned(branch) : branch.text}`);
        if (branch.child !== undefined && depth < deepest)
          visit(branch.child, indent + (index < all.length - 1 ? '| ' : '  '), depth + 1);
      });
    };
    visit(this.survey.task.start, '', 1);
    return lines;
  }

  /**
   * The tree along the winning path only, with the winning branch of each state last. When the
   * indent gets too deep for a phone, the tree starts again at the left.
   */
  private alongPath(path: Path): string[] {
    const lines = [this.root()];
    this.winning.slice(0, -1).forEach(({ state }, step) => {
      if (step > 0 && step % DEEPEST === 0)
        lines.push('', stateText(this.survey.task, state) + MARK);
      const branches = this.branches(state, BRANCHES_BESIDE_PATH);
      const wins = ({ text }: Branch): boolean => text.endsWith(MARK);
      const others = branches
        .filter((branch) => !wins(branch))
        .map((branch) => this.pruned(branch));
      const texts = [...new Set(others), ...branches.filter(wins).map(({ text }) => text)];
      lines.push(...texts.map((text) => `${'  '.repeat(step % DEEPEST)}+- ${text}`));
    });
    const rest = path.length - BigInt(this.winning.length - 1);
    return rest > 0n ? [...lines, `... +${rest}`] : lines;
  }
}
