/** The reply to "solve this", and the pieces of it that other replies reuse. */
import type { Locale } from '../locale.js';
import { puzzleById } from '../puzzles/catalogue.js';
import { withinJudge } from '../puzzles/judge-input.js';
import { expectedOutput } from '../puzzles/question.js';
import type { Answered, Question, Unanswered } from '../puzzles/question.js';
import { printMove } from '../rules/print.js';
import { rulesOf } from '../rules/rules.js';
import type { Task } from '../rules/task.js';
import type { Found } from '../search/problem.js';
import { clip, code, fenced } from './markup.js';
import type { Context, Draft, Facts, Part } from './reply.js';
import { tagsOf, traceOf } from './trace.js';
import type { Trace } from './trace.js';
import * as say from './wording/answers.js';

export const LONGEST_INLINE_OUTPUT = 350;
const LONGEST_INLINE_RULES = 200;
const LONGEST_INLINE_WAYS = 60;
const LISTED_MOVES = 24;
const LONGEST_MOVE_LIST = 200;
const MOST_OUTPUT_LINES = 20;

/** The moves and the range as they were understood. */
function rulesParts(task: Task, locale: Locale): Part[] {
  const { moves } = rulesOf(task.moves);
  const tags = tagsOf(task);
  const formulas = moves.map(printMove);
  const listed = moves.map(({ name }, index) => {
    const number = tags[index].startsWith('#') ? `${tags[index]} ` : '';
    return code(`${number}${name === undefined ? '' : `${name}: `}${formulas[index]}`);
  });
  const inline = listed.join(', ');
  const rules: Part[] =
    inline.length <= LONGEST_INLINE_RULES
      ? [`${say.RULES[locale]} ${inline}`]
      : [say.RULES[locale], { lines: listed, file: 'rules.txt', style: 'prose' }];
  const divides = formulas.some((formula) => formula.includes('/'));
  return [...rules, say.range(task, divides)[locale]];
}

/** Repeats the question. */
export function questionParts({ task, source }: Question, locale: Locale): Part[] {
  if (source === undefined) return rulesParts(task, locale);
  const puzzle = puzzleById(source.puzzleId);
  const echo = say.echo(puzzle, source.input)[locale];
  return withinJudge(puzzle, source.input) ? [echo] : [echo, say.outsideJudge(puzzle)[locale]];
}

export function headline({ question: { task }, best }: Answered, locale: Locale): string {
  if (best.kind === 'unreachable') return say.unreachable(task)[locale];
  return say.solved(task, best, rulesOf(task.moves).weighted)[locale];
}

export function limitDraft(result: Unanswered, { locale, budget }: Context): Draft {
  const { question, reason, leastCost, states } = result;
  const parts = [
    say.gaveUp(question.task)[locale],
    ...questionParts(question, locale),
    say.limitReason(reason, budget.limits, states)[locale],
    say.knownSoFar(leastCost, rulesOf(question.task.moves).weighted)[locale],
    say.ADVICE[reason === 'overflow' ? 'overflow' : 'size'][locale],
  ];
  return { status: 'limit', parts };
}

/** The status and JSON fields of some cases, with the trace of the first. */
export function outcomeOf(
  answers: readonly Answered[],
  context: Context,
): { status: Draft['status']; facts: Facts; trace?: Trace } {
  const [{ question, best }] = answers;
  const answer = expectedOutput(answers);
  if (best.kind === 'unreachable') return { status: 'unreachable', facts: { answer } };
  const trace = traceOf(question.task, best, context);
  const rules = rulesOf(question.task.moves);
  const facts = {
    answer,
    steps: best.moves.length,
    path: trace.path,
    moves: trace.path && Array.from(best.moves, (move) => rules.moves[move].label),
    cost: `${best.cost}`,
    ways: best.ways?.toString(),
  };
  return { status: 'solved', facts, trace };
}

function outputParts(output: string, locale: Locale): Part[] {
  const lines = output.split('\n');
  if (output.length > LONGEST_INLINE_OUTPUT || lines.length > MOST_OUTPUT_LINES) {
    const file = { name: 'output.txt', text: `${output}\n` };
    return [say.judgeOutputInFile(file.name)[locale], file];
  }
  const shown = lines.length === 1 ? ` ${code(output)}` : `\n${fenced(lines)}`;
  return [say.JUDGE_OUTPUT[locale] + shown];
}

/** Outside the trace a move may go by its name, in any script. */
function operations(task: Task, { moves }: Found): string {
  const rules = rulesOf(task.moves).moves;
  const names = tagsOf(task).map((tag, move) => rules[move].name ?? tag);
  const list = (some: Uint8Array): string => Array.from(some, (move) => names[move]).join(', ');
  if (moves.length <= LISTED_MOVES) return clip(list(moves), LONGEST_MOVE_LIST);
  const ends = `${list(moves.subarray(0, 6))}, ..., ${list(moves.subarray(-6))}`;
  return clip(ends, LONGEST_MOVE_LIST);
}

function statisticsParts(
  { question, best }: Answered,
  ways: string | undefined,
  locale: Locale,
): Part[] {
  const states = say.statesVisited(best.states)[locale];
  if (best.kind === 'unreachable' || rulesOf(question.task.moves).weighted) return [states];
  if (ways === undefined) return [say.WAYS_NOT_COUNTED[locale], states];
  if (ways.length <= LONGEST_INLINE_WAYS) return [say.ways(ways)[locale], states];
  const file = { name: 'ways.txt', text: `${ways}\n` };
  return [say.waysInFile(ways.length, file.name)[locale], file, states];
}

/** The judge's output is shown where it differs from the count, or always if `withOutput`. */
export function solutionDraft(
  answers: readonly Answered[],
  context: Context,
  withOutput = false,
): Draft {
  const { locale } = context;
  const [first] = answers;
  const { question, best } = first;
  const { status, facts, trace } = outcomeOf(answers, context);
  const output = expectedOutput(answers);
  const found = best.kind === 'found';

  const parts = [headline(first, locale), ...questionParts(question, locale)];
  if (answers.length > 1) parts.push(say.firstOfCases(answers.length)[locale]);
  if (!found) parts.push(say.PROVED[locale]);
  if (first.overLimit) parts.push(say.overLimit(question.moveLimit)[locale]);
  if (question.source && (withOutput || !found || output !== `${best.moves.length}`)) {
    parts.push(...outputParts(output, locale));
  }
  if (found && best.moves.length > 0) {
    parts.push(say.operations(code(operations(question.task, best)))[locale]);
  }
  if (trace) parts.push(trace.block);
  if (!question.source) parts.push(...statisticsParts(first, facts.ways, locale));
  return { status, parts, facts };
}
