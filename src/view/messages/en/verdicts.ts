import { code, quote, t, type Text } from '../../text.js';

export const verdicts = {
  accepted: t`Accepted`,
  rejected: (reading: 'output' | 'moves' | 'values'): Text =>
    t`Rejected, read as ${{ output: "the judge's output", moves: 'a list of moves', values: 'a list of values' }[reading]}`,
  undecided: t`Not decided: the search gave up`,
  beyondWindow: (range: string): Text =>
    t`No path within ${range} gives your answer, but one through larger values may. Give your path, or a range with «in LO..HI».`,
  onlyWithin: (range: string): Text =>
    t`That is the answer within ${range}. Beyond it, nothing is proved.`,
  needsNegatives: t`That is right if values may be negative. To rule them out, add a range such as «in 0..1000000».`,
  whichCase: (number: number, count: number): Text => t`Case ${number} of ${count} is wrong.`,
  missingCase: (number: number, count: number): Text =>
    t`The output for case ${number} of ${count} is missing.`,
  rightAnswer: (hidden: Text): Text => t`Right answer: ${hidden}`,
  bestPath: (hidden: Text): Text => t`A best path: ${hidden}`,
  missedWay: (hidden: Text): Text =>
    t`A shortest sequence that your count may have missed: ${hidden}`,
  suspect: (answer: Text, condition: Text): Text =>
    t`Perhaps: ${answer} is what comes out if ${condition}.`,
  byChance: t`One answer can match by chance.`,
  telling: (input: Text, right: Text, wrong: Text, further: boolean): Text =>
    t`${further ? 'If it passes that, also run it' : 'To tell, run your program'} on ${input}. A right one gives ${right}; with the above it gives ${wrong}.`,
};

export const faults = {
  format: (wanted: Text): Text => t`That is not the judge's format. It wants ${wanted}.`,
  case: t`The letter case is wrong, and the judge tells upper case from lower case.`,
  pathExists: t`You say that it cannot be done, but there is a path.`,
  noPath: t`There is no path at all, and the judge has its own output for that.`,
  overLimit: (limit: bigint): Text =>
    t`Even the shortest path takes more than the ${limit} moves allowed.`,
  longer: (costs: boolean): Text =>
    t`Your path is legal, but there is a ${costs ? 'cheaper' : 'shorter'} one.`,
  tie: (first: Text): Text => t`Yours is as short, but ${first} comes first.`,
  plusOneMissing: t`You gave the operation count, and this judge wants one more.`,
  tooLow: (costs: boolean): Text => t`Too low: no path is that ${costs ? 'cheap' : 'short'}.`,
  tooHigh: (costs: boolean): Text => t`Too high: there is a ${costs ? 'cheaper' : 'shorter'} path.`,
  miscounted: t`The path is right, but the count does not match it.`,
  wrongWays: t`The count is right, but the number of ways is not. Different moves count separately, even between the same values.`,
  pastAtMost: (limit: bigint): Text => t`Your path goes past ${quote(`at most ${limit}`)}.`,
  valueCount: (found: number, wanted: number): Text =>
    t`The right output has ${wanted} ${wanted === 1 ? 'value' : 'values'}, and yours has ${found}.`,
  wrongValue: (line: number, place: number, found: Text, wanted: Text): Text =>
    t`The first difference is value ${place} of line ${line}: it should be ${wanted}, and yours is ${found}.`,
  wrongOutput: t`That is not the output for this input.`,
  noOutput: t`Your program printed nothing.`,
  wrongStart: (value: Text, start: Text): Text =>
    t`Your values start at ${value}, which is not ${start} or one move from it.`,
  wrongEnd: (value: Text, goal: Text): Text => t`Your path ends at ${value}, not at ${goal}.`,
  doesNotApply: (step: bigint, move: string, from: Text): Text =>
    t`Move ${step} is illegal: ${code(move)} does not apply to ${from}.`,
  runsAway: (step: bigint): Text => t`At move ${step} a value grows too large to compute.`,
  noSuchMove: (step: bigint, hop: Text): Text =>
    t`Move ${step}, ${hop}, is illegal: no move does that.`,
  leavesRange: (step: bigint, hop: Text): Text =>
    t`Move ${step}, ${hop}, is illegal: it leaves the range.`,
  forbidden: (step: bigint, hop: Text): Text =>
    t`Move ${step}, ${hop}, is illegal: it breaks the «where» condition.`,
  detour: (step: bigint, hop: Text, costs: boolean): Text =>
    t`Move ${step}, ${hop}, is the first that leaves every ${costs ? 'cheapest' : 'shortest'} path.`,
};
