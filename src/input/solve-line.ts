import { MAX_END, MAX_RANGE_END, MAX_RULE_CHARACTERS } from '../limits.js';
import { abs, max } from '../rules/evaluate.js';
import { parseMoves } from '../rules/parse.js';
import { printNumber } from '../rules/print.js';
import type { Task } from '../rules/task.js';
import { UserError } from '../user-error.js';
import { checkRange, readNumber, readNumbers } from './numbers.js';
import { tidy, tidyKeepingZeroWidth } from './tidy.js';

const USING = /(?<![a-z])using(?![a-z])/i;
/** The last `in`, unless a colon after it shows that it is part of a move's name. */
const RANGE = /^(.*)(?<![a-z])in(?![a-z])([^:]*)$/i;

export function isSolveLine(text: string): boolean {
  return USING.test(tidy(text));
}

/** Reads `FROM TO using MOVE, MOVE, ... [in LO..HI]`. */
export function readSolveLine(text: string): Task {
  if (text.trim().length > MAX_RULE_CHARACTERS) {
    throw new UserError({ code: 'too-long', limit: MAX_RULE_CHARACTERS });
  }
  const line = tidyKeepingZeroWidth(text);
  const using = USING.exec(line);
  if (using === null) throw new UserError({ code: 'missing-using' });

  const ends = line.slice(0, using.index).replace(/^from /i, '');
  const [start, goal] = readNumbers(ends, ['FROM', 'TO']);
  const checkEnds = (low: bigint, high: bigint): void => {
    checkRange('FROM', start, low, high);
    checkRange('TO', goal, low, high);
  };
  checkEnds(-MAX_END, MAX_END);

  const rest = tidy(line.slice(using.index + using[0].length));
  const ranged = RANGE.exec(rest);
  const moves = ranged ? ranged[1].trim() : rest;
  parseMoves(moves);
  const [low, high] = ranged ? readRange(ranged[2]) : defaultRange(start, goal);
  checkEnds(low, high);
  return { start, goal, moves, low, high };
}

export function writeSolveLine({ start, goal, moves, low, high }: Task): string {
  const [from, to, least, most] = [start, goal, low, high].map(printNumber);
  return `${from} ${to} using ${moves} in ${least}..${most}`;
}

function defaultRange(start: bigint, goal: bigint): [bigint, bigint] {
  const high = max(10n ** 6n, 10n * max(abs(start), abs(goal)));
  return [start < 0n || goal < 0n ? -high : 0n, high];
}

function readRange(text: string): [bigint, bigint] {
  const ends = text.split(/\.{2,3}|~/).map((end) => end.trim().replace(/ ?([-+*^]) ?/g, '$1'));
  if (ends.length !== 2 || ends.includes('')) throw new UserError({ code: 'bad-range' });
  const [low, high] = ends.map(readNumber);
  checkRange('LO', low, -MAX_RANGE_END, MAX_RANGE_END);
  checkRange('HI', high, -MAX_RANGE_END, MAX_RANGE_END);
  if (low > high) throw new UserError({ code: 'bad-range' });
  return [low, high];
}
