/** Repeats a question as it was understood. */
import { digitCount, type Bounds, type Locale } from '../base/index.js';
import {
  cataloguedAs,
  titleOf,
  withinJudge,
  writeValue,
  type Input,
  type Listing,
  type NumberProblem,
  type Puzzle,
  type Question,
} from '../problems/index.js';
import {
  hullOf,
  isWeighted,
  printCondition,
  printGiven,
  printNamedMove,
  printNumber,
  printOptimum,
  printRange,
  type State,
  type Task,
} from '../rules/index.js';
import { labelsOf } from './labels.js';
import type { Wording } from './messages/wording.js';
import { markdown } from './render.js';
import type { Part } from './reply.js';
import { stateText } from './shapes.js';
import { clip, code, joined, quote, t, type Text } from './text.js';

const LONGEST_INLINE_RULES = 200;
const LONGEST_STATE = 110;
const LONGEST_WINDOW_END = 16;
const LONGEST_GIVEN = 120;

export function nameOf(puzzle: Listing, locale: Locale): string {
  return `${titleOf(puzzle, locale)} (${puzzle.id})`;
}

export function shortState(state: State, task: Pick<Task, 'look'> = {}): string {
  const text = stateText(task, state);
  return clip(
    text.length > LONGEST_STATE && state.length === 1 ? printNumber(state[0]) : text,
    LONGEST_STATE,
  );
}

/**
 * A range, short enough for a headline. One that numhop chose itself may end in a number of
 * hundreds of digits, which is then given by its length.
 */
export function shortRange(range: Bounds): string {
  const short = (end: bigint): string => {
    const text = `${end}`.length > LONGEST_WINDOW_END ? printNumber(end) : `${end}`;
    return text.length > LONGEST_WINDOW_END
      ? `${text.slice(0, end < 0n ? 2 : 1)}e${digitCount(end) - 1n}`
      : text;
  };
  return range.map(short).join('..');
}

/** The goal as a state, or as its condition. */
export function goalText({ goal, until, rules, look }: Task): Text {
  if (goal === undefined)
    return until ? quote(printCondition(until, rules.names), LONGEST_STATE) : '?';
  return look?.shape === 'tiles' ? code(shortState(goal, { look })) : shortState(goal, { look });
}

export function endsText(task: Task): Text {
  const aim = task.optimum
    ? quote(printOptimum(task.optimum, task.rules.names), LONGEST_STATE)
    : goalText(task);
  return t`${goalText({ ...task, goal: task.start })} -> ${aim}`;
}

export function boundsText({ input: { fields, list, constraint } }: NumberProblem): Text {
  const bounded = [
    ...Object.entries(fields),
    ...(list ? [[`${list.name}[i]`, list.each] as const] : []),
  ];
  if (list && typeof list.length !== 'function') bounded.push([`len(${list.name})`, list.length]);
  const ranges = bounded.map(
    ([name, [low, high]]) => `${printNumber(low)} <= ${name} <= ${printNumber(high)}`,
  );
  return joined([...ranges, ...(constraint ? [constraint.rule] : [])].map(code));
}

function rangeText(task: Task, { say }: Wording): Text {
  if (task.open) return task.ranges[0][0] < 0n ? say.answers.anyInteger : say.answers.noCeiling;
  return code(printRange(hullOf(task)));
}

export function rulesParts(task: Task, wording: Wording, range = rangeText(task, wording)): Part[] {
  const { moves, names, where } = task.rules;
  const { answers } = wording.say;
  const labels = labelsOf(task, wording);
  const formulas = moves.map(
    (move, at) =>
      (labels.tags[at].startsWith('#') ? `${labels.tags[at]} ` : '') +
      printNamedMove({ ...move, name: labels.givenName(at) }, names),
  );
  const listed = [...formulas, ...(where ? [`where ${printCondition(where, names)}`] : [])].map(
    code,
  );
  const heading =
    names.length > 1 ? t`${answers.rules} ${code(`(${names.join(', ')})`)} →` : answers.rules;
  const inline = t`${heading} ${joined(listed)}`;
  const divides = moves.some((move) =>
    printNamedMove({ ...move, name: undefined }, names).includes('/'),
  );
  return [
    ...(markdown(inline).length <= LONGEST_INLINE_RULES
      ? [inline]
      : [heading, { lines: listed, file: 'rules.txt', layout: 'prose' } as const]),
    ...printGiven(task.rules).map((clause) => quote(clause, LONGEST_GIVEN)),
    [
      answers.range(range),
      task.atMost === undefined
        ? ''
        : answers.atMost(shortState([task.atMost]), isWeighted(task.rules)),
      divides ? answers.roundsDown : '',
    ],
  ];
}

/** An input as `N=5 K=17`. The numbers are written out in full, so that they can be pasted. */
function inputText(puzzle: Puzzle, { numbers, list }: Input): Text {
  const fields = Object.entries(numbers).map(
    ([name, value]) => `${name}=${writeValue(puzzle, value)}`,
  );
  const items = puzzle.input.list
    ? [`${puzzle.input.list.name}=${clip(writeValue(puzzle, list), 200)}`]
    : [];
  return code((puzzle.input.call ? [...items, ...fields] : [...fields, ...items]).join(' '));
}

export function questionParts(question: Question, wording: Wording): Part[] {
  const puzzle = cataloguedAs(question);
  const input = question.source?.input;
  if (puzzle === undefined || input === undefined) return rulesParts(question.task, wording);
  const echo = t`${nameOf(puzzle, wording.locale)}: ${inputText(puzzle, input)}`;
  return withinJudge(puzzle, input)
    ? [echo]
    : [echo, wording.say.answers.outsideJudge(boundsText(puzzle))];
}

/**
 * A move with a long or Korean name is shown as `#1` in a code block. This adds the key for those
 * that the lines use.
 */
export function keyParts(task: Task, lines: readonly Text[], { say, locale }: Wording): Part[] {
  const labels = labelsOf(task, { locale });
  const shown = (lines.slice(0, 2000) as string[]).join('\n');
  const numbered = new Set(shown.match(/#\d+/g));
  const entries = task.rules.moves.flatMap(({ label, name }, at) => {
    const tag = labels.tags[at];
    const given = labels.givenName(at);
    if (numbered.has(tag)) return [quote(`${tag} ${given ?? label}`, 200)];
    return given !== name && shown.includes(tag) ? [quote(`${tag} = ${given}`)] : [];
  });
  return entries.length > 0
    ? [{ lines: [t`${say.answers.key} ${joined(entries)}`], file: 'key.txt', layout: 'prose' }]
    : [];
}
