/** The public card of a challenge. Nothing on it gives the answer away. */
import { cataloguedAs, isAlwaysSolvable, type Question } from '../../problems/index.js';
import { isWeighted } from '../../rules/index.js';
import {
  bold,
  endsText,
  figureParts,
  joined,
  mention,
  noneClause,
  noteOn,
  outputFormat,
  questionParts,
  rulesParts,
  t,
  type Action,
  type Draft,
  type Part,
  type Text,
  type Wording,
} from '../../view/index.js';
import { ANSWER, PLAY, RESULTS } from './button-kinds.js';
import type { Solvers } from './games.js';
import { GAME_WORDS } from './words/words.js';

export function solversText({ count, first }: Solvers, { locale }: Wording): Text {
  const { play } = GAME_WORDS[locale];
  const more = count > first.length ? [play.andMore(count - first.length)] : [];
  return count === 0
    ? play.nobody
    : t`${play.solvedBy(count)} (${joined([...first.map(({ user_id }) => mention(user_id)), ...more])})`;
}

function rulesOf(question: Question, wording: Wording): Part[] {
  const puzzle = cataloguedAs(question);
  if (puzzle === undefined) return rulesParts(question.task, wording);
  const { puzzles } = wording.say;
  const { play } = GAME_WORDS[wording.locale];
  // The last rule is the range. It is shown only if leaving it is illegal: one that merely bounds
  // our search could hint at the answer.
  const rules = rulesParts(question.task, wording).slice(0, question.walled ? undefined : -1);
  return [
    ...questionParts(question, wording),
    ...rules,
    ...noteOn(puzzle, wording),
    ...figureParts(question.task, [question.task.start]),
    ...(question.moveLimit === undefined ? [] : [play.atMost(question.moveLimit)]),
    puzzles.output(
      joined(
        [
          outputFormat(question.output.parts, isWeighted(question.task.rules), wording),
          ...noneClause(puzzle, wording),
        ],
        '; ',
      ),
    ),
  ];
}

export interface Card {
  readonly id: string;
  readonly day: string | null;
  readonly solved: number;
  /** Comes back with each press, and says how to draw this card again. */
  readonly detail: string;
}

export function cardDraft(
  question: Question,
  { id, day, solved, detail }: Card,
  wording: Wording,
  recap: readonly Part[] = [],
): Draft<never> {
  const { play } = GAME_WORDS[wording.locale];
  const ends = endsText(question.task);
  const puzzle = cataloguedAs(question);
  const actions: Action[] = [
    { id: PLAY.id({ challenge: id, look: detail }), label: play.labels.play, tone: 'main' },
    { id: ANSWER.id({ challenge: id }), label: play.labels.answer },
    { id: RESULTS.id({ challenge: id, look: detail }), label: play.labels.results },
  ];
  const parts = [
    bold(day ? play.daily(day, ends) : play.challenge(ends)),
    ...rulesOf(question, wording),
    play.aim(
      isWeighted(question.task.rules),
      puzzle && isAlwaysSolvable(puzzle) ? undefined : question.output.none,
    ),
    play.solvedBy(solved),
    ...recap,
  ];
  // Room is kept for the line that a duel puts above its card.
  return { status: 'ok', parts, rows: [{ actions }], keepFree: 150 };
}
