/** The classic mistakes of the grid and graph problems: each can be run, is caught and is named. */
import { expect, test } from 'vitest';
import { judgeProgram } from '../../src/judge/index.js';
import {
  catalogueRef,
  CRASHES,
  HANGS,
  UNSOUND,
  WAVE_ENTRIES,
  waveProblemOf,
} from '../../src/problems/index.js';
import { ample } from '../support/budgets.js';
import { pretendRunner } from '../support/pretend-runner.js';
import { SWEEP } from '../support/sweep.js';

/** The mistakes that each problem is known for. waves.test.ts checks that a required case shows each. */
const CLASSIC = {
  'boj-2667': 'sizesUnsorted firstCellTwice firstCellMissed',
  'boj-7576': 'searchForEachSource sourcesInTurn sidesSwapped leftoversUnchecked longQueue',
  'boj-2206': 'extraStateIgnored startIsGoal searchForEachWall',
  'boj-2606': 'oneWayEdges startCounted startWithoutEdges',
  'boj-1012': 'notReset coordinatesSwapped deepRecursion',
  'boj-1260': 'neighboursUnsorted sortedAsText markedOnPush startWithoutEdges',
  'boj-2178': 'markedWhenTakenOut movesForCells firstWayFound',
  'boj-10026': 'laterPassesEmpty redGreenOneWay deepRecursion',
  'boj-16236': 'tiesByDirection startStaysBlocked equalFishBlocks equalFishEaten',
  'boj-14502': 'boardNotRestored triplesSkipped oneSourceOnly',
  'boj-16234': 'unionsForDays changesSeenEarly strictBounds',
  'boj-11724': 'loneNodesMissed oneWayEdges longInput',
  'boj-11725': 'edgeOrderTrusted manyNodes deepRecursion',
  'boj-7569': 'floorsAndRowsSwapped floorsRunTogether leftoversUnchecked',
  'boj-1707': 'firstComponentOnly notReset inputLeftUnread',
  'boj-2573': 'changesSeenEarly heightsBelowZero noEndWhenGone',
  'boj-2644': 'oneWayEdges visitsForDistance zeroForNoWay',
  'boj-2468': 'noRainSkipped laterPassesEmpty deepRecursion',
  'boj-2638': 'holesAreOutside changesSeenEarly nothingMelts',
  'boj-1600': 'extraStateIgnored sidesSwapped startIsGoal',
  'boj-1261': 'firstVisitFinal onlyRightAndDown sidesSwapped',
  'boj-4179': 'oneSourceOnly neverLostAsLost arrivesWithDanger',
  'boj-2589': 'twoSweeps deadEndsOnly cellsForMoves',
  'boj-2636': 'holesAreOutside changesSeenEarly firstHourNotCounted',
  'boj-2146': 'firstMeetingTaken bridgeToSameIsland shoreCounted',
  'boj-1389': 'lastTieWins sumForNode firstWayFound',
  'boj-1926': 'largestOfNone deepRecursion firstCellTwice',
  'boj-3055': 'arrivesWithDanger shelterFloods oneSourceOnly',
  'boj-4963': 'fourWaysForEight sidesSwapped outputForZeros',
  'boj-14940': 'walledInAsCutOff cutOffAsZero goalInCorner',
  'programmers-1844': 'squareOnly markedWhenTakenOut firstWayFound',
  'programmers-43162': 'parentsForRoots laterNodesOnly',
  'programmers-43163':
    'unlistedTargetReached listedTargetAssumed listedBeginCostsStep lettersAsSets',
  'programmers-49189': 'manyNodes startRevisited distanceForCount',
  'leetcode-200': 'charactersAsNumbers markedWhenTakenOut edgesWrap',
  'leetcode-994': 'oneDayTooMany nothingToDoFails sourcesInTurn',
  'leetcode-1926': 'entranceIsExit coordinatesSwapped',
  'leetcode-127': 'stepsForWords unlistedTargetReached manyWords',
  'cses-1192': 'deepRecursion markedWhenTakenOut',
  'cses-1193': 'wayBackwards wayCopied firstWayFound',
};
const QUICK = ['boj-2667 sizesUnsorted', 'boj-2644 oneWayEdges'];
/** These are caught, but their outputs alone do not show their cause, so they are told this instead. */
const TOLD_INSTEAD = {
  // A program that gives one result for every input could have many faults.
  'boj-2468 laterPassesEmpty': [],
  'boj-2638 nothingMelts': [],
  'leetcode-200 charactersAsNumbers': [],
  'boj-4963 outputForZeros': ['debugPrints'],
  // A real program is told of this by its own error message, which a pretend one lacks.
  'cses-1192 deepRecursion': [],
};
const ROWS = Object.entries(CLASSIC).flatMap(([id, kinds]) =>
  kinds.split(' ').map((kind) => [id, kind]),
);

const solverOf = (id, kind) =>
  WAVE_ENTRIES.find((entry) => entry.id === id)
    .define()
    .mistakes.find((mistake) => mistake.kind === kind);

/** Judges a mistake's own solver as if it were a program. */
function judgeMistake(id, kind) {
  const problem = waveProblemOf(catalogueRef(id));
  const solver = solverOf(id, kind);
  const answer = (input) =>
    problem
      .solve(problem.read(input), ample())
      .map((right) => solver.run(right.input, ample(), right))
      .join('\n');
  const plain = pretendRunner(answer);
  async function run(input, limits) {
    const result = await plain.run(input, limits);
    const endings = result.stdout
      .split('\n')
      .filter((line) => [HANGS, CRASHES, UNSOUND].includes(line));
    if (endings.length === 0) return result;
    const ending = endings[0] === UNSOUND ? (solver.endings?.[0] ?? CRASHES) : endings[0];
    return ending === HANGS
      ? { ...result, stdout: '', ending: 'timed-out', ms: limits.ms, cpuMs: limits.ms }
      : { ...result, stdout: '', ending: 'crashed', how: 1 };
  }
  async function* runMany(inputs, limits) {
    for (const input of inputs) yield run(input, limits);
  }
  const plan = { seed: 1, effort: 0, memoryBytes: 2 ** 29 };
  // With no source code, the judge looks for no line at fault.
  return judgeProgram(problem, { ...plain, source: undefined, run, runMany }, plan);
}

test('every classic mistake has a solver', () => {
  expect(Object.keys(CLASSIC).sort()).toEqual(WAVE_ENTRIES.map(({ id }) => id).sort());
  expect(ROWS.filter(([id, kind]) => !solverOf(id, kind))).toEqual([]);
});

test.for(ROWS)('a program for %s with %s fails, and is told why', async ([id, kind], { skip }) => {
  skip(!SWEEP && !QUICK.includes(`${id} ${kind}`));
  const { name, failure, mistakes } = await judgeMistake(id, kind);
  expect(name).not.toBe('accepted');
  const named = mistakes.map((mistake) => mistake.kind);
  const instead = TOLD_INSTEAD[`${id} ${kind}`];
  expect(named, failure.input.slice(0, 200)).toEqual(instead ?? expect.arrayContaining([kind]));
  // Only a large input makes a program run out of time or stack. Any other is shrunk.
  if (!solverOf(id, kind).endings) expect(failure.input.length).toBeLessThan(300);
});

test('a failing input that is not written as rows is also shown as a board', async () => {
  const { failure } = await judgeMistake('leetcode-994', 'sourcesInTurn');
  const rows = JSON.parse(failure.input);
  expect(rows.flat().length).toBeLessThanOrEqual(6);
  expect(failure.board).toBe(rows.map((row) => row.join(' ')).join('\n'));
});
