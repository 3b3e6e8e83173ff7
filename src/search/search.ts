import { breadthFirst } from './breadth-first.js';
import type { Budget } from './budget.js';
import { dijkstra } from './dijkstra.js';
import type { Problem, SearchOptions, SearchResult } from './problem.js';

/**
 * Finds the best path from the start to the goal without leaving the range, proves that there
 * is none, or reports the limit that it reached. Every method gives the same path.
 */
export function search(problem: Problem, budget: Budget, options: SearchOptions): SearchResult {
  const sameCosts = problem.costs.every((cost) => cost === problem.costs[0]);
  const method = sameCosts && options.force !== 'dijkstra' ? breadthFirst : dijkstra;
  budget.beginSearch();
  const result = method(problem, budget, options);
  budget.states += result.states;
  return result;
}
