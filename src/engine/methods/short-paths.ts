/**
 * Short paths first: a few levels of the search with no ceiling at all.
 *
 * From 10 to 31620 by x^3, sqrt(x) and x-1, a window up to 10^6 holds a path of 1160 moves. But
 * there is one of 5, through 10^9. A short path has few states before it, however large they are,
 * so a little work finds it. With no ceiling nothing is cut off, so what it finds is exact.
 */
import { withRange } from '../../rules/index.js';
import { CUT_BELOW } from '../compile/index.js';
import { withoutWindow } from '../domain.js';
import type { Method, Solution } from '../method.js';
import { withSpace } from '../space.js';
import { searchWindow } from '../window.js';
import { breadthFirst, BY_BFS, cheapestFirst, searchFor } from './search.js';

/**
 * If a move gives a value too large for the language, the search is tried again on the values up to
 * this.
 */
const HIGHEST_WINDOW = 10n ** 300n;

export const BY_SHORT_PATHS: Method = {
  name: 'bfs',
  takesFamilies: true,
  solve(task, budget, withWays) {
    if (!task.open) return undefined;
    const method = searchFor(task);
    const search = method === BY_BFS ? breadthFirst : cheapestFirst;
    const [low, high] = task.ranges[0];
    const boundless = withoutWindow(task);
    const solution = withSpace(boundless, budget, (space): Solution => {
      const outcome = search(boundless, space, budget, withWays);
      const { forward, backward } = space.cuts();
      return {
        ...outcome,
        cutByFloor:
          outcome.kind === 'unreachable' && low === 0n && ((forward | backward) & CUT_BELOW) !== 0,
      };
    });
    if (solution.kind !== 'limit' || solution.reason !== 'overflow' || high > HIGHEST_WINDOW) {
      return { ...solution, method: method.name };
    }
    const wide = withRange(task, [low < 0n ? -HIGHEST_WINDOW : low, HIGHEST_WINDOW]);
    return { ...searchWindow(search, wide, budget, withWays), method: method.name };
  },
};
