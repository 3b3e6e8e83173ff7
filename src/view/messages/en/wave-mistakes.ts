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
    'If it tries every way, use a queue, and visit each cell once.',
  ],
  deepRecursion: () => [
    'a deep search',
    'a search that goes about a thousand steps deep ends in a crash',
    t`If the search is recursive, use a queue or a stack of your own, or in Python raise «sys.setrecursionlimit».`,
  ],
  cellsForMoves: () => [
    'moves, not cells',
    'the cells are counted, and not the moves',
    'The start is 0 moves away, so start from 0.',
  ],
  coordinatesSwapped: () => [
    'row and column swapped',
    'the row and the column of a given cell are swapped',
    'Check which of the two the input gives first.',
  ],
  startIsGoal: () => [
    'a single cell',
    'the goal is missed where it is the start',
    'Test the start itself before any move.',
  ],
  oneSourceOnly: () => [
    'several sources',
    'only one of the sources spreads',
    'Put every source in the queue before the search begins.',
  ],
  extraStateIgnored: () => [
    'the same cell in another state',
    'each cell is visited only once, whatever has been used up on the way',
    'Keep a visited mark for each cell and each count of what was used: a later arrival may have more left.',
  ],
  oneWayEdges: () => [
    'edges lead both ways',
    'each edge leads only from its first node to its second',
    'Add every edge to the lists of both its ends.',
  ],
  sortedAsText: () => [
    '10 comes after 2',
    'numbers are sorted as text, with 10 before 2',
    t`Sort by value. In JavaScript that is «sort((a, b) => a - b)».`,
  ],
  changesSeenEarly: () => [
    'all change at once',
    'a change is seen by other cells in the same turn',
    'Find all the changes of a turn first, and apply them afterwards.',
  ],

  // Mazes
  entranceIsExit: () => [
    'the entrance is on the border',
    'the entrance counts as an exit',
    'Mark the entrance as visited, and never accept it as the goal.',
  ],
  walledInAsCutOff: () => [
    'a blocked cell that is walled in',
    'a blocked cell that the search never touches gets -1',
    t`Every blocked cell is «0». Only open cells that were not reached are «-1».`,
  ],
  cutOffAsZero: () => [
    'an open cell that is cut off',
    'an open cell that cannot be reached gets 0',
    t`Print «-1» for each open cell that the search did not reach.`,
  ],
  goalInCorner: () => [
    'the goal is elsewhere',
    'the goal is always the top left cell',
    t`Start from the cell that holds «2».`,
  ],
  twoSweeps: () => [
    'land with a loop',
    "the longest way always starts at the cell that is farthest from an island's first",
    'That holds only on a tree. Search from every land cell.',
  ],
  deadEndsOnly: () => [
    'no dead end',
    'only dead ends are tried as starts',
    'Search from every land cell.',
  ],
  wayBackwards: () => [
    'the order of the moves',
    'the moves are printed from B back to A',
    'Following the parents gives the last move first, so reverse the list.',
  ],
  wayCopied: () => [
    'a very long way',
    'the time or the memory runs out where the way is very long',
    'If the way is copied into each entry of the queue, note only the move into each cell, and follow those back.',
  ],
  searchForEachWall: () => [
    'very many walls',
    'the time or the memory runs out on large boards with many walls',
    'If there is a search for each wall, make it one search, with the number of broken walls in the state.',
  ],
  firstVisitFinal: () => [
    'a longer way has fewer walls',
    'the first way to reach a cell is kept, though a longer one breaks fewer walls',
    'Use a deque with the open cells at the front, or visit a cell again when its count falls.',
  ],

  // Regions
  diagonalsJoin: () => [
    'touching at a corner',
    'cells that touch only at a corner are neighbours',
    'Only the four sides join cells here.',
  ],
  fourWaysForEight: () => [
    'joined at a corner',
    'diagonal cells are not neighbours',
    'Try all eight directions.',
  ],
  firstCellTwice: () => [
    'the first cell counts once',
    'the first cell of a region is counted twice',
    'Mark the first cell as visited when the search starts.',
  ],
  firstCellMissed: () => [
    'the first cell counts too',
    'the first cell of a region is not counted by itself',
    'Mark it and count it when the search starts. A single cell has the size 1.',
  ],
  sizesUnsorted: () => [
    'the sizes need sorting',
    'the sizes are printed in the order in which they were found',
    'Sort them, the smallest first.',
  ],
  largestOfNone: () => [
    'no region at all',
    'a board with no region ends in a crash',
    'An empty list has no largest item. Start the largest size at 0.',
  ],
  outputForZeros: () => [
    'the closing line',
    'the closing line is answered as one more case',
    t`Stop at «0 0» before printing anything.`,
  ],
  charactersAsNumbers: () => [
    'the cells are characters',
    'no cell is ever land',
    t`The cells are characters, so compare them with «'1'» and not with «1».`,
  ],
  edgesWrap: () => [
    'land on opposite edges',
    'a step off the top or the left comes back in on the other side',
    t`Test that the row and the column are at least 0. In Python the index «-1» is the last item.`,
  ],
  laterPassesEmpty: () => [
    'counting again',
    'every count after the first finds no region',
    'Clear the visited marks before each count.',
  ],
  redGreenOneWay: () => [
    'red beside green',
    'red and green look alike in one direction only',
    t`Turn every «G» into «R» before the second count.`,
  ],
  noRainSkipped: () => [
    'all of one height',
    'some cell is always under water',
    'It may not rain at all, so start the level at 0. The answer is at least 1.',
  ],

  // Spreading
  sourcesInTurn: () => [
    'sources spread together',
    'each source spreads as far as it can before the next one starts',
    'Put every source in the queue first, and search once.',
  ],
  searchForEachSource: () => [
    'very many sources',
    'the time or the memory runs out on large boards with several sources',
    'If there is a search for each source, put them all in one queue.',
  ],
  longQueue: () => [
    'a very long queue',
    'the time or the memory runs out where very many cells start at once',
    t`Check the queue: «pop(0)» and «shift()» move every item. Use a deque, or an index into the list.`,
  ],
  leftoversUnchecked: () => [
    'some are never reached',
    'cells that are never reached are overlooked',
    t`After the search, look for any that is left, and give «-1» if there is one.`,
  ],
  oneDayTooMany: () => [
    'the last turn',
    'one turn too many is counted',
    'The sources have the time 0, and a turn in which nothing changes does not count.',
  ],
  nothingToDoFails: () => [
    'nothing to spread',
    'the answer is -1 whenever there is no source',
    t`With no fresh orange the answer is «0», even if there is no rotten one.`,
  ],
  floorsAndRowsSwapped: () => [
    'the order of the axes',
    'the numbers of floors and of rows are swapped',
    'The input has H floors, each of N rows of M cells.',
  ],
  floorsRunTogether: () => [
    'the edge of a floor',
    'the last row of a floor touches the first row of the next',
    'Test the row within its own floor, or keep three indices.',
  ],
  floorsApart: () => [
    'up and down',
    'nothing spreads from one floor to another',
    'There are six directions, with one floor up and one down.',
  ],
  arrivesWithDanger: () => [
    'arriving at the same time',
    'a cell may be entered in the very minute in which it is lost',
    'Let the fire or the water move first. The walker has to arrive strictly earlier.',
  ],
  neverLostAsLost: () => [
    "out of the fire's reach",
    'a cell that the fire never reaches cannot be entered',
    'Treat such a cell as safe for ever, and not as burning from the start.',
  ],
  shelterFloods: () => [
    'water beside the den',
    'the water flows into the den',
    'Water enters neither rocks nor the den.',
  ],
  firstMeetingTaken: () => [
    'the first meeting is not the best',
    'the search stops when two islands first meet',
    'A meeting later in the same round may be 1 shorter, so take the least of all.',
  ],
  bridgeToSameIsland: () => [
    'another island',
    'a bridge may end on the island where it began',
    'Number the islands first, and accept only an end with another number.',
  ],
  shoreCounted: () => [
    'only sea counts',
    'a cell of land is counted as part of the bridge',
    'Count only the cells of sea.',
  ],

  // Simulations
  boardNotRestored: () => [
    'a later try is better',
    'only the first three empty cells are tried as walls',
    'Spread the virus on a copy of the board, and take the walls away after each try.',
  ],
  triplesSkipped: () => [
    'a wall down and to the left',
    'a wall is never placed to the left of one in a higher row',
    'List the empty cells, and choose every three from that list.',
  ],
  tiesByDirection: () => [
    'equally near fish',
    'of equally near fish, the first that the search finds is eaten',
    'No order of directions settles ties. Collect all the nearest, and take the top one, then the leftmost.',
  ],
  startStaysBlocked: () => [
    'crossing the start',
    "the shark's first cell holds a fish of size 9",
    t`Set that cell to «0» before the first search.`,
  ],
  equalFishBlocks: () => [
    'passing an equal fish',
    "a fish of the shark's own size blocks its way",
    'It can pass such a fish, though it cannot eat it.',
  ],
  equalFishEaten: () => [
    'an equal fish is no meal',
    "a fish of the shark's own size is eaten",
    'It eats only fish that are strictly smaller.',
  ],
  unionsForDays: () => [
    'several unions in a day',
    'the unions are counted, and not the days',
    'Add 1 for each day on which any union forms.',
  ],
  strictBounds: () => [
    'a difference of exactly L or R',
    'a difference of exactly L or R opens no border',
    t`Both bounds are included, so compare with «<=».`,
  ],
  holesAreOutside: () => [
    'a hole in the cheese',
    'the air in a closed hole melts the cheese',
    'Each hour, search from a corner to find the outside air.',
  ],
  firstHourNotCounted: () => [
    'gone in one hour',
    'the count is 0 where all the cheese melts in the first hour',
    'Count the cheese before each hour, the first included.',
  ],
  nothingMelts: () => [
    'the second contact',
    'the melting never comes to an end',
    'Check that cheese is not marked as visited at its first contact, or the second is never counted.',
  ],
  oneSideMelts: () => [
    'two sides are needed',
    'one side on the outside air melts a cell',
    "Count each cell's contacts, and melt it at two or more.",
  ],
  heightsBelowZero: () => [
    'melting past 0',
    'ice that melts past 0 does not become water',
    'Stop each height at 0.',
  ],
  noEndWhenGone: () => [
    'it never splits',
    'the years go on for ever once all the ice is gone',
    t`If no ice is left, print «0» and stop.`,
  ],

  // Graphs
  startCounted: () => [
    'the start does not count',
    'the start is counted among the nodes that it reaches',
    'Leave node 1 out of the count.',
  ],
  startWithoutEdges: () => [
    'the start has no edge',
    'the start always has an edge',
    'Give every node a list, even an empty one, and mark the start before the search.',
  ],
  neighboursUnsorted: () => [
    'the smaller neighbour first',
    'neighbours are visited in the order of the input',
    "Sort each node's list before both searches.",
  ],
  markedOnPush: () => [
    'a node reached again from deeper',
    'the depth-first search visits a node from where it was first seen',
    'With a stack, mark a node when it is popped and not when it is pushed. Or use recursion.',
  ],
  loneNodesMissed: () => [
    'a node with no edge',
    'a node with no edge is not counted',
    'It is a component by itself, so go through all the nodes from 1 to N.',
  ],
  longInput: () => [
    'a very long input',
    'the time or the memory runs out where there are very many edges',
    t`Read with «sys.stdin.readline», «BufferedReader» or «scanf», and look at each edge only a few times.`,
  ],
  parentsForRoots: () => [
    'groups that are joined late',
    'a node keeps its old group after that group has joined another',
    t`With a union-find, count the results of «find», and not the stored parents.`,
  ],
  laterNodesOnly: () => [
    'a way through a lower node',
    'an edge is followed only towards the higher number',
    'Look through the whole row of the table.',
  ],
  manyNodes: () => [
    'very many nodes',
    'the time or the memory runs out where there are very many nodes',
    'Check that nothing is stored or compared for every pair of nodes. A list of neighbours for each node is enough.',
  ],
  visitsForDistance: () => [
    'a branch off the way',
    'the nodes visited are counted, and not the distance',
    'Give each node the distance of the one before it, plus 1.',
  ],
  zeroForNoWay: () => [
    'not related',
    'the answer is 0 where there is no way',
    t`Print «-1» if the search never reaches the other person.`,
  ],
  edgeOrderTrusted: () => [
    'edges in any order',
    'each edge, as it is read, has one end in the tree already',
    'The edges come in any order. Read them all, and then search from node 1.',
  ],
  lastTieWins: () => [
    'a tie',
    'the highest number wins a tie',
    'Replace the best only on a strictly smaller sum.',
  ],
  sumForNode: () => [
    'the person, not the sum',
    'the least sum is printed, and not whose it is',
    'Print the number of that person.',
  ],
  startRevisited: () => [
    'back to the start',
    'node 1 is reached again from its neighbour',
    'Mark node 1 before the search. A distance of 0 cannot also mean "not visited".',
  ],
  distanceForCount: () => [
    'how many, not how far',
    'the largest distance is given, and not how many nodes have it',
    'Count the nodes at that distance.',
  ],
  firstComponentOnly: () => [
    'several components',
    'only the nodes that are joined to node 1 are checked',
    'Start a new search from every node that has no side yet.',
  ],
  inputLeftUnread: () => [
    'a case after a NO',
    'the cases go wrong after a graph whose answer is known before its last edge',
    'Read all the edges of a graph before you answer it.',
  ],

  // Chains of words
  stepsForWords: () => [
    'words, not steps',
    'the steps are counted, and not the words',
    'The first word counts too, so start from 1.',
  ],
  unlistedTargetReached: () => [
    'the target is not listed',
    'the target may be reached though it is not among the given words',
    'Every step has to give a listed word, the last one too.',
  ],
  listedTargetAssumed: () => [
    'listed but cut off',
    'a target that is among the given words can always be reached',
    t`Give «0» if the queue runs out first.`,
  ],
  listedBeginCostsStep: () => [
    'the first word is listed',
    'the first word costs a step where it is among the given words',
    'Start at 0 steps, and follow only words that differ in exactly one place.',
  ],
  lettersAsSets: () => [
    'the places of the letters',
    'words are compared by which letters they have, and not by where',
    'Compare the two words place by place.',
  ],
  manyWords: () => [
    'very many words',
    'the time or the memory runs out where there are thousands of words',
    'If every pair of words is compared, instead change each letter in turn, and look the result up in a set.',
  ],
};
