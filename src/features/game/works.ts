/** The game's part in a worker: picking, searching and drawing. It never touches the store. */
import type { Work } from '../../app/index.js';
import { untilLimit } from '../../base/index.js';
import {
  answer,
  gaveUp,
  isSettled,
  pathOf,
  puzzleById,
  questionsOf,
  readAsked,
  type Question,
} from '../../puzzles/index.js';
import {
  headline,
  limitDraft,
  operationsOf,
  quote,
  solutionDraft,
  type Context,
  type Draft,
  type Part,
} from '../../view/index.js';
import { boardDraft, newsLines, type BoardKey } from './board-view.js';
import type { Board } from './board.js';
import { cardDraft, solversText, type Card } from './card-view.js';
import type { Solvers } from './games.js';
import { dailyLine, lineFor, randomLine, type Difficulty } from './pick.js';
import { takeTurn, type Act } from './turn.js';
import { GAME_WORDS } from './words/words.js';

function questionIn(line: string): Question {
  return questionsOf(readAsked(line))[0];
}

function work<Request, Data = never>(
  name: string,
  run: Work<Request, Data>['run'],
): Work<Request, Data> {
  return {
    name,
    patient: true,
    run: (request, context) =>
      untilLimit(
        () => run(request, context),
        (reason) => ({
          status: 'error',
          parts: [
            context.say.answers.limitReason(reason, context.budget.limits, context.budget.states),
          ],
        }),
      ),
  };
}

export type Wish =
  | { readonly line: string }
  | { readonly day: string }
  | { readonly difficulty: Difficulty; readonly puzzleId?: string; readonly seed: number };

/** Its `data` is a line that can be played and judged exactly. */
export const pose = work<Wish, string>('pose', (wish, context) => {
  const [{ budget }, say] = [context, GAME_WORDS[context.locale]];
  if ('day' in wish) return { status: 'ok', parts: [], data: dailyLine(wish.day, budget) };
  const noGoal: Draft<string> = { status: 'error', parts: [say.play.noGoal] };
  if ('line' in wish) {
    const question = questionIn(wish.line);
    if (question.summarise) return noGoal;
    const result = answer(question, budget);
    if (gaveUp(result)) return { status: 'error', parts: limitDraft(result, context).parts };
    if (!isSettled(result)) return { status: 'error', parts: [say.play.unsettled] };
    return { status: 'ok', parts: [], data: wish.line };
  }
  const puzzle = wish.puzzleId ? puzzleById(wish.puzzleId) : undefined;
  if (puzzle?.objective.kind === 'survey') return noGoal;
  const data = puzzle
    ? lineFor(puzzle, wish.difficulty, wish.seed, budget)
    : randomLine(wish.difficulty, wish.seed, budget);
  return { status: 'ok', parts: [], data };
});

function recapOf({ line, solvers }: { line: string; solvers: Solvers }, context: Context): Part[] {
  const answered = answer(questionIn(line), context.budget);
  if (gaveUp(answered)) return [];
  const path = pathOf(answered)?.path;
  const moves = path
    ? [
        context.say.answers.operations(
          quote(operationsOf(answered.question.task, path, context), 300),
        ),
      ]
    : [];
  return [
    '',
    GAME_WORDS[context.locale].play.yesterday(headline(answered, context)),
    ...moves,
    solversText(solvers, context),
  ];
}

export const drawCard = work<
  Card & { line: string; yesterday?: { line: string; solvers: Solvers } }
>('card', (card, context) =>
  cardDraft(
    questionIn(card.line),
    card,
    context,
    card.yesterday && recapOf(card.yesterday, context),
  ),
);

export interface TurnRequest {
  readonly line: string;
  readonly board: Board;
  readonly act: Act;
  /** For the buttons of the board after the turn. */
  readonly key: BoardKey;
  /** The player already has a result. */
  readonly practice: boolean;
}

export interface TurnData {
  readonly board: Board;
  /** The reply is then the solution, and has no buttons. */
  readonly ending?: 'solved' | 'gaveUp';
}

export const turn = work<TurnRequest, TurnData>(
  'turn',
  ({ line, board: before, act, key, practice }, context) => {
    const question = questionIn(line);
    const { board, news } = takeTurn(question, before, act, context.budget);
    if (news?.kind === 'solved' || news?.kind === 'gaveUp') {
      const { parts } = solutionDraft(
        [news.answered],
        { ...context, withFacts: false },
        false,
        false,
      );
      // The caller adds a line with the points.
      return {
        status: 'ok',
        parts: [...newsLines(news, question, context), ...parts],
        keepFree: 200,
        data: { board, ending: news.kind },
      };
    }
    const notes = [
      ...newsLines(news, question, context),
      ...(practice ? [GAME_WORDS[context.locale].play.practice] : []),
    ];
    return { ...boardDraft(question, board, notes, key, context), data: { board } };
  },
);
