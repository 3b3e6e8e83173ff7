/** The game's part in a worker: picking, searching and drawing. It never touches the store. */
import type { Work } from '../../app/index.js';
import { untilLimit } from '../../base/index.js';
import {
  allowedPathOf,
  answer,
  gaveUp,
  isPuzzle,
  isSettled,
  numbersOf,
  pathOf,
  numberProblemOf,
  questionsOf,
  readAsked,
  unplayablePart,
  type ProblemRef,
  type Question,
} from '../../problems/index.js';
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
import type { PlayerBoard } from './board.js';
import { cardDraft, solversText, type Card } from './card-view.js';
import type { Solvers } from './games.js';
import { dailyLine, lineFor, randomLine, type Difficulty, type Theme } from './pick.js';
import { takeTurn, type Act } from './turn-rules.js';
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
  | { readonly day: string; readonly theme?: Theme }
  | { readonly theme: Theme; readonly seed: number }
  | { readonly difficulty: Difficulty; readonly ref: ProblemRef; readonly seed: number };

/**
 * Chooses a challenge's puzzle. The reply's `data` is its line, which has been checked to have an
 * exact answer.
 */
export const pose = work<Wish, string>('pose', (wish, context) => {
  const { budget } = context;
  const say = GAME_WORDS[context.locale];
  if ('day' in wish)
    return { status: 'ok', parts: [], data: dailyLine(wish.day, budget, wish.theme) };
  if ('theme' in wish)
    return { status: 'ok', parts: [], data: randomLine(wish.theme, wish.seed, budget) };
  const noGoal: Draft<string> = { status: 'error', parts: [say.play.noGoal] };
  if ('line' in wish) {
    const question = questionIn(wish.line);
    if (question.summarise) return noGoal;
    const result = answer(question, budget);
    if (gaveUp(result)) return { status: 'error', parts: limitDraft(result, context).parts };
    if (!isSettled(result)) return { status: 'error', parts: [say.play.unsettled] };
    return { status: 'ok', parts: [], data: wish.line };
  }
  const problem = numberProblemOf(wish.ref);
  if (isPuzzle(problem) && problem.objective.kind === 'survey') return noGoal;
  const lowest = Object.values(problem.input.fields).map(([low]) => low);
  const clause = isPuzzle(problem)
    ? undefined
    : unplayablePart(problem.taskFor({ numbers: numbersOf(problem, lowest), list: [] }));
  if (clause) return { status: 'error', parts: [context.say.errors.notHere({ clause })] };
  const data = lineFor(problem, wish.difficulty, wish.seed, budget);
  return data
    ? { status: 'ok', parts: [], data }
    : { status: 'error', parts: [say.play.nothingToPick] };
});

/**
 * The previous daily puzzle, which a post shows with its solution. `day` is set if that was not
 * yesterday's.
 */
interface Recap {
  readonly line: string;
  readonly solvers: Solvers;
  readonly day?: string;
}

function recapOf({ line, solvers, day }: Recap, context: Context): Part[] {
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
    GAME_WORDS[context.locale].play.yesterday(headline(answered, context), day),
    ...moves,
    solversText(solvers, context),
  ];
}

export const drawCard = work<Card & { line: string; yesterday?: Recap }>('card', (card, context) =>
  cardDraft(
    questionIn(card.line),
    card,
    context,
    card.yesterday && recapOf(card.yesterday, context),
  ),
);

export interface TurnRequest {
  readonly line: string;
  readonly board: PlayerBoard;
  readonly act: Act;
  /** For the buttons of the board after the turn. */
  readonly key: BoardKey;
  /** The player already has a result. */
  readonly practice: boolean;
  /** The turn is part of a duel, where only a whole path is accepted and there are no hints. */
  readonly duel: boolean;
}

export interface TurnData {
  readonly board: PlayerBoard;
  /** Set if this turn ended the game. The reply is then the solution, and has no buttons. */
  readonly ending?: 'solved' | 'gaveUp';
  /**
   * Why the solve earns no points: the best path is very short, or the answer was found by
   * guessing.
   */
  readonly cheap?: 'short' | 'guessed';
}

export const turn = work<TurnRequest, TurnData>(
  'turn',
  ({ line, board: before, act, key, practice, duel }, context) => {
    const question = questionIn(line);
    const { board, news, guessed } = takeTurn(question, before, act, context.budget, duel);
    if (news?.kind === 'solved' || news?.kind === 'gaveUp') {
      const { parts } = solutionDraft(
        [news.answered],
        { ...context, withFacts: false },
        false,
        false,
      );
      const short = (allowedPathOf(news.answered)?.path.length ?? 2n) < 2n;
      // The caller adds a line with the points.
      return {
        status: 'ok',
        parts: [...newsLines(news, question, context), ...parts],
        keepFree: 250,
        data: {
          board,
          ending: news.kind,
          cheap: short ? 'short' : guessed ? 'guessed' : undefined,
        },
      };
    }
    const notes = [
      ...newsLines(news, question, context),
      ...(practice ? [GAME_WORDS[context.locale].play.practice] : []),
    ];
    return { ...boardDraft(question, board, notes, key, context, !duel), data: { board } };
  },
);
