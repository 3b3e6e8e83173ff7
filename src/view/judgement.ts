/** The reply to /check. Nothing outside a spoiler gives the answer away. */
import { untilLimit } from '../base/index.js';
import { replay, type Path } from '../engine/index.js';
import {
  cataloguedAs,
  claimedScore,
  expectedOutput,
  missedWay,
  NO_PATH,
  outputFaultOf,
  pathOf,
  rightScore,
  suspectsOf,
  writeCases,
  type Answered,
  type Judgement,
  type Rejection,
  type Score,
} from '../problems/index.js';
import { printState, type Task } from '../rules/index.js';
import { outcomeOf } from './facts.js';
import { faultText, mistakeWords } from './fault.js';
import { questionParts, shortRange } from './question.js';
import { oneLine } from './render.js';
import type { Context, Draft, Part } from './reply.js';
import { LONGEST_INLINE_OUTPUT, operationsOf } from './solution.js';
import { bold, code, joined, quote, spoiler, t, type Text } from './text.js';

const LONGEST_INLINE_PATH = 200;

/** The values along a path, or the empty string if they are too long for one line. */
function valuesOf(task: Task, path: Path, { budget }: Context): string {
  const values =
    path.length < LONGEST_INLINE_PATH / 2
      ? Array.from(replay(task, path, budget), printState).join(' ')
      : '';
  return values.length <= LONGEST_INLINE_PATH ? values : '';
}

function possibleCauses(rejection: Rejection, context: Context): Text[] {
  const { verdicts } = context.say;
  const { question } = rejection.answered;
  // For a missing "plus one", the sentence about the fault already names the cause.
  if (rejection.fault.code === 'plusOneMissing') return [];
  const { mistakes, telling } = suspectsOf(rejection, context.budget);
  const shown = (score: Score = ''): Text =>
    quote(score === NO_PATH ? question.output.none : score.replace(' ', ' / '));
  const lines = mistakes.map((one) =>
    verdicts.suspect(shown(claimedScore(question, rejection.claim)), mistakeWords(one, context)[1]),
  );
  const tests = telling.map(({ right, input, scores }, at) => {
    const puzzle = cataloguedAs(question);
    const { start, goal = start } = right.question.task;
    const typed =
      puzzle && input
        ? oneLine(writeCases(puzzle, [input]))
        : `${printState(start)} ${printState(goal)}`;
    return verdicts.telling(
      quote(typed, 150),
      shown(rightScore(right)),
      joined(scores.map(shown)),
      at > 0,
    );
  });
  return lines.length > 0 ? [...lines, joined([verdicts.byChance, ...tests], ' ')] : [];
}

function missedLines({ answered, claim, fault }: Rejection, context: Context): Text[] {
  const found = pathOf(answered);
  const { task } = answered.question;
  const counted = claim.ways ?? 0n;
  const path =
    fault.code === 'wrongWays' && found && counted < (found.ways ?? 0n)
      ? missedWay(task, found.cost, counted, context.budget)
      : undefined;
  return path?.length
    ? [
        context.say.verdicts.missedWay(
          t`${spoiler(valuesOf(task, path, context))} ${spoiler(operationsOf(task, path, context))}`,
        ),
      ]
    : [];
}

/** The right output, hidden until the reader asks to see it. */
export function hiddenOutputParts(output: string, { say: { verdicts } }: Context): Part[] {
  // Discord hides a file whose name starts like this.
  const file = { name: 'SPOILER_output.txt', content: `${output}\n` };
  const inline = oneLine(output).length <= LONGEST_INLINE_OUTPUT;
  return inline
    ? [verdicts.rightAnswer(spoiler(oneLine(output)))]
    : [verdicts.rightAnswer(code(file.name)), file];
}

function rightAnswerParts(answers: readonly Answered[], context: Context): Part[] {
  const { verdicts } = context.say;
  const output = expectedOutput(answers);
  const parts = hiddenOutputParts(output, context);
  const found = answers.length === 1 ? pathOf(answers[0]) : undefined;
  const values = found
    ? untilLimit(
        () => valuesOf(answers[0].question.task, found.path, context),
        () => '',
      )
    : '';
  return output.endsWith(values) ? parts : [...parts, verdicts.bestPath(spoiler(values))];
}

export function judgementDraft(
  { answers, rejection, undecided, needsNegatives }: Judgement,
  context: Context,
): Draft {
  const { verdicts } = context.say;
  const { question, best } = rejection?.answered ?? answers[0];
  const echo = questionParts(question, context);
  const within = best?.within?.join('..');
  if (undecided) {
    return {
      status: 'limit',
      parts: [
        bold(verdicts.undecided),
        ...echo,
        verdicts.beyondWindow(shortRange(best?.within ?? question.task.ranges[0])),
      ],
      facts: { within },
    };
  }
  const notes = [
    ...(best?.within ? [verdicts.onlyWithin(shortRange(best.within))] : []),
    ...(needsNegatives ? [verdicts.needsNegatives] : []),
  ];
  const hints = rejection
    ? untilLimit(
        () => [...missedLines(rejection, context), ...possibleCauses(rejection, context)],
        () => [],
      )
    : [];
  const { status, facts } = outcomeOf(answers, context);
  if (rejection === undefined)
    return {
      status,
      parts: [bold(verdicts.accepted), ...echo, ...notes],
      facts: { ...facts, verdict: 'accepted' },
    };

  const parts = [
    bold(verdicts.rejected(rejection.claim.reading)),
    ...(answers.length > 1 ? [verdicts.whichCase(question.caseNumber, answers.length)] : []),
    ...echo,
    faultText(outputFaultOf(rejection), context),
    ...hints,
    ...rightAnswerParts(answers, context),
    ...notes,
  ];
  return { status, parts, facts: { ...facts, verdict: 'rejected' } };
}
