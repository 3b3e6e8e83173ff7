/**
 * Makes a problem from a user's own rules. They are written like a /solve line, except that the
 * start, the goal and `at most` may be ranges: `1..9 1..99 using +1, *2`. Each range becomes one
 * number of the input.
 */
import { MAX_TUPLE_PARTS, tidy, UserError, type Bounds } from '../../base/index.js';
import {
  definitionsIn,
  findAim,
  parseRules,
  readEnds,
  readRange,
  splitSolveLine,
  taskFrom,
  type ParsedRules,
  type Task,
} from '../../rules/index.js';
import { BEST_VALUE, LEAST_COST } from './output.js';
import type { NumberProblem } from './problem.js';

/**
 * A line of rules, taken apart. To get the start and goal of one case, put a value from each of
 * `ranges` between the texts in `pieces`.
 */
interface OwnRules {
  readonly line: string;
  readonly pieces: readonly string[];
  readonly ranges: readonly Bounds[];
  /** The range after `at most`, whose value comes last in the input. */
  readonly limit?: Bounds;
  readonly parsed: ParsedRules;
}

const NUMBER = String.raw`-?\d[\d_e^*+]*(?:,\d{3})*(?:-\d+)?`;
const RANGE = new RegExp(String.raw`(?<![\d_e^*+,-])(${NUMBER} ?(?:\.{2,3}|~) ?${NUMBER})`);
/**
 * The most characters that the start and goal may take. Even sixteen ranges of long numbers need
 * far fewer.
 */
const LONGEST_ENDS = 2000;

function filled(pieces: readonly string[], values: readonly bigint[]): string {
  return pieces.map((piece, at) => `${piece}${values[at] ?? ''}`).join('');
}

function limitedTo(parsed: ParsedRules, limit: bigint | undefined): ParsedRules {
  return limit === undefined ? parsed : { ...parsed, atMost: `${limit}` };
}

function readOwnRules(text: string): OwnRules {
  const [head, rules] = splitSolveLine(text) ?? [];
  if (head === undefined || rules === undefined) throw new UserError({ code: 'missingUsing' });
  const until = findAim(head)?.index ?? head.length;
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
      definitionsIn(rules),
    ),
  );
  const parsed = parseRules(rules, lowest.names);
  const limit = /\.\.|~/.test(parsed.atMost ?? '') ? readRange(parsed.atMost ?? '') : undefined;
  [lowest, highest].forEach((ends, side) => taskFrom(ends, limitedTo(parsed, limit?.[side])));
  return { line: tidy(text), pieces, ranges, limit, parsed };
}

/** @throws UserError if the text is not a valid line of rules. */
export function problemOfRules(text: string): NumberProblem {
  const { line, pieces, ranges, limit, parsed } = readOwnRules(text);
  const names = ranges.map((_, at) => [...'ABCDEFGHIJKLMOPQR'][at]);
  const aim = findAim(pieces.join(''))?.[0].toLowerCase();
  const scalar = parsed.rules.names.length === 1 && aim === undefined;
  const lastVaries = scalar && ranges.length > 0 && pieces[pieces.length - 1].trim() === '';
  const fields = Object.fromEntries(names.map((name, at) => [name, ranges[at]]));
  return {
    name: line,
    input: { fields: limit ? { ...fields, N: limit } : fields },
    taskFor({ numbers }): Task {
      const ends = filled(
        pieces,
        names.map((name) => numbers[name]),
      );
      return taskFrom(readEnds(ends, true, parsed.definitions), limitedTo(parsed, numbers.N));
    },
    output: aim === undefined || aim === 'until' ? LEAST_COST : BEST_VALUE,
    ends: { start: [], goal: lastVaries ? names.slice(-1) : [] },
    walled: parsed.range !== undefined,
  };
}
