/** A teacher's rules as a problem: a /solve line whose ends may be ranges. */
import { MAX_TUPLE_PARTS, tidy, UserError, type Bounds } from '../base/index.js';
import {
  parseRules,
  readEnds,
  readRange,
  splitSolveLine,
  taskFrom,
  UNTIL,
  type Rules,
} from '../rules/index.js';
import { puzzleById } from './catalogue.js';
import { hasOwnRules, readPuzzleName } from './lookup.js';
import { LEAST_COST } from './output.js';
import type { Problem } from './problem.js';

/** The ends are `pieces`, with a value from each of `ranges` between them. */
interface OwnRules {
  readonly line: string;
  readonly pieces: readonly string[];
  readonly ranges: readonly Bounds[];
  readonly parsed: { readonly rules: Rules; readonly range?: string };
}

/** A puzzle as plain data: its id, or a teacher's rules. */
export type ProblemRef = string | OwnRules;

const NUMBER = String.raw`-?\d[\d_e^*+]*(?:,\d{3})*(?:-\d+)?`;
const RANGE = new RegExp(String.raw`(?<![\d_e^*+,-])(${NUMBER} ?(?:\.{2,3}|~) ?${NUMBER})`);
/** Far more than eight ranges of 100-digit numbers need. */
const LONGEST_ENDS = 2000;

function filled(pieces: readonly string[], values: readonly bigint[]): string {
  return pieces.map((piece, at) => `${piece}${values[at] ?? ''}`).join('');
}

function readOwnRules(text: string): OwnRules {
  const [head, rules] = splitSolveLine(text) ?? [];
  if (head === undefined || rules === undefined) throw new UserError({ code: 'missingUsing' });
  const until = UNTIL.exec(head)?.index ?? head.length;
  if (until > LONGEST_ENDS) throw new UserError({ code: 'tooLong', limit: LONGEST_ENDS });
  const parts = tidy(head.slice(0, until)).split(RANGE, 4 * MAX_TUPLE_PARTS + 2);
  const ranges = parts.filter((_, at) => at % 2 === 1).map(readRange);
  const pieces = parts.filter((_, at) => at % 2 === 0);
  pieces[pieces.length - 1] += ` ${head.slice(until)}`;
  const [lowest, highest] = [0, 1].map((side) =>
    readEnds(
      filled(
        pieces,
        ranges.map((range) => range[side]),
      ),
      true,
    ),
  );
  const parsed = parseRules(rules, lowest.names);
  for (const ends of [lowest, highest]) taskFrom(ends, parsed);
  return { line: tidy(text), pieces, ranges, parsed };
}

export function readProblemRef(text: string): ProblemRef {
  return hasOwnRules(text) ? readOwnRules(text) : readPuzzleName(text).id;
}

export function problemOf(ref: ProblemRef): Problem {
  if (typeof ref === 'string') return puzzleById(ref);
  const { line, pieces, ranges, parsed } = ref;
  const names = ranges.map((_, at) => 'ABCDEFGH'[at]);
  const scalar = parsed.rules.names.length === 1 && !UNTIL.test(pieces.join(''));
  const lastVaries = scalar && ranges.length > 0 && pieces[pieces.length - 1].trim() === '';
  return {
    name: line,
    input: { fields: Object.fromEntries(names.map((name, at) => [name, ranges[at]])) },
    taskFor: ({ numbers }) =>
      taskFrom(readEnds(filled(pieces, Object.values(numbers)), true), parsed),
    output: LEAST_COST,
    ends: { start: [], goal: lastVaries ? names.slice(-1) : [] },
    walled: parsed.range !== undefined,
  };
}
