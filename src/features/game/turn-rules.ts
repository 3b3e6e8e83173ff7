/** The rules of the game: what each thing that a player does leads to. */
import { LimitReached, tidy, type Budget } from '../../base/index.js';
import {
  allowedPathOf,
  answer,
  gaveUp,
  judge,
  MoveListReader,
  readAnswer,
  type Answered,
  type Question,
  type Rejection,
} from '../../problems/index.js';
import { follow, isGoal, printState, successors, type Successor } from '../../rules/index.js';
import { stateText } from '../../view/index.js';
import {
  asPlayed,
  costOf,
  LONGEST_BOARD,
  nameOfChoice,
  positionOf,
  replayBoard,
  type PlayerBoard,
} from './board.js';
import { bestRest, firstDetour, type Detour } from './detour.js';

export type Act =
  | { readonly kind: 'look' | 'undo' | 'hint' | 'giveUp' }
  /** `index` is the move's place among the legal moves. */
  | { readonly kind: 'move'; readonly index: number }
  | { readonly kind: 'typedMove' | 'answer'; readonly text: string };

export type News =
  | { readonly kind: 'solved' | 'gaveUp'; readonly answered: Answered; readonly detour?: Detour }
  | { readonly kind: 'notBest'; readonly detour?: Detour }
  | {
      readonly kind:
        | 'noSuchMove'
        | 'full'
        | 'impossible'
        | 'offTrack'
        | 'onTrack'
        | 'goBack'
        | 'pathOnly'
        | 'duelPathOnly';
    }
  | { readonly kind: 'least'; readonly cost: bigint }
  | { readonly kind: 'next'; readonly move: Successor }
  /** `rejection` is set only if telling it gives away nothing about the right answer. */
  | { readonly kind: 'wrong' | 'unread'; readonly rejection?: Rejection };

export interface Turn {
  readonly board: PlayerBoard;
  readonly news?: News;
  /**
   * The player answered "no path" only after using up their guesses at a count, so it earns no
   * points.
   */
  readonly guessed?: boolean;
}

const MOST_GUESSES = 2;

const SAFE_TO_TELL = [
  'wrongStart',
  'wrongEnd',
  'doesNotApply',
  'noSuchMove',
  'leavesRange',
  'forbidden',
  'runsAway',
  'detour',
];

function exact<T extends object>(result: T): Exclude<T, { kind: 'limit' }> {
  if (gaveUp(result)) throw new LimitReached(result.reason);
  return result as Exclude<T, { kind: 'limit' }>;
}

function afterMove(
  question: Question,
  board: PlayerBoard,
  played: Successor[],
  option: Successor | undefined,
  budget: Budget,
): Turn {
  if (option === undefined) return { board, news: { kind: 'noSuchMove' } };
  if (played.length >= LONGEST_BOARD) return { board, news: { kind: 'full' } };
  const path = [...played, option];
  if (!isGoal(question.task, option.state, budget))
    return { board: { ...board, moves: path.map(({ choice }) => nameOfChoice(choice)) } };
  const answered = exact(answer(question, budget));
  const best = allowedPathOf(answered);
  if (best && costOf(path) <= best.cost)
    return { board: { ...board, moves: [] }, news: { kind: 'solved', answered } };
  return {
    board: { ...board, moves: [], failures: board.failures + 1 },
    news: answered.none
      ? { kind: 'wrong' }
      : { kind: 'notBest', detour: firstDetour(answered, path, budget) },
  };
}

/**
 * Each hint tells more: first the least count, then whether the moves so far are on a best path,
 * and then the next move.
 */
function hint(question: Question, given: number, played: Successor[], budget: Budget): News {
  const answered = exact(answer(question, budget));
  const best = allowedPathOf(answered);
  if (best === undefined) return { kind: 'impossible' };
  if (given === 0) return { kind: 'least', cost: best.cost };
  const rest = bestRest(question, played, best.cost, budget);
  if (rest === undefined) return { kind: given === 1 ? 'offTrack' : 'goBack' };
  const [choice] = rest.steps();
  const move = choice && follow(asPlayed(question), positionOf(question, played), choice, budget);
  return given === 1 || move === undefined ? { kind: 'onTrack' } : { kind: 'next', move };
}

function typedAnswer(
  question: Question,
  board: PlayerBoard,
  text: string,
  budget: Budget,
  duel: boolean,
): Turn {
  const [[claim]] = readAnswer([question], text, budget);
  const bare =
    claim.reading === 'output' && claim.malformed !== 'format' && !claim.values && !claim.letters;
  const spent = bare && board.guesses >= MOST_GUESSES;
  // In a duel, or after two wrong counts, a bare count is not even checked. Otherwise a player
  // could try one number after another.
  if (bare && duel) return { board, news: { kind: 'duelPathOnly' } };
  if (spent && !claim.none) return { board, news: { kind: 'pathOnly' } };
  const { answers, rejection, needsNegatives } = exact(judge([question], text, budget));
  if (rejection === undefined && !needsNegatives)
    return {
      board: { ...board, moves: [] },
      news: { kind: 'solved', answered: answers[0] },
      guessed: spent,
    };
  const code = rejection?.fault.code ?? '';
  // An answer that is only in the wrong format does not count as a failed try.
  if (code === 'format' || code === 'case') return { board, news: { kind: 'unread', rejection } };
  return {
    board: { ...board, failures: board.failures + 1, guesses: board.guesses + Number(bare) },
    news: { kind: 'wrong', rejection: SAFE_TO_TELL.includes(code) ? rejection : undefined },
  };
}

/** Finds the move that a player typed, either as the state that it leads to or by its name. */
function typedOption(
  { task }: Question,
  options: Successor[],
  text: string,
  budget: Budget,
): Successor | undefined {
  const bare = (one: string): string => one.replace(/[\s()]/g, '');
  const byState = options.filter(({ state }) =>
    [printState(state), stateText(task, state)].map(bare).includes(bare(tidy(text))),
  );
  if (byState.length > 0) return byState.reduce((a, b) => (b.cost < a.cost ? b : a));
  const runs = new MoveListReader(task.rules, budget).read(tidy(text)) ?? [];
  const named = options.filter(({ choice }) =>
    runs[0]?.meanings.some(
      ({ move, values = [], like }) =>
        !like && move === choice.move && values.join() === choice.values.join(),
    ),
  );
  return runs.length === 1 && runs[0].times === 1n ? named.at(0) : undefined;
}

/**
 * @throws LimitReached if a search gives up.
 * @throws UserError if an answer cannot be read.
 */
export function takeTurn(
  question: Question,
  board: PlayerBoard,
  act: Act,
  budget: Budget,
  duel = false,
): Turn {
  if (duel && act.kind === 'hint') return { board, news: { kind: 'duelPathOnly' } };
  const turn = outcomeOf(question, board, act, budget, duel);
  // A duel has no hints, and saying where the path went wrong would be one.
  return duel && turn.news?.kind === 'notBest' ? { ...turn, news: { kind: 'notBest' } } : turn;
}

function outcomeOf(
  question: Question,
  board: PlayerBoard,
  act: Act,
  budget: Budget,
  duel: boolean,
): Turn {
  const played = replayBoard(question, board, budget);
  const options = (): Successor[] =>
    successors(asPlayed(question), positionOf(question, played), budget);
  switch (act.kind) {
    case 'look':
      return { board };
    case 'undo':
      return { board: { ...board, moves: board.moves.slice(0, Math.max(0, played.length - 1)) } };
    case 'move':
      return afterMove(question, board, played, options()[act.index], budget);
    case 'typedMove':
      return afterMove(
        question,
        board,
        played,
        typedOption(question, options(), act.text, budget),
        budget,
      );
    case 'hint':
      return {
        board: { ...board, hints: board.hints + 1 },
        news: hint(question, board.hints, played, budget),
      };
    case 'answer':
      return typedAnswer(question, board, act.text, budget, duel);
    case 'giveUp': {
      const answered = exact(answer(question, budget));
      return {
        board: { ...board, moves: [] },
        news: { kind: 'gaveUp', answered, detour: firstDetour(answered, played, budget) },
      };
    }
  }
}
