import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import {
  AdjacencyList,
  cellsAround,
  cellsWith,
  EIGHT_WAYS,
  FOUR_WAYS,
  gridGraph,
  gridGraphWithExtra,
  KNIGHT_JUMPS,
  SIX_WAYS,
  stepsAlong,
  Wave,
  withFreeMoves,
  tollGraph,
  type Grid,
  type StateGraph,
} from '../../src/engine/wave/index.js';
import { ample } from '../support/budgets.js';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Lowers distances until none changes. `cost` is Infinity where there is no move. */
function naiveDistances(size: number, starts: number[], cost: (a: number, b: number) => number) {
  const best = upTo(size).map((state) => (starts.includes(state) ? 0 : Infinity));
  for (let changed = true; changed;) {
    changed = false;
    for (let a = 0; a < size; a++) {
      for (let b = 0; b < size && best[a] < Infinity; b++) {
        if (best[a] + cost(a, b) >= best[b]) continue;
        best[b] = best[a] + cost(a, b);
        changed = true;
      }
    }
  }
  return best.map((distance) => (distance === Infinity ? -1 : distance));
}

/** How far apart two cells are in floors, rows and columns. */
function gaps({ rows, columns }: Grid, a: number, b: number) {
  const place = (cell: number) => [
    Math.floor(cell / (rows * columns)),
    Math.floor(cell / columns) % rows,
    cell % columns,
  ];
  return place(a).map((part, axis) => Math.abs(part - place(b)[axis]));
}

const KINDS = [
  { name: 'four ways', steps: FOUR_WAYS, floors: 1, moves: ['0,0,1', '0,1,0'] },
  { name: 'eight ways', steps: EIGHT_WAYS, floors: 1, moves: ['0,0,1', '0,1,0', '0,1,1'] },
  { name: 'a knight', steps: KNIGHT_JUMPS, floors: 1, moves: ['0,1,2', '0,2,1'] },
  { name: 'six ways', steps: SIX_WAYS, floors: 3, moves: ['0,0,1', '0,1,0', '1,0,0'] },
];

/** 0 is open, 1 a wall and 2 a start. */
const grids = (mostFloors = 1, side = 4) =>
  fc
    .tuple(...[mostFloors, side, side].map((max) => fc.integer({ min: 1, max })))
    .chain(([floors, rows, columns]) => {
      const length = floors * rows * columns;
      return fc
        .array(fc.constantFrom(0, 0, 0, 0, 1, 1, 2), { minLength: length, maxLength: length })
        .map((cells): Grid => ({ rows, columns, cells: Int8Array.from(cells) }));
    });
const touch = (grid: Grid, a: number, b: number) => KINDS[0].moves.includes(`${gaps(grid, a, b)}`);

describe('a wave on a grid', () => {
  test.each(KINDS)('finds all distances from several starts: $name', ({ steps, floors, moves }) => {
    fc.assert(
      fc.property(grids(floors), (grid) => {
        const size = grid.cells.length;
        const near = (a: number, b: number) => moves.includes(`${gaps(grid, a, b)}`);
        const starts = cellsWith(grid, 2);
        const graph = gridGraph(grid, steps, (to) => grid.cells[to] !== 1);
        // The first search must leave nothing behind.
        const wave = new Wave(graph, ample()).spread([0]).spread(starts);
        const expected = naiveDistances(size, starts, (a, b) =>
          near(a, b) && grid.cells[b] !== 1 ? 1 : Infinity,
        );
        expect([...wave.distance]).toEqual(expected);
        expect(wave.farthest).toBe(Math.max(0, ...expected));
        expect(new Set(cellsAround(grid, size >> 1, steps))).toEqual(
          new Set(upTo(size).filter((cell) => near(size >> 1, cell))),
        );
      }),
      { numRuns: 40 },
    );
  });

  test('gives the shortest path that is first in the order of the moves', () => {
    fc.assert(
      fc.property(grids(), (grid) => {
        const goal = grid.cells.length - 1;
        const paths: string[] = [];
        const walk = (cell: number, seen: number[], moves: string) => {
          if (cell === goal) paths.push(moves);
          for (const next of upTo(goal + 1)) {
            if (!touch(grid, cell, next) || grid.cells[next] === 1 || seen.includes(next)) continue;
            const letters = Math.abs(next - cell) === grid.columns ? 'UD' : 'LR';
            walk(next, [...seen, next], moves + letters[Number(next > cell)]);
          }
        };
        walk(0, [0], '');
        paths.sort((a, b) => a.length - b.length || a.localeCompare(b));

        const graph = gridGraph(grid, FOUR_WAYS, (to) => grid.cells[to] !== 1);
        const wave = new Wave(graph, ample());
        const found = wave.find([0], (cell) => cell === goal);
        const names = stepsAlong(grid, wave.pathTo(goal), FOUR_WAYS).map((step) => step.name);
        expect(found === undefined ? undefined : names.join('')).toBe(paths[0]);
      }),
      { numRuns: 40 },
    );
  });

  test('counts only the paid moves', () => {
    fc.assert(
      fc.property(grids(1, 5), (grid) => {
        const onto = (wall: boolean) =>
          gridGraph(grid, FOUR_WAYS, (to) => (grid.cells[to] === 1) === wall);
        const wave = new Wave(withFreeMoves(onto(true), onto(false)), ample()).spread([0]);
        const cost = (a: number, b: number) => (touch(grid, a, b) ? grid.cells[b] % 2 : Infinity);
        expect([...wave.distance]).toEqual(naiveDistances(grid.cells.length, [0], cost));
      }),
    );
  });

  test('keeps states apart that differ only in their extra number', () => {
    fc.assert(
      fc.property(grids(), (grid) => {
        const graph = gridGraphWithExtra(grid, FOUR_WAYS, 3, (to, n) => n + (grid.cells[to] % 2));
        const cost = (a: number, b: number) =>
          graph.extraOf(b) === graph.extraOf(a) + (grid.cells[graph.cellOf(b)] % 2) &&
          touch(grid, graph.cellOf(a), graph.cellOf(b))
            ? 1
            : Infinity;
        const wave = new Wave(graph, ample()).spread([graph.stateOf(0, 0)]);
        expect([...wave.distance]).toEqual(naiveDistances(graph.size, [0], cost));
      }),
    );
  });
});

describe('a wave on a graph', () => {
  const edgeLists = fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { maxLength: 12 });

  test('follows one-way and two-way edges', () => {
    fc.assert(
      fc.property(edgeLists, fc.boolean(), (edges, oneWay) => {
        const graph = new AdjacencyList(9, edges.flat(), ample(), { oneWay });
        const joined = (a: number, b: number) =>
          edges.some(([u, v]) => (u === a && v === b) || (!oneWay && u === b && v === a));
        expect([...new Wave(graph, ample()).spread([0]).distance]).toEqual(
          naiveDistances(9, [0], (a, b) => (joined(a, b) ? 1 : Infinity)),
        );
      }),
    );
  });

  test('finds the components', () => {
    fc.assert(
      fc.property(edgeLists, (edges) => {
        let lowest = upTo(9);
        for (const [u, v] of edges) {
          const ends = [lowest[u], lowest[v]];
          lowest = lowest.map((own) => (ends.includes(own) ? Math.min(...ends) : own));
        }
        const roots = [...new Set(lowest)];
        const groups = roots.map((root) => upTo(9).filter((node) => lowest[node] === root));
        const found = new Wave(new AdjacencyList(9, edges.flat(), ample()), ample()).components();
        expect([...found.labels()]).toEqual(lowest.map((root) => roots.indexOf(root)));
        expect(found.sizes).toEqual(groups.map((group) => group.length));
        expect(upTo(found.count).map((index) => [...found.members(index)].sort())).toEqual(groups);
      }),
    );
  });

  test('discovers neighbours in the order of the edges, or in rising order', () => {
    const search = (sorted: boolean) =>
      new Wave(new AdjacencyList(5, [1, 4, 2, 1, 2, 3, 4, 3], ample(), { sorted }), ample());
    expect([...search(false).spread([1]).order]).toEqual([1, 4, 2, 3]);
    expect([...search(true).spread([1]).order]).toEqual([1, 2, 4, 3]);
    expect([...search(true).spread([1]).parents()]).toEqual([-1, -1, 1, 2, 1]);
  });
});

test('a wave stops at the limits of its budget', () => {
  const grid = { rows: 300, columns: 300, cells: new Int8Array(90_000) };
  const graph = gridGraph(grid, FOUR_WAYS, () => true);
  expect(() => new Wave(graph, ample({ memoryBytes: 1e6 }))).toThrow('memory');
  const budget = ample();
  const wave = new Wave(graph, budget);
  expect(() => budget.allow(50_000, () => wave.spread([0]))).toThrow('work');
  expect(wave.reached).toBeLessThan(90_000);
});

test('the fast loops fill the queue just as expanding state by state does', () => {
  const outcome = (graph: StateGraph, starts: number[]) => {
    const wave = new Wave(graph, ample()).spread(starts);
    return [wave.order, wave.distance, wave.parents()];
  };
  const expectSame = (graph: StateGraph, starts: number[]) => {
    expect(graph.expandMany).toBeDefined();
    const slow: StateGraph = { size: graph.size, expand: (...args) => graph.expand(...args) };
    expect(outcome(graph, starts)).toEqual(outcome(slow, starts));
  };
  const tolls = fc.record({
    value: fc.constantFrom(0, 1),
    on: fc.constantFrom('value', 'others'),
    most: fc.constantFrom(0, 1, 3),
  });
  fc.assert(
    fc.property(grids(1, 7), tolls, (grid, toll) => {
      const graph = tollGraph(grid as Grid<Int8Array>, FOUR_WAYS, toll);
      const starts = [0, ...cellsWith(grid, 2)].map((cell) => graph.stateOf(cell, 0));
      expectSame(graph, starts);
    }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(7), fc.nat(7))), fc.boolean(), (pairs, oneWay) =>
      expectSame(new AdjacencyList(8, pairs.flat(), ample(), { oneWay }), [0, 3]),
    ),
  );
});
