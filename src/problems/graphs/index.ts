/** The problems about nodes and edges, from easy to hard. */
import type { WaveEntry } from '../wave/definition.js';
import { bipartite } from './catalogue/bipartite.js';
import { components, networks } from './catalogue/components.js';
import { farthestNodes, kevinBacon, kinship, treeParents } from './catalogue/distances.js';
import { dfsAndBfs, virus } from './catalogue/reaching.js';
import { wordConversion, wordLadder } from './catalogue/word-chains.js';

export const GRAPH_ENTRIES: readonly WaveEntry[] = [
  virus,
  dfsAndBfs,
  components,
  networks,
  kinship,
  treeParents,
  farthestNodes,
  kevinBacon,
  wordConversion,
  wordLadder,
  bipartite,
];
