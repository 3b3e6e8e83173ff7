/** A problem as a judge would set it. For a puzzle of numbers, the bounds and the sample come from its rules. */
import { replay } from '../engine/index.js';
import {
  answer,
  expectedOutput,
  gaveUp,
  isPuzzle,
  pathOf,
  questionOf,
  USUAL_LIMITS,
  writeCases,
  type Input,
  type Listing,
  type NumberProblem,
  type WaveProblem,
} from '../problems/index.js';
import { isWeighted } from '../rules/index.js';
import { diagramParts } from './diagrams/diagram-parts.js';
import { limitDraft } from './limit.js';
import type { Wording } from './messages/wording.js';
import { boundsText } from './question.js';
import type { Context, Part } from './reply.js';
import { stateText } from './shapes.js';
import { bold, code, joined, listing, quote, t, type Text } from './text.js';
import { waveGaveUpDraft } from './wave-answer.js';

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

function section(heading: Text, ...body: Text[]): Text {
  return t`${bold(heading)}\n${joined(body, '\n')}`;
}

function sampleParts(
  { limits }: Partial<Listing>,
  input: string,
  output: string,
  { say }: Wording,
): Part[] {
  return [
    limits ? say.puzzles.limits(...limits) : say.statement.ownLimits(...USUAL_LIMITS),
    section(say.statement.sampleInput, listing(input.split('\n'))),
    section(say.statement.sampleOutput, listing(output.split('\n'))),
  ];
}

function linkParts({ url }: Partial<Listing>): Part[] {
  return url ? [{ style: 'link', text: url }] : [];
}

/** For a grid or a graph, the prose has the format and the bounds, and a diagram explains the sample. */
export function waveStatementParts(problem: WaveProblem, prose: Prose, context: Context): Part[] {
  const { say, budget } = context;
  const cases = problem.read(problem.listing.example);
  const solved = problem.solve(cases, budget);
  if (solved === undefined) return waveGaveUpDraft(problem, context).parts.slice();
  return [
    bold(prose.title),
    prose.task,
    section(say.statement.input, prose.input ?? ''),
    section(say.statement.output, prose.output ?? ''),
    ...sampleParts(problem.listing, problem.write(cases), expectedOutput(solved), context),
    ...diagramParts(problem.diagrams(solved[0], budget), 'answer', context),
    ...linkParts(problem.listing),
  ];
}

export function statementParts(
  problem: NumberProblem,
  input: Input,
  prose: Prose,
  context: Context,
): Part[] {
  const { statement } = context.say;
  const question = questionOf(problem, input);
  const sample = answer(question, context.budget);
  if (gaveUp(sample)) return limitDraft(sample, context).parts.slice();
  const path = pathOf(sample)?.path;
  const states =
    path && path.length <= MOST_SAMPLE_STEPS
      ? [...replay(question.task, path, context.budget)]
      : [];
  const values = quote(states.map((state) => stateText(question.task, state)).join(' → '), 400);
  const listed = isPuzzle(problem) ? problem : {};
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
    ...sampleParts(listed, writeCases(problem, [input]), sample.expected, context),
    prose.sample?.(values) ?? (states.length > 0 ? statement.because(values) : ''),
    ...linkParts(listed),
  ];
}
