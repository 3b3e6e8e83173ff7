/** The reply when a search gives up. */
import { untilLimit, type Budget, type LimitReason } from '../base/index.js';
import { invert } from '../engine/index.js';
import { cataloguedAs, type Unanswered } from '../problems/index.js';
import { isWeighted } from '../rules/index.js';
import type { Messages } from './messages/wording.js';
import { endsText, questionParts, shortState } from './question.js';
import type { Context, Draft } from './reply.js';
import { bold, type Text } from './text.js';

function adviceFor(
  { question, reason }: Unanswered,
  budget: Budget,
): keyof Messages['answers']['advice'] {
  const { rules, goal } = question.task;
  if (cataloguedAs(question)) return question.caseNumber > 1 ? 'fewerCases' : 'smallerInput';
  if (reason === 'overflow' || reason === 'prime' || reason === 'family') return reason;
  if (question.task.optimum) return 'bounded';
  const oneEnded =
    goal?.length === 1 &&
    untilLimit(
      () => invert(rules, budget) === undefined,
      () => false,
    );
  return oneEnded ? 'invertible' : 'narrower';
}

function knownSoFar({ question, leastCost, bestSoFar }: Unanswered, { answers }: Messages): Text {
  if (bestSoFar !== undefined) return answers.bestSoFar(shortState([bestSoFar]));
  if (isWeighted(question.task.rules))
    return leastCost > 0n ? answers.costsAtLeast(leastCost) : answers.mayExist;
  return leastCost > 1n ? answers.takesMoreThan(leastCost - 1n) : answers.mayExist;
}

export function limitDraft(result: Unanswered, context: Context): Draft {
  const { say, budget } = context;
  budget.beginReply();
  const parts = [
    bold(say.answers.gaveUp(endsText(result.question.task))),
    ...questionParts(result.question, context),
    say.answers.limitReason(result.reason, budget.limits, budget.states),
    knownSoFar(result, say),
    say.answers.advice[adviceFor(result, budget)],
  ];
  return { status: 'limit', parts };
}

/** The same reply for a board or a graph, where nothing is known but the limit that was reached. */
export function gaveUpDraft(headline: Text, reason: LimitReason, { say, budget }: Context): Draft {
  const why = say.answers.limitReason(reason, budget.limits, budget.states);
  return { status: 'limit', parts: [bold(headline), why, say.answers.advice.smallerInput] };
}
