/** What stands before `using`: the start, and a goal or a condition. */
import { tidy, UserError } from '../../base/index.js';
import { parseCondition, parseTuple, USUAL_NAMES } from '../syntax/parse.js';
import type { Condition, State } from '../syntax/tree.js';
import { readNumbers, SEPARATOR } from './numbers.js';

export interface Ends {
  readonly names: readonly string[];
  readonly start: State;
  readonly goal?: State;
  readonly until?: Condition;
}

export const UNTIL = /(?<![a-z])until(?![a-z])/i;

/** The brackets that hold a comma, if there is nothing else in the text but arrows and the like. */
function tuplesIn(text: string): string[] {
  const groups: string[] = [];
  let [depth, start, outside] = [0, 0, ''];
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
  return { names, start: state };
}

export function readEnds(typed: string, withGoal: boolean): Ends {
  const text = typed.replace(/^from /i, '');
  if (!withGoal) return readStart(text);
  const until = UNTIL.exec(text);
  if (until) {
    const ends = readStart(text.slice(0, until.index));
    return {
      ...ends,
      until: parseCondition(tidy(text.slice(until.index + until[0].length)), ends.names),
    };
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
