import { TOPIC_TITLES } from '../../../problems/index.js';
import { code, counted, joined, t, type Text } from '../../text.js';

export const puzzles = {
  input: (line: Text, bounds: Text, manyCases: boolean, reachableOnly: boolean): Text =>
    t`Input: ${manyCases ? t`«T», then T cases of ` : ''}${line}, with ${bounds}${reachableOnly ? ', always reachable' : ''}`,
  moves: (start: Text, goal: Text | undefined, moves: Text): Text =>
    t`From ${start}${goal ? t` to ${goal}` : ''} by ${moves}`,
  forExample: t`For the example:`,
  output: (clauses: Text): Text => t`Output: ${clauses}`,
  then: ', then ',
  parts: {
    cost: t`the least count`,
    leastCost: t`the least cost`,
    best: t`the best value`,
    'count+1': t`the least count plus one`,
    ways: t`the number of shortest sequences`,
    values: t`the values of any shortest path`,
    letters: t`the moves of a shortest path as one string`,
    yes: t`«YES»`,
    one: t`«1» if there is a path`,
    case: t`«#» with the case number`,
    summary: t`the numbers that the statement asks for`,
  },
  firstOnly: t`of several, the first in ASCII order`,
  same: (text: string): Text => t`${code(text)} if the ends are equal`,
  none: (text: string, limit?: string): Text =>
    t`${code(text)} if there is no path${limit ? ` of at most ${limit} moves` : ''}`,
  limits: (seconds: number, megabytes: number): Text => t`Limits: ${seconds} s, ${megabytes} MB`,
  tryIt: (line: string): Text => t`Try: ${code(line)}`,
  inWords: (line: string): Text => t`In plain words: ${code(line)}`,
  sameSearch: (line: string): Text => t`The same search: ${code(line)}`,
  topics: TOPIC_TITLES.en,
};

export const cases = {
  extremes: {
    example: 'the example',
    smallest: 'smallest values',
    largest: 'largest values',
    unreachable: 'unreachable',
    narrow: 'a narrow board',
    winding: 'a winding shape',
    nothingToDo: 'nothing to do',
    long: 'a long path',
  },
  inFile: t`(in the file)`,
  heading: (name: Text): Text => t`Tricky inputs for ${name}`,
  ownRules: t`your rules`,
  ownFormat: (best: boolean): Text =>
    t`A program reads the numbers that vary, and prints ${best ? 'the best value' : t`the least cost or «-1»`}.`,
  more: (file: string, count: number, inDiscord: string, inTerminal: string): Text =>
    t`${code(file)} has ${count} cases. To run your program on them, use ${code(inDiscord)}, or in a terminal ${code(inTerminal)}`,
  tooLarge: (count: number, command: string): Text =>
    t`Inputs too large for the file: ${count}. ${code(command)} writes them all.`,
  none: t`No case could be answered exactly. Give the rules a range, as in «in 0..100000», or use smaller ends.`,
  older: (count: number): Text => t`The folder also holds ${counted(count, 'older case')}.`,
  written: (count: number, folder: string): Text =>
    t`Wrote ${count} pairs of .in and .out files to ${code(folder)}.`,
};

export const statement = {
  input: t`Input`,
  output: t`Output`,
  sampleInput: t`Sample input`,
  sampleOutput: t`Sample output`,
  call: (call: Text): Text => t`Write the function ${call}.`,
  lines: (lines: readonly Text[], manyCases: boolean): Text =>
    t`${manyCases ? t`The number of cases «T», then for each case a line` : 'A line'} with ${joined(lines, ', then a line with ')}.`,
  bestValue: t`The best value over all states that can be reached, or «none» if it is defined at none.`,
  leastCost: (costs: boolean): Text =>
    t`The ${costs ? 'least cost' : 'fewest moves'}, or «-1» if it cannot be done.`,
  ownLimits: (seconds: number, megabytes: number): Text =>
    t`Limits in numhop: ${seconds} s, ${megabytes} MB`,
  because: (path: Text): Text => t`One best way is ${path}.`,
};
