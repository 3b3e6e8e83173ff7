import {
  MAX_INTERMEDIATE_EXPONENT,
  MAX_LIST_LENGTH,
  MAX_NAME_LENGTH,
  MAX_NESTING,
  MAX_SOURCE_BYTES,
  MAX_TUPLE_PARTS,
  MAX_WRITTEN_MOVES,
  type Expected,
  type InputErrors,
} from '../../../base/index.js';
import { printNumber } from '../../../rules/index.js';
import { pointAt } from '../../point-at.js';
import { code, joined, quote, t, type Text } from '../../text.js';
import { mazeErrors } from './diagrams.js';
import { stress } from './stress.js';
import { waveErrors } from './wave-errors.js';

const EXPECTED: Record<Expected, Text> = {
  value: t`«x», a whole number or «(»`,
  operator: t`an operator such as «*», or «for», «if», «cost» or a comma`,
  'closing-bracket': t`a closing bracket`,
  'opening-bracket': t`«(»`,
  comparison: t`a comparison, as in «x%2==0»`,
  arithmetic: t`a number before it, not a comparison`,
  name: t`a name of up to ${MAX_NAME_LENGTH} letters, digits and operator signs`,
  cost: t`a cost of 0 or more`,
  set: t`a set, as in «in 0..9» or «in [2, 4]»`,
  variable: t`a new name for a variable`,
  definition: t`a name and its value, as in «given n=5, a=[2, 3, 1]»`,
  index: t`a place in the list, as in «a[0]»`,
  list: t`the name of a list from «given»`,
  once: t`no second clause of this kind`,
  tuple: t`a tuple like the start, as in «(x+1, y)»`,
};

export const hints = {
  example: (line: string): Text => t`Example: ${code(line)}`,
  didYouMean: (names: readonly string[]): Text =>
    t`Did you mean ${joined(names.map(code), ' or ')}?`,
  seePuzzles: t`«/problem» lists the puzzles.`,
};

export const errors: { [Code in keyof InputErrors]: (error: InputErrors[Code]) => Text } = {
  ...mazeErrors,
  ...waveErrors,
  notANumber: ({ text }) => t`${quote(text)} is not a number.`,
  fraction: ({ text }) => t`${quote(text)} is a fraction, and only whole numbers work.`,
  tooLarge: ({ text }) =>
    t`${quote(text)} is too large: nothing past 10^${MAX_INTERMEDIATE_EXPONENT} is computed, and only a few numbers near it.`,
  ambiguousCommas: ({ text }) =>
    t`The commas in ${quote(text)} can be read in several ways. Put a space between the numbers.`,
  numberCount: ({ names, found }) =>
    t`Too ${found < names.length ? 'few' : 'many'} numbers: this takes ${names.length}${names.length > 0 ? t` (${code(names.join(' '))})` : ''}, and you gave ${found}.`,
  caseCount: ({ names }) =>
    t`Give one case, ${code(names.join(' '))}, or the number of cases and then exactly that many.`,
  outOfRange({ name, value, low, high }) {
    const [least, most, given] = [low, high, value].map((number) => quote(printNumber(number)));
    const bounds = low === high ? least : t`from ${least} to ${most}`;
    return t`${name} must be ${bounds}, and ${given} is ${value < 0n && low >= 0n ? 'negative' : 'out of that range'}.`;
  },
  constraint: ({ rule }) => t`The judge's input always has ${code(rule)}.`,
  syntax: ({ source, at, expected }) =>
    t`The moves cannot be read. At the mark there should be ${EXPECTED[expected]}.\n${pointAt(source, at)}`,
  unknownName: ({ text, known }) =>
    t`${quote(text)} cannot be read: it is no variable or function here.${known.length > 0 ? t` The variables are ${code(known.join(', '))}.` : ''}`,
  argumentCount: ({ signature }) =>
    t`A function has the wrong number of arguments. Write it as ${code(signature)}.`,
  tupleSize: ({ wanted }) =>
    wanted
      ? t`The start has ${wanted} parts, so the goal and every move must have ${wanted} too.`
      : t`A tuple has 2 to ${MAX_TUPLE_PARTS} parts.`,
  unnamedParts: () =>
    t`A start of more than four parts needs names, as in «(a=0, b=0, c=0, d=0, e=0)».`,
  longList: () => t`A list may have up to ${MAX_LIST_LENGTH} numbers.`,
  notHere: ({ clause }) =>
    t`${code(clause)} has no meaning in this command. Leave it out, or give the line to «/solve» or «/explain».`,
  inDoubt: ({ readings }) =>
    t`The moves can be read in two ways. Send the one that you mean:\n${joined(
      readings.map((line) => quote(line, 800)),
      '\n',
    )}`,
  tooLong: ({ limit }) => t`The input is too long: the limit is ${limit} characters.`,
  tooManyMoves: () =>
    t`Too many moves: the limit is ${MAX_WRITTEN_MOVES}, with three «±» in one. A family such as «x+k for k in 1..100» counts as one.`,
  tooDeep: () =>
    t`Brackets, signs and powers are nested too deeply: the limit is ${MAX_NESTING}, and 8 for «for».`,
  missingUsing: () => t`The word «using» is missing: put it between the numbers and the moves.`,
  badRange: () => t`Write the range lowest first, as in «in 0..100000».`,
  missingAnswer: () => t`Your answer is missing: put it at the end, after «=».`,
  unreadableAnswer: ({ text, moves }) =>
    t`${quote(text)} is not the judge's output, a list of values or a list of moves (${quote(moves.join(', '), 200)}).`,
  sourceCode: ({ puzzle }) =>
    t`That looks like source code. To test a program, use ${code(`/submit ${puzzle}`)}, or run ${code(`numhop stress ${puzzle} sol.py`)} in your terminal.`,
  noCode: () => t`There is no code. Paste your program, or upload its file.`,
  pastedAndUploaded: () =>
    t`The form had both pasted code and a file. Send just the one that you mean.`,
  whichLanguage: () => t`numhop cannot tell which language this is. Choose it in the form's menu.`,
  otherLanguage: ({ language, languages }) =>
    t`This looks like ${language}, which numhop cannot run. It runs ${joined(languages)}.`,
  notSource: ({ languages }) =>
    t`That is not a source file that numhop knows. It runs ${joined(languages)}, from a file such as «main.cpp» or «sol.py».`,
  sourceTooLong: () => stress.sourceTooLong(MAX_SOURCE_BYTES / 1024),
  notDownloaded: () =>
    t`The file could not be fetched from Discord. Send it again, or paste its text.`,
  unknownPuzzle: ({ text, suggestions }) =>
    t`No puzzle in the catalogue matches ${quote(text)}. ${suggestions.length > 0 ? hints.didYouMean(suggestions) : hints.seePuzzles} For any other problem, type its rules into «/solve».`,
  sharedName: ({ text, suggestions }) =>
    t`${quote(text)} names more than one problem. ${hints.didYouMean(suggestions)}`,
  inputTwice: () => t`There is both a typed input and a file. Give only one of them.`,
  emptyFile: () => t`The file is empty.`,
  tooManyDownloads: () => t`Busy: too many large files are being read. Try again in a few seconds.`,
  noLevels: ({ id }) =>
    t`A challenge about a grid or a graph has no easy or hard. Send just ${code(`/challenge ${id}`)}.`,
  oneCaseOnly: ({ found }) => t`This command takes one case, and the input has ${found}.`,
  numbersOnly: ({ id }) =>
    t`This command takes only puzzles about numbers, and ${code(id)} is about a grid or a graph. Try ${code(`/problem ${id}`)} or ${code(`/challenge ${id}`)}.`,
  unknownButton: () => t`That button no longer works. Send its command again.`,
  unknownCommand: ({ text, suggestions }) =>
    t`There is no command ${quote(text)}. ${suggestions.length > 0 ? hints.didYouMean(suggestions) : t`«/help» lists the commands.`}`,
  missingPuzzle: () => t`Name a puzzle. ${hints.seePuzzles}`,
  unexpectedText: ({ text }) => t`Leave out ${quote(text)}: it does not belong here.`,
  notOneOf: ({ text, options }) => t`${quote(text)} is not one of ${joined(options.map(code))}.`,
  badMention: () => t`Name one rival, picked from the list that Discord shows after «@».`,
  severalPuzzles: ({ text }) =>
    t`${quote(text)} looks like several puzzles, and a challenge is one. Set several as homework with «/assign». For one puzzle and its input, leave out the commas.`,
  badDeadline: ({ text }) =>
    t`${quote(text)} is not a deadline within a year, such as «friday 21:00», «tomorrow 9pm» or «2027-03-05 21:00».`,
  vagueTime: ({ text }) => t`${quote(text)} is not an exact time. Add one, as in «tomorrow 9am».`,
  pastDeadline: ({ text }) => t`That deadline is in the past: ${quote(text)}.`,
  twoDeadlines: ({ readings }) =>
    t`That deadline has two readings: ${joined(
      readings.map((one) => quote(one)),
      ' or ',
    )}. Write the one that you mean.`,
  missingDeadline: () =>
    t`After the problems comes «by» and a deadline. The same goes for «extend Week 3 by sunday» and «next by sunday».`,
  missingName: () => t`Write a name, a colon and then the rules.`,
  badName: ({ text }) =>
    t`${quote(text)} cannot be a puzzle's name. Use up to 32 letters, digits, spaces and dashes, starting with a letter, and no name of the catalogue or word that commands use.`,
  badTime: ({ text }) => t`${quote(text)} is not a time of day from «00:00» to «23:59».`,
  badZone: ({ text }) => t`${quote(text)} is not a time zone such as «Asia/Seoul» or «UTC».`,
};
