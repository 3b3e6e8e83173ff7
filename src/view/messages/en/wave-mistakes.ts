/**
 * The words for the mistakes of grids and graphs: a label, what the program acts as if it did, and
 * advice. Only outputs were seen, so the second never speaks of the program's code.
 */
import type { WaveMistakeKind } from '../../../problems/index.js';
import { t, type Text } from '../../text.js';

type Words = readonly [label: Text, cause: Text, remedy: Text];

export const waveMistakes: Record<WaveMistakeKind, () => Words> = {
  movesForCells: () => [
    'cells, not moves',
    'the moves are counted, and not the cells',
    'The first cell counts too, so start from 1.',
  ],
  sidesSwapped: () => [
    'rows and columns swapped',
    'the numbers of rows and of columns are swapped',
    'Check which of the two the input gives first.',
  ],
  squareOnly: () => [
    'not square',
    'only square boards are handled',
    'Check which size comes first in the input, and that rows are compared with the height and columns with the width.',
  ],
  onlyRightAndDown: () => [
    'must go up or left',
    'a way may only go right and down',
    'Try all four directions: the best way may have to turn back.',
  ],
  firstWayFound: () => [
    'the first way is not the shortest',
    'the answer comes from the first way that a depth-first search finds',
    'Use a queue, which reaches the nearest first.',
  ],
  markedWhenTakenOut: () => [
    'very many equally short ways',
    'the time or the memory runs out where there are very many equally short ways',
    'Mark a cell as visited when it is put in the queue. If it is marked only when taken out, it is queued once for each way.',
  ],
  triesEveryWay: () => [
    'very many ways',
    'the time or the stack runs out where there are very many ways, or a very long one',
    'Trying every way is too slow. Use a queue, and visit each cell once.',
  ],
  deepRecursion: () => [
    'a deep search',
    'a search that goes about a thousand steps deep ends in a crash',
    t`If the search is recursive, use a queue or a stack of your own, or in Python raise «sys.setrecursionlimit».`,
  ],
};
