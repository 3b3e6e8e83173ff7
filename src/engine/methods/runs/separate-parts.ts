/**
 * A tuple whose parts have nothing to do with each other, as in (x+1,y), (2x,y), (x,y-1).
 *
 * Each move changes one part and reads no other, so a best path is the best paths of the parts,
 * shuffled together. The first of them in the order of the moves always takes the earliest move
 * that any part has next.
 */
import { choiceOf, isSlot } from '../../../rules/index.js';
import type { Method } from '../../method.js';
import { Path, type Run } from '../../search/path.js';
import { rulesOfPart } from './counters.js';
import { byArithmetic } from './method.js';
import { recognise } from './recognise.js';

export const BY_SEPARATE_PARTS: Method = {
  name: 'runs',
  solve(task, budget) {
    const { rules, start, goal } = task;
    if (start.length === 1 || goal === undefined || rules.where) return undefined;
    const changed = rules.moves.map(({ result }) =>
      [...result.keys()].filter((part) => !isSlot(result[part], part)),
    );
    if (changed.some((parts) => parts.length > 1)) return undefined;

    const queues: Run[][] = [];
    let cost = 0n;
    for (const part of start.keys()) {
      const numbers = [...changed.keys()].filter((move) => changed[move][0] === part);
      const own = rulesOfPart({ ...rules, moves: numbers.map((move) => rules.moves[move]) }, part);
      const form = own && recognise(own, budget);
      const alone = own && {
        rules: own,
        start: [start[part]],
        goal: [goal[part]],
        ranges: [task.ranges[part]],
        open: task.open,
      };
      const solution = alone && form && byArithmetic(alone, form, budget, false);
      if (solution?.kind !== 'found') return solution;
      queues.push(
        [...solution.path.renamed(({ move }) => choiceOf(numbers[move])).runs()].reverse(),
      );
      cost += solution.cost;
    }

    const path = new Path();
    const nextIn = (queue: Run[]): number => queue.at(-1)?.choice.move ?? Infinity;
    for (;;) {
      const run = queues.reduce((a, b) => (nextIn(b) < nextIn(a) ? b : a)).pop();
      if (run === undefined) return { kind: 'found', path, cost };
      path.add(run.choice, run.times);
    }
  },
};
