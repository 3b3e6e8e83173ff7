/** The reply to /calc, /solve and /judge for a puzzle of numbers, and the pieces of it that other replies reuse. */
import type { Lap, Path, Run } from '../engine/index.js';
import {
  cataloguedAs,
  expectedOutput,
  fullCost,
  pathOf,
  type Answered,
} from '../problems/index.js';
import { isWeighted, withRange, writeSolveLine, type Task } from '../rules/index.js';
import { outcomeOf } from './facts.js';
import { labelsOf } from './labels.js';
import type { Wording } from './messages/wording.js';
import { endsText, keyParts, questionParts, shortRange, shortState } from './question.js';
import { methodLine, reasonOf } from './reasons.js';
import type { Context, Draft, Part } from './reply.js';
import { shapeParts } from './shapes.js';
import { bold, code, joined, listing, quote, t, type Text } from './text.js';
import { folded, traceOf, withTimes } from './trace.js';

export const LONGEST_INLINE_OUTPUT = 350;
const LONGEST_INLINE_WAYS = 60;
const LISTED_MOVES = 24;
const LONGEST_LIST = 300;
const LISTED_AT_EACH_END = 6;
const MOST_OUTPUT_LINES = 20;

export function headline({ question, best }: Answered, { say: { answers } }: Wording): Text {
  const { task } = question;
  if (best === undefined) return bold(answers.surveyed(shortState(task.start, task)));
  let line = (task.optimum ? answers.noValue : answers.unreachable)(endsText(task));
  if (best.kind === 'found' && best.value !== undefined) {
    line = answers.best(endsText(task), shortState([best.value]), best.path.length);
  } else if (best.kind === 'found') {
    const cost = fullCost(question, best.cost);
    line = isWeighted(task.rules)
      ? answers.solvedAtCost(endsText(task), cost, best.path.length)
      : answers.solved(endsText(task), best.path.length);
  }
  return bold(best.within ? answers.within(line, shortRange(best.within)) : line);
}

/** The lines that say whether the answer is proved, and why there is no path if there is none. */
export function caveats(answered: Answered, wording: Wording): Text[] {
  const {
    question: { task },
    best,
  } = answered;
  const { answers } = wording.say;
  if (best === undefined) return [];
  const lines = best.within ? [answers.unsettled] : [];
  if (best.kind === 'found') return lines;
  const reason = reasonOf(answered, wording);
  if (reason) lines.push(reason);
  else if (!best.within) lines.push(answers.proved);
  if (!best.cutByFloor) return lines;
  const signed = { ...withRange(task, [-task.ranges[0][1], task.ranges[0][1]]), open: false };
  return [...lines, answers.cutByFloor(quote(`/solve ${writeSolveLine(signed)}`, 400))];
}

/** The judge's output: in the message if it is short, and otherwise as a file. */
export function outputParts(output: string, { say: { answers } }: Wording): Part[] {
  const lines = output.split('\n', MOST_OUTPUT_LINES + 1);
  if (output.length > LONGEST_INLINE_OUTPUT || lines.length > MOST_OUTPUT_LINES) {
    const file = { name: 'output.txt', content: `${output}\n` };
    return [answers.judgeOutputInFile(file.name), file];
  }
  return [
    lines.length === 1
      ? t`${answers.judgeOutput} ${code(output)}`
      : t`${answers.judgeOutput}\n${listing(lines)}`,
  ];
}

/** The moves, or as many whole ones from each end as fit in a line. */
export function operationsOf(task: Task, path: Path, wording: Wording): string {
  const labels = labelsOf(task, wording);
  const name = (part: Run | Lap): string =>
    withTimes(
      'lap' in part ? `[${listed(part.lap, LONGEST_LIST / 2)}]` : labels.name(part.choice),
      part.times,
    );
  const listed = (own: Path, room: number): string => {
    const first = [];
    for (const part of folded(own.parts())) if (first.push(name(part)) > LISTED_MOVES) break;
    if (first.length <= LISTED_MOVES && first.join(', ').length <= room) return first.join(', ');
    const last = [...folded(own.parts(LISTED_AT_EACH_END))].slice(-LISTED_AT_EACH_END).map(name);
    for (let count = Math.min(LISTED_AT_EACH_END, (first.length - 1) >> 1); count > 0; count--) {
      const text = [...first.slice(0, count), '...', ...last.slice(-count)].join(', ');
      if (text.length <= room) return text;
    }
    return first.length > 1 ? `${first[0]}, ...` : first[0];
  };
  return listed(path, LONGEST_LIST);
}

function statistics(answered: Answered, context: Context): Part[] {
  const { answers } = context.say;
  const { budget } = context;
  const states = joined(
    [...methodLine(answered, context), answers.statesVisited(budget.states)],
    ' ',
  );
  const found = pathOf(answered);
  if (found === undefined || isWeighted(answered.question.task.rules)) return [states];
  const ways = found.ways?.toString();
  if (ways === undefined) return [answers.waysNotCounted, states];
  if (ways.length <= LONGEST_INLINE_WAYS) return [answers.ways(ways), states];
  const file = { name: 'ways.txt', content: `${ways}\n` };
  return [answers.waysInFile(ways.length, file.name), file, states];
}

/**
 * The reply for a solved question. The judge's output is shown only where it is not simply the
 * number of moves, or always with `withOutput`.
 */
export function solutionDraft(
  answers: readonly Answered[],
  context: Context,
  withOutput = false,
  withStatistics = true,
): Draft {
  const say = context.say.answers;
  const [first] = answers;
  const { question } = first;
  const found = pathOf(first);
  const output = expectedOutput(answers);

  const parts: Part[] = [headline(first, context), ...questionParts(question, context)];
  if (answers.length > 1) parts.push(say.firstOfCases(answers.length));
  parts.push(...caveats(first, context));
  if (found && first.none) parts.push(say.overLimit(question.moveLimit ?? 0n));
  // An output in letters may read like the count by chance, as the `0` of `/fourops 7 7` does.
  const isJustTheCount = !question.output.has('letters') && output === `${found?.path.length}`;
  if (cataloguedAs(question) && (withOutput || !isJustTheCount))
    parts.push(...outputParts(output, context));
  if (found) {
    if (found.path.length > 0n)
      parts.push(say.operations(quote(operationsOf(question.task, found.path, context), 300)));
    const trace = traceOf(question.task, found.path, context);
    parts.push(trace, ...keyParts(question.task, trace.lines, context));
    parts.push(...shapeParts(question.task, found.path));
  }
  if (withStatistics && !question.source) parts.push(...statistics(first, context));
  return { parts, ...outcomeOf(answers, context) };
}
