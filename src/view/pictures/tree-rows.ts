/** Chooses the states that the picture of a search tree shows, and the row of each. */
import { compare, type Budget } from '../../base/index.js';
import type { Path, Survey } from '../../engine/index.js';
import { follow, sameState, successors, type State, type Task } from '../../rules/index.js';
import { Labels } from '../labels.js';
import { tightStateText } from '../shapes.js';
import { clip } from '../text.js';

const MOST_ROWS = 13;
/** Enough steps of the winning path to fill every row, even if the moves are free. */
const MOST_STEPS = 200;
export const LONGEST_LABEL = 36;

export interface TreeNode {
  readonly state: State;
  readonly label: string;
  /** The least cost of reaching the state. Without costs, that is the number of moves. */
  readonly cost: bigint;
  readonly parent?: TreeNode;
  /** For a state of the winning path: its place on that path, and the move that leads to it. */
  readonly winning?: { readonly step: number; readonly move: string };
}

function labelOf(task: Task, state: State): string {
  return clip(tightStateText(task, state), LONGEST_LABEL);
}

/** The first states of the winning path, the start included. Empty if there is no path. */
function winnersOf(task: Task, path: Path | undefined, budget: Budget): TreeNode[] {
  if (path === undefined) return [];
  const labels = new Labels(task.rules);
  const label = labelOf(task, task.start);
  const winners: TreeNode[] = [
    { state: task.start, label, cost: 0n, winning: { step: 0, move: '' } },
  ];
  for (const choice of path.steps()) {
    const parent = winners[winners.length - 1];
    const next = follow(task, parent.state, choice, budget);
    if (next === undefined || winners.length > MOST_STEPS) break;
    winners.push({
      state: next.state,
      label: labelOf(task, next.state),
      cost: parent.cost + next.cost,
      parent,
      winning: { step: winners.length, move: choice.values.length > 0 ? '' : labels.tag(choice) },
    });
  }
  return winners;
}

/**
 * All states of a row have the same least cost, so a move that is free stays within its row. A row
 * has its states of the winning path, and as many others as `fits` allows. Only if the winning
 * states alone are too many does a cost get a second row.
 */
export function treeRows(
  { task, find }: Survey,
  path: Path | undefined,
  fits: (row: readonly TreeNode[]) => boolean,
  budget: Budget,
): TreeNode[][] {
  const winners = winnersOf(task, path, budget);
  const root = winners.at(0) ?? { state: task.start, label: labelOf(task, task.start), cost: 0n };
  const taken = new Set([root, ...winners].map(({ state }) => state.join()));
  const lastCost = winners.at(-1)?.cost ?? Infinity;

  /** The states that the search first reached from this one, in the order of the moves. */
  const childrenOf = (parent: TreeNode): TreeNode[] => {
    const winner = parent.winning && winners.at(parent.winning.step + 1);
    const children = new Set<TreeNode>();
    for (const { state, cost } of successors(task, parent.state, budget)) {
      if (winner && sameState(state, winner.state)) children.add(winner);
      const found = find(state);
      const isChild =
        found?.distance === parent.cost + cost && sameState(found.parent, parent.state);
      if (!isChild || found.distance > lastCost || taken.has(state.join())) continue;
      taken.add(state.join());
      children.add({ state, label: labelOf(task, state), cost: found.distance, parent });
    }
    if (winner) children.add(winner);
    return [...children];
  };

  const rows: TreeNode[][] = [];
  let waiting = [root];
  while (waiting.length > 0 && rows.length < MOST_ROWS) {
    const [cost] = waiting.map((node) => node.cost).sort(compare);
    const queue = waiting.filter((node) => node.cost === cost);
    waiting = waiting.filter((node) => node.cost !== cost);
    const winnersToCome = winners.filter((node) => node.cost === cost);
    let row: TreeNode[] = [];
    for (let at = 0; at < queue.length; at++) {
      budget.tick(16);
      const node = queue[at];
      if (node.winning) {
        winnersToCome.shift();
        if (row.length > 0 && !fits([...row, node])) {
          rows.push(row);
          row = [];
        }
      } else if (!fits([...row, node, ...winnersToCome])) continue;
      row.push(node);
      for (const child of childrenOf(node)) {
        if (child.cost > cost) waiting.push(child);
        // A free move of the winning path is drawn between neighbours, where it is easy to follow.
        else if (child.winning) queue.splice(at + 1, 0, child);
        else queue.push(child);
      }
    }
    if (row.length > 0) rows.push(row);
  }
  return rows.slice(0, MOST_ROWS);
}
