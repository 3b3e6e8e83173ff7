/** What can be learnt about a failing program: why it crashed, or why it is slow or large. */

export type CrashKind =
  | 'index'
  | 'key'
  | 'empty'
  | 'null'
  | 'recursion'
  | 'inputEnded'
  | 'notANumber'
  | 'unpack'
  | 'divideByZero'
  | 'overflow'
  | 'undefinedName'
  | 'wrongType'
  | 'noFile'
  | 'noModule'
  | 'memory'
  | 'negativeSize'
  | 'changedInLoop'
  | 'noReturn'
  | 'badAddress'
  | 'other';

export interface Crash {
  readonly kind: CrashKind;
  /** The innermost line of the student's own file, counted from 1. */
  readonly line?: number;
  /** The student's lines that led there, innermost first. */
  readonly callers: readonly number[];
  /** The error in the runtime's own words. */
  readonly message: string;
  readonly index?: string;
  readonly length?: string;
  /** The key, variable, property, file or module that was missing. */
  readonly name?: string;
  /** The text that was not a number. */
  readonly text?: string;
  /** How many values were to be unpacked, and how many there were. */
  readonly expected?: number;
  readonly got?: number;
  /** The calculation that overflowed, such as `2000000000 + 2000000000`. */
  readonly operation?: string;
  /** The type that was too small, such as `int` or `int [1001]`. */
  readonly type?: string;
}

/** A kind of crash, with the message that shows it. A named group fills the field of that name. */
export type ErrorText = readonly [CrashKind, RegExp];

const LONGEST_MESSAGE = 300;
const MOST_CALLERS = 20;

/** `lines` are the student's lines on the stack, innermost first. The first text that matches wins. */
export function crashFrom(message: string, lines: number[], texts: readonly ErrorText[]): Crash {
  const short = message.trim().slice(0, LONGEST_MESSAGE);
  const place = { message: short, line: lines.at(0), callers: lines.slice(1, 1 + MOST_CALLERS) };
  for (const [kind, pattern] of texts) {
    const match = pattern.exec(short);
    if (match === null) continue;
    const { expected, got, ...details } = match.groups ?? {};
    const counts = { ...(expected && { expected: +expected }), ...(got && { got: +got }) };
    return { kind, ...place, ...details, ...counts };
  }
  return { kind: 'other', ...place };
}

/** The numbers that a pattern's first group finds in a stack trace. */
export function linesIn(trace: string, frame: RegExp): number[] {
  return Array.from(trace.matchAll(frame), (match) => Number(match[1]));
}

export interface Container {
  readonly name: string;
  /** As the language calls it: `deque`, `ArrayList`, `int[][]`. */
  readonly type: string;
  readonly length: number;
  /** For a table, the length of all its rows together. */
  readonly cells?: number;
  /** The least and the most of the numbers that were seen in it, or in a map's keys. In a long
   * container of rows only the ends are looked at. A vast number is written like `2^300`. */
  readonly least?: string;
  readonly most?: string;
  /** Whether it holds some item twice. Undefined if that is not known. */
  readonly repeats?: boolean;
}

/** A running program at one moment. */
export interface Snapshot {
  readonly line: number;
  /** How many of the student's calls are on the stack, where the language tells. */
  readonly depth?: number;
  readonly containers: readonly Container[];
}

export interface Probe {
  /** Each line's share of the time, from 0 to 1, with the busiest first. */
  readonly hotLines: readonly { readonly line: number; readonly share: number }[];
  /** Half way to `last`. Comparing the two shows what grows. */
  readonly earlier?: Snapshot;
  readonly last: Snapshot;
}
