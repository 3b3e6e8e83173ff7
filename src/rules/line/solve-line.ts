/** Reads and writes a whole line of `/solve`. */
import {
  max,
  MAX_END,
  MAX_RANGE_END,
  min,
  tidyLines,
  UserError,
  withoutFullStop,
  withoutZeroWidth,
} from '../../base/index.js';
import { definitionsIn, parseRules, USUAL_NAMES, type ParsedRules } from '../syntax/parse.js';
import {
  printCondition,
  printExpression,
  printGiven,
  printNamedMove,
  printNumber,
  printRange,
} from '../syntax/print.js';
import { rewriteCondition } from '../syntax/rewrite.js';
import type { State } from '../syntax/tree.js';
import { firstWindow, type Optimum, type Task } from '../task.js';
import { readEnds, withValues, type Ends } from './ends.js';
import { checkRange, readNumbers, readRange } from './numbers.js';

const KEYWORDS = [/(?<![a-z])using(?![a-z])/i, /(?<![a-z])(?:with|by)(?![a-z])|사용/i];
/** Matches a start or a goal: a number without spaces in it, or a tuple. */
const END = String.raw`(?:[+-]?\d[^\s,>→]*?(?=,?\s|-+>|→)|\([^()]*\))`;
/**
 * For lines without `using`: matches the gap before text that can only be a move. A bare number is
 * not enough, nor is a sign that may belong to the number before it.
 */
const MOVE_AHEAD = String.raw`,?\s(?=[^\s\d+*^-]|[+*^-]\S|\d+[^\s\d,.])`;
const BARE_ENDS = [
  new RegExp(`^${END}${MOVE_AHEAD}`),
  new RegExp(`^${END}(?: ?(?:->|→) ?|,?\\s(?:to )?)${END}${MOVE_AHEAD}`),
];

/** The text before the moves, and the moves. Undefined if the line does not look like that. */
export function splitSolveLine(
  text: string,
  withGoal = true,
): [ends: string, rules: string] | undefined {
  const line = withoutFullStop(tidyLines(text));
  const keyword = KEYWORDS[0].exec(line) ?? KEYWORDS[1].exec(line);
  const bare = keyword ? null : BARE_ENDS[Number(withGoal)].exec(line.slice(0, 1000));
  const end = keyword?.index ?? bare?.[0].length;
  if (end === undefined) return undefined;
  return [
    line.slice(0, end),
    tidyLines(withoutZeroWidth(line.slice(end + (keyword?.[0].length ?? 0)))),
  ];
}

export function saysUsing(text: string): boolean {
  return KEYWORDS[0].test(tidyLines(text));
}

/**
 * The numbers in the `until` condition. The first window has to be wide enough for them, as for a
 * goal.
 */
function numbersIn({ until }: Ends): bigint[] {
  const numbers: bigint[] = [];
  if (until) {
    rewriteCondition(until, (node) => {
      if (node.kind === 'number') numbers.push(min(node.value, MAX_END));
      if (node.kind === 'negate' && node.operand.kind === 'number') numbers.push(-1n);
      return node;
    });
  }
  return numbers;
}

/**
 * Puts ends and rules together, and checks their ranges. Several tasks may share the same `parsed`.
 */
export function taskFrom(ends: Ends, parsed: ParsedRules): Task {
  const { start, goal, until, optimum } = ends;
  const checkEnds = (low: bigint, high: bigint): void => {
    for (const part of start) checkRange('FROM', part, [low, high]);
    for (const part of goal ?? []) checkRange('TO', part, [low, high]);
  };
  checkEnds(-MAX_END, MAX_END);
  const { rules, range: typed, definitions } = parsed;
  const range =
    typed === undefined
      ? firstWindow([...start, ...(goal ?? []), ...numbersIn(ends)])
      : readRange(withValues(typed, definitions));
  checkRange('LO', range[0], [-MAX_RANGE_END, MAX_RANGE_END]);
  checkRange('HI', range[1], [-MAX_RANGE_END, MAX_RANGE_END]);
  checkEnds(...range);
  const task = {
    rules,
    start,
    goal,
    until,
    ...(optimum && { optimum }),
    ranges: start.map(() => range),
    open: typed === undefined,
  };
  if (parsed.atMost === undefined) return task;
  const [atMost] = readNumbers(withValues(parsed.atMost, definitions), ['N']);
  checkRange('at most N', atMost, [0n, MAX_END]);
  return { ...task, atMost };
}

/** Reads `START AIM using MOVE, ...` and the closing clauses. */
export function readSolveLine(text: string, withGoal = true): Task {
  const halves = splitSolveLine(text, withGoal);
  if (halves === undefined) throw new UserError({ code: 'missingUsing' });
  const ends = readEnds(halves[0], withGoal, definitionsIn(halves[1]));
  const task = taskFrom(ends, parseRules(halves[1], ends.names));
  if (!withGoal && task.atMost !== undefined)
    throw new UserError({ code: 'notHere', clause: 'at most' });
  return task;
}

/** The start with its names, where they are not the usual ones. */
function writeStart({ start, rules: { names } }: Task): string {
  const named = start.length > 1 && names.some((name, at) => name !== USUAL_NAMES[at]);
  return writeState(start, named ? names : undefined);
}

function writeState(state: State, names?: readonly string[]): string {
  const parts = state.map((part, at) => (names ? `${names[at]}=` : '') + printNumber(part));
  return state.length === 1 ? parts[0] : `(${parts.join(', ')})`;
}

/** The smallest range that holds the ranges of all parts, since a line can state only one. */
export function hullOf({ ranges }: Task): readonly [bigint, bigint] {
  return [ranges.map(([low]) => low).reduce(min), ranges.map(([, high]) => high).reduce(max)];
}

function writeRules(task: Task): string {
  const { names, moves, where } = task.rules;
  return [
    moves.map((move) => printNamedMove(move, names)).join(', '),
    ...(task.open ? [] : [`in ${printRange(hullOf(task))}`]),
    ...(where ? [`where ${printCondition(where, names)}`] : []),
    ...(task.atMost === undefined ? [] : [`at most ${printNumber(task.atMost)}`]),
    ...printGiven(task.rules),
  ].join(' ');
}

export function printOptimum({ expression, sign }: Optimum, names: readonly string[]): string {
  return `${sign > 0n ? 'maximize' : 'minimize'} ${printExpression(expression, names)}`;
}

export function writeSolveLine(task: Task): string {
  const { goal, until, optimum, rules } = task;
  const end = optimum
    ? [printOptimum(optimum, rules.names)]
    : goal
      ? [writeState(goal)]
      : until
        ? [`until ${printCondition(until, rules.names)}`]
        : [];
  return [writeStart(task), ...end, 'using', writeRules(task)].join(' ');
}
