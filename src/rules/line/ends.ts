/**
 * Reads the ends of a task, which stand before `using`: the start, and a goal, a condition or an
 * optimum.
 */
import { tidy, UserError } from '../../base/index.js';
import { parseCondition, parseExpression, parseTuple, USUAL_NAMES } from '../syntax/parse.js';
import { NO_DEFINITIONS, type Definitions } from '../syntax/scope.js';
import type { Condition, State } from '../syntax/tree.js';
import type { Optimum } from '../task.js';
import { readNumbers, SEPARATOR } from './numbers.js';

export interface Ends {
  readonly names: readonly string[];
  readonly start: State;
  readonly goal?: State;
  readonly until?: Condition;
  readonly optimum?: Optimum;
}

const AIM = /[([]|[)\]]|(?<![a-z])(?:until|m(?:ax|in)imi[sz]e)(?![a-z])/gi;

/**
 * Finds `until`, `maximize` or `minimize`. Inside brackets the last two are skipped, as there they
 * name a part of a tuple.
 */
export function findAim(text: string): RegExpExecArray | undefined {
  let depth = 0;
  for (const match of text.matchAll(AIM)) {
    if (match[0].length === 1) depth += '(['.includes(match[0]) ? 1 : -1;
    else if (depth <= 0 || /until/i.test(match[0])) return match;
  }
  return undefined;
}

const GIVEN_NAME =
  /len ?\( ?(\p{L}+\d*) ?\)|(?<![\p{L}\d])(\p{L}+\d*)(?: ?\[(\d+)\]|(?![\p{L}\d]| ?[=:]))/giu;

/**
 * Replaces names from the `given` clause by their values. It is for the parts of a line that hold
 * only numbers: the ends, the range and `at most`.
 */
export function withValues(text: string, given: Definitions): string {
  if (given.size === 0) return text;
  return text.replace(GIVEN_NAME, (all, measured?: string, name?: string, index?: string) => {
    const named = given.get((measured ?? name ?? '').toLowerCase());
    const value =
      typeof named !== 'object'
        ? (measured ?? index)
          ? undefined
          : named
        : measured
          ? named.values.length
          : named.values[Number(index)];
    return value === undefined ? all : value < 0 ? `(${value})` : `${value}`;
  });
}

/**
 * The tuples in a text such as `(1, 2) -> (3, 4)`. Empty if the text has anything but tuples and
 * separators.
 */
function tuplesIn(text: string): string[] {
  const groups: string[] = [];
  let depth = 0;
  let start = 0;
  let outside = '';
  for (let at = 0; at < text.length; at++) {
    if ('(['.includes(text[at]) && depth++ === 0) start = at;
    if (depth === 0) outside += text[at];
    if (')]'.includes(text[at]) && --depth === 0) groups.push(text.slice(start, at + 1));
  }
  const bare = /^[ ,]*$/.test(outside.replace(SEPARATOR, ''));
  return bare && depth === 0 && groups.some((group) => group.includes(',')) ? groups : [];
}

function readStart(text: string): Ends {
  const tuples = tuplesIn(tidy(text));
  if (tuples.length !== 1) return { names: ['x'], start: readNumbers(text, ['FROM']) };
  const { state, names = USUAL_NAMES.slice(0, state.length) } = parseTuple(tuples[0]);
  if (names.length < state.length) throw new UserError({ code: 'unnamedParts' });
  return { names, start: state };
}

export function readEnds(typed: string, withGoal: boolean, given = NO_DEFINITIONS): Ends {
  const whole = typed.replace(/^from /i, '');
  const aim = findAim(whole);
  const text = withValues(whole.slice(0, aim?.index), given);
  const word = aim?.[0].toLowerCase();
  if (word !== undefined && !withGoal) throw new UserError({ code: 'notHere', clause: word });
  if (!withGoal) return readStart(text);
  if (aim) {
    const ends = readStart(text);
    const rest = tidy(whole.slice(aim.index + aim[0].length));
    if (word === 'until')
      return { ...ends, until: parseCondition(rest, ends.names, undefined, given) };
    const sign = word?.startsWith('max') ? 1n : -1n;
    return { ...ends, optimum: { expression: parseExpression(rest, ends.names, given), sign } };
  }
  const tuples = tuplesIn(tidy(text));
  if (tuples.length !== 2) {
    const [start, goal] = readNumbers(text, ['FROM', 'TO']);
    return { names: ['x'], start: [start], goal: [goal] };
  }
  const { names, start } = readStart(tuples[0]);
  const { state, names: labels = names } = parseTuple(tuples[1]);
  if (state.length !== start.length)
    throw new UserError({ code: 'tupleSize', wanted: start.length });
  const unknown = labels.find((label) => !names.includes(label));
  if (unknown !== undefined)
    throw new UserError({ code: 'unknownName', text: unknown, known: names });
  return { names, start, goal: names.map((name) => state[labels.indexOf(name)]) };
}
