import { t, type Text } from '../../../view/index.js';

export const words = {
  labels: {
    play: 'Play',
    hint: 'Hint',
    submit: 'Submit',
    nextHint: 'Next hint',
    lessons: 'Choose a lesson',
    next: 'Next lesson',
    problem: 'Read the problem',
    whole: 'Show the whole search',
    byHand: 'Try it by hand',
    solution: 'Solution',
    codeIn: (language: string): string => `Code in ${language}`,
  },
  hint: (number: number, count: number): Text => t`Hint ${number} of ${count}:`,
  solution: {
    heading: (problem: string, language: string): Text =>
      t`A solution to ${problem}, in ${language}`,
    costsPoints: t`That was the last hint. If you open the solution before a program of yours is accepted, this problem earns you no points.`,
    shut: t`This problem is open homework for you. Its solution opens once you have done it, or after the deadline.`,
  },
  ladder: {
    heading: (topic: string): Text => t`${topic}, from easy to hard`,
    key: t`✅ program accepted, 🔷 challenge solved`,
    chooseProblem: 'Read a problem',
    chooseTopic: 'Another topic',
  },
  lesson: (number: number, count: number, title: string): Text =>
    t`Lesson ${number} of ${count}: ${title}`,
  question: (number: number, count: number): Text => t`Question ${number} of ${count}`,
  stepping: (ends: Text): Text => t`Step by step: ${ends}`,
  right: (label: Text): Text => t`✅ Right: ${label}`,
  wrong: (why: Text): Text => t`❌ Not quite. ${why}`,
  inLanguage: (language: string): Text => t`In ${language}:`,
  wholeProgram: (problem: string): Text =>
    t`That is the lesson. Put together, its code is a whole program for ${problem}. Type it yourself, and run it.`,
  finishedByHand: (problem: string): Text =>
    t`That is the lesson. Now try it by hand, on one input of ${problem}.`,
  finished: (problem: string): Text => t`That is the lesson. Now try it on ${problem}.`,
  arrived: (goal: Text, distance: bigint): Text =>
    t`The goal, ${goal}, is next to leave the queue. Its distance is ${distance}, and the search stops.`,
  exhausted: t`The queue is empty, so everything that can be reached has been seen.`,
  courseEnd: t`You have reached the end of the course. Take a lesson again, or climb the ladder in «/problem».`,
  replaced: t`That search is no longer kept. Start it again, as in «/learn 1697 5 17».`,
  quiz: {
    queue: (values: Text, costs: boolean): Text =>
      t`Queue, oldest first${costs ? ' (value:cost)' : ''}: ${values}`,
    seen: (values: Text): Text => t`Seen: ${values}`,
    foundSoFar: (values: Text): Text => t`Found so far: ${values}`,
    level: (number: bigint, values: Text): Text => t`Level ${number}: ${values}`,
    distances: (values: Text): Text => t`So far (value:distance): ${values}`,
    parents: (values: Text): Text => t`So far (value←parent): ${values}`,
    ways: (level: bigint, values: Text): Text => t`Level ${level} (value:ways): ${values}`,
    nothing: 'Nothing',
    whichLeaves: t`Which value leaves the queue next?`,
    whichAdded: (value: Text): Text => t`${value} leaves the queue. Which values get added?`,
    whichLevel: (level: bigint): Text => t`Which values make up level ${level}?`,
    whichDistance: (from: Text, to: Text): Text =>
      t`${from} leaves the queue, and leads to ${to}. What is the distance of ${to} now?`,
    whichPath: (goal: Text): Text => t`Which path to ${goal} do the parents give?`,
    howManyWays: (value: Text): Text =>
      t`How many shortest ways lead to ${value}, on the next level?`,
    whichBefore: (value: Text): Text => t`Which values can have come just before ${value}?`,
    later: (value: Text): Text => t`${value} is waiting behind an older value.`,
    dearer: (value: Text): Text =>
      t`A cheaper value than ${value} is waiting, and the cheapest goes first.`,
    left: (value: Text): Text => t`${value} has already left the queue.`,
    notYet: (value: Text): Text => t`${value} is not in the queue yet.`,
    barred: (value: Text): Text => t`The rules do not allow ${value}.`,
    marked: (value: Text): Text => t`${value} was found before, and this way to it is no better.`,
    missed: (move: Text): Text => t`One is missing: ${move} gives a new value.`,
    cheaper: (move: Text): Text =>
      t`One is missing: ${move} is a cheaper way to a value that is still waiting.`,
    earlierLevel: (value: Text): Text =>
      t`${value} is on an earlier level, and a value has only one.`,
    onePlus: (from: Text, distance: bigint): Text =>
      t`${from} has distance ${distance}, and a new value is one move further.`,
    keeps: (value: Text): Text =>
      t`${value} was seen before, so it keeps the distance that it has.`,
    reversed: t`The parents lead from the goal to the start. That list still has to be reversed.`,
    otherParent: (value: Text, parent: Text): Text => t`The parent of ${value} is ${parent}.`,
    addWays: (ways: Text): Text => t`Add up the ways of each move into it: ${ways}`,
    leadsElsewhere: (from: Text, to: Text): Text => t`${from} leads only to ${to}.`,
  },
  board: {
    key: t`«#» wall, «.» open, «S» start, «G» goal`,
    keyWithDistances: t`«#» wall, «.» open and not seen. A number is a distance.`,
    keyWithSources: t`«#» wall, «.» open, «S» source`,
    keyWithoutEnds: t`«#» wall, «.» open`,
    keyWithRegion: t`«#» wall, «.» open, «A» marked by the first search`,
    whichAdded: (cell: Text): Text => t`${cell} leaves the queue. Which cells get added?`,
    whichDistance: t`What distance does the search from «S» give to «?»?`,
    howManyCells: (cell: Text): Text =>
      t`The search is over. How many cells are on a shortest way to ${cell}, with both ends counted?`,
    whichFirst: t`Which cells are in the queue before the loop begins?`,
    whichDay: t`The sources are day 0. On which day is «?» reached?`,
    howManyDays: t`The search is over. After how many days has it reached every open cell? Answer -1 for never.`,
    howManyMarked: (cell: Text): Text =>
      t`The first search starts at ${cell}. How many cells does it mark?`,
    whereNext: t`The scan goes on. Where does the second search start?`,
    howManyRegions: t`How many regions does the board have?`,
    whichStates: (state: Text): Text =>
      t`Which states are one step from ${state}, whether seen or not?`,
    reachedEarlier: (state: Text, distance: number): Text =>
      t`The search has reached «?» through a wall, as ${state} at distance ${distance}.`,
    isItQueued: (state: Text, distance: number): Text =>
      t`Now it reaches the same cell as ${state}, at distance ${distance}. Is that queued?`,
    howManyMoves: t`With one wall to break, what is the fewest moves from «S» to «G»? Answer -1 if there is no way.`,
    yesNewState: 'Yes, it is a new state',
    noCellMarked: 'No, the cell is marked',
    noLonger: 'No, this way is longer',
    isWall: (cell: Text): Text => t`${cell} is a wall.`,
    isOutside: (cell: Text): Text => t`${cell} is outside the board.`,
    isMarked: (cell: Text): Text => t`${cell} has been seen already.`,
    wallInTheWay: t`That would be right with no walls, but the search has to go round them.`,
    startIsZero: t`That counts the cells. The start has distance 0, and each move adds 1.`,
    shorterWay: t`There is a shorter way. Number the cells level by level from «S».`,
    oneCellMore: (moves: number): Text =>
      t`The distance, ${moves}, counts moves. A way has exactly one cell more than it has moves.`,
    allSources: t`One is missing. Every source goes into the queue before the search begins.`,
    notASource: (cell: Text): Text => t`${cell} is no source. The loop will add it later.`,
    nearerSource: (cell: Text): Text =>
      t`That is from the first source alone. The one at ${cell} is nearer.`,
    sourcesAreDayZero: t`That counts the sources as day 1, but they are day 0.`,
    oneStepADay: (cell: Text): Text =>
      t`That is too soon. Count the steps from ${cell}, a nearest source.`,
    neverReached: (cell: Text): Text =>
      t`${cell} is open and has no distance, so it is never reached.`,
    allReached: t`Every open cell has a distance. Walls do not have to be reached.`,
    cornersDoNotJoin: t`Cells that touch only at a corner are not joined.`,
    firstCellCounts: t`The cell where the search starts counts too.`,
    metLater: (cell: Text): Text =>
      t`Row by row, the scan meets an open cell with no mark before ${cell}.`,
    onePerSearch: t`That is too many. Cells that steps can join are one region, whatever its shape.`,
    mayBreak: t`One wall may be broken, and none has been so far.`,
    breakingCounts: t`Stepping into a wall breaks it, so the third number becomes 1.`,
    onlyOneWall: t`The third number is 1, so no other wall may be broken.`,
    staysBroken: t`Once a wall has been broken, the third number stays 1.`,
    marksAreForStates: t`Marks are for states. This one differs in its third number, so it has none.`,
    longerButCanBreak: t`It is longer, but it can still break a wall, which the earlier state cannot.`,
    needsTwoWalls: t`Every way that short goes through two walls or more.`,
  },
};
