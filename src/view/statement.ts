/** A problem as a judge would set it. The bounds and the sample come from its rules. */
import { replay } from '../engine/index.js';
import {
  answer,
  gaveUp,
  isPuzzle,
  pathOf,
  questionOf,
  USUAL_LIMITS,
  writeCases,
  type Input,
  type NumberProblem,
} from '../problems/index.js';
import { isWeighted } from '../rules/index.js';
import { limitDraft } from './limit.js';
import type { Wording } from './messages/wording.js';
import { boundsText } from './question.js';
import type { Context, Part } from './reply.js';
import { stateText } from './shapes.js';
import { bold, code, joined, listing, quote, t, type Text } from './text.js';

/** What is written in words. Only the task is needed. */
export interface Prose {
  readonly title: Text;
  readonly task: Text;
  readonly input?: Text;
  readonly output?: Text;
  /** Why the sample's output is right. It is given the values of the best path. */
  readonly sample?: (path: Text) => Text;
}

const MOST_SAMPLE_STEPS = 30n;

function inputText({ input }: NumberProblem, { say: { statement } }: Wording): Text {
  const { fields, list, lines, call, mostCases } = input;
  const names = Object.keys(fields);
  const listed = list ? [list.name] : [];
  if (call) return statement.call(code(`${call}(${[...listed, ...names].join(', ')})`));
  const rows = [
    ...(lines ?? [names.length]).map((count) => names.splice(0, count).join(' ')),
    ...listed,
  ];
  return statement.lines(rows.filter(Boolean).map(code), mostCases !== undefined);
}

export function statementParts(
  problem: NumberProblem,
  input: Input,
  prose: Prose,
  context: Context,
): Part[] {
  const { statement, puzzles } = context.say;
  const question = questionOf(problem, input);
  const sample = answer(question, context.budget);
  if (gaveUp(sample)) return limitDraft(sample, context).parts.slice();
  const path = pathOf(sample)?.path;
  const states =
    path && path.length <= MOST_SAMPLE_STEPS
      ? [...replay(question.task, path, context.budget)]
      : [];
  const values = quote(states.map((state) => stateText(question.task, state)).join(' → '), 400);
  const { limits, url } = isPuzzle(problem) ? problem : { limits: undefined, url: undefined };
  const section = (heading: Text, ...body: Text[]): Text =>
    t`${bold(heading)}\n${joined(body, '\n')}`;
  return [
    bold(prose.title),
    prose.task,
    section(statement.input, prose.input ?? inputText(problem, context), boundsText(problem)),
    section(
      statement.output,
      prose.output ??
        (question.task.optimum
          ? statement.bestValue
          : statement.leastCost(isWeighted(question.task.rules))),
    ),
    limits ? puzzles.limits(...limits) : statement.ownLimits(...USUAL_LIMITS),
    section(statement.sampleInput, listing(writeCases(problem, [input]).split('\n'))),
    section(statement.sampleOutput, listing(sample.expected.split('\n'))),
    prose.sample?.(values) ?? (states.length > 0 ? statement.because(values) : ''),
    ...(url ? [{ style: 'link', text: url } as const] : []),
  ];
}
