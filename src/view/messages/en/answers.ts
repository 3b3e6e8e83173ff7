import {
  MAX_INTERMEDIATE_EXPONENT,
  MAX_MOVES_FROM_A_STATE,
  type LimitReason,
  type Limits,
} from '../../../base/index.js';
import { code, counted, grouped, t, type Text } from '../../text.js';

export const answers = {
  solved: (ends: Text, length: bigint): Text => t`${ends} in ${counted(length, 'operation')}`,
  solvedAtCost: (ends: Text, cost: bigint, length: bigint): Text =>
    t`${ends} at cost ${cost}, in ${counted(length, 'operation')}`,
  unreachable: (ends: Text): Text => t`${ends} is unreachable`,
  within: (headline: Text, range: string): Text => t`${headline} within ${range}`,
  surveyed: (start: string): Text => t`Every state that ${start} leads to was searched`,
  gaveUp: (ends: Text): Text => t`${ends}: the search gave up`,
  proved: t`The search ruled out every sequence of operations.`,
  best: (ends: Text, value: string, length: bigint): Text =>
    t`${ends} = ${value}, after ${counted(length, 'operation')}`,
  noValue: (ends: Text): Text => t`${ends} has no value at any state that can be reached`,
  bestSoFar: (value: string): Text => t`The best value so far is ${value}. A better one may exist.`,
  atMost: (limit: string, costs: boolean): Text =>
    costs ? t`. Cost: at most ${limit}` : t`. Moves: at most ${limit}`,
  unsettled: t`A path through values beyond that could change this, and searching further would take long. Give a range of your own with «in LO..HI».`,
  cutByFloor: (line: Text): Text =>
    t`Moves that go below 0 were left out. To allow negative values: ${line}`,
  nearest: (values: string): Text => t`Nearest reachable: ${values}`,
  outsideJudge: (bounds: Text): Text => t`This is outside the judge's range: ${bounds}`,
  rules: t`Rules:`,
  key: t`Key:`,
  range: (range: Text): Text => t`Range: ${range}`,
  noCeiling: t`0 and up`,
  anyInteger: t`any integer`,
  roundsDown: t`. Division rounds down.`,
  judgeOutput: t`Judge output:`,
  judgeOutputInFile: (file: string): Text => t`The judge output is long: see ${code(file)}.`,
  firstOfCases: (count: number): Text => t`The trace is for the first of ${count} cases.`,
  overLimit: (limit: bigint): Text => t`That is more than the ${limit} allowed.`,
  operations: (list: Text): Text => t`Operations: ${list}`,
  ways: (count: string): Text => t`Shortest sequences: ${count}`,
  waysInFile: (digits: number, file: string): Text =>
    t`Shortest sequences: a number of ${digits} digits, in ${code(file)}`,
  waysNotCounted: t`The path is exact, but the shortest sequences were not counted: the count is too long to print, or hit a limit.`,
  statesVisited: (count: number): Text => t`States visited: ${grouped(count)}`,

  limitReason(reason: LimitReason, { timeMs, memoryBytes }: Limits, states: number): Text {
    const what = {
      time: `Its ${timeMs / 1000} s ran out`,
      work: 'It had done as much as it may',
      memory: `Its ${memoryBytes / 2 ** 20} MiB ran out`,
      overflow: `A value inside a move passed 10^${MAX_INTERMEDIATE_EXPONENT}`,
      prime: 'It met a number too large to prove prime',
      family: `One state had more than ${grouped(MAX_MOVES_FROM_A_STATE)} moves`,
    };
    return t`${what[reason]} after ${grouped(states)} states.`;
  },
  mayExist: t`A path may still exist.`,
  costsAtLeast: (cost: bigint): Text => t`If there is a path, it costs at least ${cost}.`,
  takesMoreThan: (moves: bigint): Text =>
    t`If there is a path, it takes more than ${counted(moves, 'move')}.`,
  advice: {
    overflow: t`Try a condition that keeps the move small, such as «x^x if x<100».`,
    prime: t`Try a range that stays below 10^24.`,
    family: t`Try smaller sets after «for».`,
    narrower: t`Try a narrower range («in 0..100000»), or closer ends.`,
    invertible: t`Try a narrower range («in 0..100000»), closer ends, or only moves like «3x+1» and «x/2», which are searched from both ends.`,
    bounded: t`Try a limit («at most 20»), or a range («in 0..100000»).`,
    fewerCases: t`Try fewer cases at a time.`,
    smallerInput: t`Try a smaller input.`,
  },
};
