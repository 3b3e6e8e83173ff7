/** The inputs of a graph problem, made from its recipe. */
import type { Mistake } from '../mistake.js';
import type { Extreme, TestCase } from '../problem.js';
import { numbersFrom, type Chance } from '../wave/chance.js';
import type { Inputs } from '../wave/definition.js';
import { pairsIn } from '../wave/pairs.js';
import { checkRange } from '../wave/scanner.js';
import type { GraphFormat } from './formats.js';
import type { Graph } from './graph.js';
import { isForest } from './promises.js';
import * as shapes from './shapes.js';
import type { Shape } from './shapes.js';
import { smallerGraphs } from './shrinking.js';

const MOST_NODES = { small: 7, any: 40 };
/** Every graph is listed up to this many nodes. */
const MOST_NODES_LISTED = 5;
const DRAWS_FOR_EACH_LISTED = 3;
const SHAPES = [shapes.chain, shapes.star, shapes.ring, shapes.binaryTree, shapes.complete];

/** A graph that every program has to pass. */
export interface RequiredGraph {
  readonly nodes: number;
  readonly shape: Shape;
  /** The default is `largest`. */
  readonly shows?: Extreme | Mistake;
}

/** What is particular to the graphs of one problem. */
export interface GraphRecipe {
  readonly format: GraphFormat;
  /** In a `family`, each edge goes from a parent to a child. */
  readonly kind: 'any' | 'connected' | 'tree' | 'family';
  /**
   * Checks of what the problem's statement guarantees about its input. A check throws a UserError
   * for a graph of which that is not true.
   */
  readonly promises: readonly ((graph: Graph) => void)[];
  readonly isDoubtful?: (graph: Graph) => boolean;
  /** Few enough, and easy enough, for a right program in plain Python. */
  readonly large: readonly RequiredGraph[];
}

export function graphOf(
  { format, kind }: GraphRecipe,
  nodes: number,
  shape: Shape,
  chance: Chance,
): Graph {
  const edges = shapes.scrambled(nodes, shape(nodes, chance), kind !== 'family', chance);
  const candidates = format.chosen.length > 0 ? chance.shuffled(numbersFrom(1, nodes)) : [];
  const chosen = Object.fromEntries(format.chosen.map((name, at) => [name, candidates[at] ?? 1]));
  return { nodes, edges, chosen };
}

function randomShape({ kind }: GraphRecipe): Shape {
  return (nodes, chance) => {
    const tree = pairsIn(shapes.randomTree(nodes, chance));
    const percentKept = kind === 'any' || kind === 'family' ? chance.pick([50, 75, 90, 100]) : 100;
    const kept = tree.filter(() => chance.percent(percentKept));
    if (kind === 'tree' || kind === 'family') return kept.flat();
    const more = pairsIn(
      shapes.filledTo(chance.between(0, chance.pick([1, nodes >> 1, nodes])))(nodes, chance),
    );
    const byText = new Map([...kept, ...more].map((pair) => [pair.join(), pair]));
    return [...byText.values()].flat();
  };
}

function* smallGraphs(recipe: GraphRecipe, chance: Chance): Generator<Graph> {
  for (const nodes of numbersFrom(recipe.format.nodes.range[0], MOST_NODES_LISTED)) {
    const pairs = pairsIn(shapes.complete(nodes));
    // The bits of each number say which pairs are edges.
    const edgeLists = numbersFrom(0, 2 ** pairs.length - 1)
      .map((bits) => pairs.filter((_, at) => (bits >> at) & 1).flat())
      .sort((a, b) => a.length - b.length);
    const draws = nodes < MOST_NODES_LISTED ? DRAWS_FOR_EACH_LISTED : 1;
    for (const edges of edgeLists)
      for (let drawn = 0; drawn < draws; drawn++) yield graphOf(recipe, nodes, () => edges, chance);
  }
}

/** Turns one edge round, or moves one of its ends. */
function nearGraph(graph: Graph, chance: Chance): Graph {
  if (graph.edges.length === 0) return { ...graph, nodes: graph.nodes + 1 };
  const at = chance.between(0, graph.edges.length - 1);
  const edges = chance.percent(30)
    ? graph.edges.with(at, graph.edges[at ^ 1]).with(at ^ 1, graph.edges[at])
    : graph.edges.with(at, chance.between(1, graph.nodes));
  return { ...graph, edges };
}

export function graphInputs(recipe: GraphRecipe): Inputs<Graph> {
  const { format } = recipe;
  const edgeCases: RequiredGraph[] = [
    { nodes: 6, shape: shapes.chain, shows: 'long' },
    { nodes: 7, shape: shapes.ring, shows: 'winding' },
  ];
  return {
    format,
    validate(graph): void {
      checkRange(format.nodes.name, graph.nodes, format.nodes.range);
      const edgeRange =
        recipe.kind === 'tree' ? ([graph.nodes - 1, graph.nodes - 1] as const) : format.edges.range;
      checkRange(format.edges.name, graph.edges.length / 2, edgeRange);
      for (const [name, node] of Object.entries(graph.chosen))
        checkRange(name, node, [1, graph.nodes]);
      for (const promise of recipe.promises) promise(graph);
    },
    isDoubtful: recipe.isDoubtful,
    tricky: (chance) =>
      [...edgeCases, ...recipe.large].map(
        ({ nodes, shape, shows = 'largest' }): TestCase<Graph> => ({
          cases: [graphOf(recipe, nodes, shape, chance)],
          shows: [shows],
        }),
      ),
    small: (chance) => smallGraphs(recipe, chance),
    *patterned(chance): Generator<Graph> {
      for (let nodes = 4; nodes <= MOST_NODES.any; nodes += 1 + (nodes >> 2))
        for (const shape of SHAPES) yield graphOf(recipe, nodes, shape, chance);
    },
    random: (size, chance) =>
      graphOf(recipe, chance.between(5, MOST_NODES[size]), randomShape(recipe), chance),
    near: nearGraph,
    smaller: smallerGraphs,
    sizeOf: ({ nodes, edges }) => nodes + edges.length / (edges.length + 1),
    traitsOf: (graph) => [{ kind: isForest(graph) ? 'noCycle' : 'hasCycle' }],
  };
}
