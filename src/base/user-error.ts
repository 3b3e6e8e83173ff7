/** What the parser wanted at the place where it stopped. */
export type Expected =
  | 'value'
  | 'operator'
  | 'closing-bracket'
  | 'opening-bracket'
  | 'comparison'
  | 'arithmetic'
  | 'name'
  | 'cost'
  | 'set'
  | 'variable'
  | 'tuple'
  | 'definition'
  | 'index'
  | 'list'
  | 'once';

type Nothing = Record<never, never>;

/** What a statement about a grid or a graph may promise of its input. */
export type InputPromise =
  | 'openCorners'
  | 'wayThrough'
  | 'emptyBorder'
  | 'twoCells'
  | 'someTomato'
  | 'onePiece'
  | 'icebergSize'
  | 'twoIslands'
  | 'openEntrance'
  | 'distinctCells'
  | 'noLoops'
  | 'noRepeats'
  | 'connected'
  | 'familyTree'
  | 'symmetric'
  | 'oneLength'
  | 'distinctWords';

/** Every mistake that a user can make in typing, with what its message needs. */
export interface InputErrors {
  notANumber: { text: string };
  fraction: { text: string };
  tooLarge: { text: string };
  ambiguousCommas: { text: string };
  numberCount: { names: readonly string[]; found: number };
  caseCount: { names: readonly string[] };
  outOfRange: { name: string; value: bigint; low: bigint; high: bigint };
  constraint: { rule: string };
  inputTooLarge: Nothing;
  tooManyCases: Nothing;
  inputEnds: { name: string };
  inputLeftOver: { text: string };
  unpairedBrackets: Nothing;
  badCell: { text: string; allowed: readonly string[] };
  unevenSpaces: Nothing;
  rowLength: { row: number; found: number; wanted: number };
  cellCount: { rows: number; columns: number; found: number };
  /** `most` may be Infinity. */
  symbolCount: { symbol: string; found: number; least: number; most: number };
  pairCount: { found: number; wanted: number };
  halfPair: { number: number };
  tooManyWords: { limit: number };
  badWord: { text: string };
  brokenPromise: { promise: InputPromise };
  syntax: { source: string; at: number; expected: Expected };
  unknownName: { text: string; known: readonly string[] };
  argumentCount: { signature: string };
  tupleSize: { wanted?: number };
  unnamedParts: Nothing;
  longList: Nothing;
  notHere: { clause: string };
  inDoubt: { readings: readonly string[] };
  tooLong: { limit: number };
  tooManyMoves: Nothing;
  tooDeep: Nothing;
  missingUsing: Nothing;
  inputTwice: Nothing;
  emptyFile: Nothing;
  tooManyDownloads: Nothing;
  noLevels: { id: string };
  missingMap: Nothing;
  unknownCell: { text: string; row: number };
  digitCells: Nothing;
  raggedMap: { row: number; text: string; length: number; wanted: number };
  spacesInMap: Nothing;
  twoLetters: { letters: readonly string[] };
  missingEnd: { end: 'start' | 'goal' };
  wrongMapSize: { text: string; rows: number; columns: number };
  badMazeOption: { text: string };
  badRange: Nothing;
  missingAnswer: Nothing;
  unreadableAnswer: { text: string; moves: readonly string[] };
  sourceCode: { puzzle: string };
  noCode: Nothing;
  pastedAndUploaded: Nothing;
  whichLanguage: Nothing;
  otherLanguage: { language: string; languages: readonly string[] };
  notSource: { languages: readonly string[] };
  sourceTooLong: Nothing;
  notDownloaded: Nothing;
  unknownPuzzle: { text: string; suggestions: readonly string[] };
  sharedName: { text: string; suggestions: readonly string[] };
  oneCaseOnly: { found: number };
  numbersOnly: { id: string };
  unknownButton: Nothing;
  unknownCommand: { text: string; suggestions: readonly string[] };
  missingPuzzle: Nothing;
  unexpectedText: { text: string };
  notOneOf: { text: string; options: readonly string[] };
  badTime: { text: string };
  badZone: { text: string };
  badMention: Nothing;
  severalPuzzles: { text: string };
  badDeadline: { text: string };
  vagueTime: { text: string };
  pastDeadline: { text: string };
  twoDeadlines: { readings: readonly string[] };
  missingDeadline: Nothing;
  missingName: Nothing;
  badName: { text: string };
}

export type InputError = {
  [Code in keyof InputErrors]: { readonly code: Code } & InputErrors[Code];
}[keyof InputErrors];

export class UserError extends Error {
  /** The id of the puzzle that was meant, to make the example relevant. */
  about?: string;

  constructor(readonly detail: InputError) {
    super(detail.code);
  }
}

/** Runs a parser, and gives the user's error as a value. Other errors pass through. */
export function attempt<T>(parse: () => T): T | UserError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
