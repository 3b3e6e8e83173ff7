/** A player's private board. */
import { menuId } from '../../app/index.js';
import { Path } from '../../engine/index.js';
import { outputFaultOf, type Question } from '../../problems/index.js';
import {
  isWeighted,
  sameState,
  successors,
  type State,
  type Successor,
  type Task,
} from '../../rules/index.js';
import {
  bold,
  clip,
  faultText,
  figureParts,
  goalText,
  keyParts,
  labelsOf,
  shortState,
  stateText,
  traceOf,
  type Action,
  type ActionRow,
  type Context,
  type Draft,
  type Text,
  type Wording,
} from '../../view/index.js';
import { asPlayed, costOf, positionOf, replayBoard, type PlayerBoard } from './board.js';
import type { Detour } from './detour.js';
import type { News } from './turn-rules.js';
import { ANSWER, GIVE_UP, HINT, MOVE, TYPE_MOVE, UNDO } from './button-kinds.js';
import { GAME_WORDS } from './words/words.js';

/** Discord allows five rows, and one of them is for Undo, Hint and the other controls. */
const ROWS = 4;
const BUTTONS_IN_A_ROW = 5;
const OPTIONS_IN_A_MENU = 25;
const LONGEST_LABEL = 80;

/** Whose board of which challenge this is, and after how many turns. Each of its buttons carries this. */
export interface BoardKey {
  readonly challenge: string;
  readonly owner: string;
  readonly revision: number;
}

function moveLabel({ choice, state }: Successor, task: Task, wording: Wording): string {
  const name = clip(labelsOf(task, wording).brief(choice), LONGEST_LABEL / 2);
  return `${name} → ${clip(stateText(task, state), LONGEST_LABEL - name.length - 3)}`.trim();
}

function detourLines(detour: Detour | undefined, task: Task, wording: Wording): Text[] {
  if (detour === undefined) return [];
  const move = `${shortState(detour.from, task)} ${moveLabel(detour.move, task, wording)}`;
  return [GAME_WORDS[wording.locale].play.news.detour(detour.step, move)];
}

/**
 * Leaves out the moves that change nothing, or that do the same as another of their family. Each is
 * paired with its index among all the legal moves.
 */
function worthOffering(options: readonly Successor[], from: State): [number, Successor][] {
  const offered = new Set<string>();
  return [...options.entries()].filter(([, { choice, state, cost }]) => {
    const key = `${choice.move} ${state.join()} ${cost}`;
    return !sameState(state, from) && !offered.has(key) && offered.add(key);
  });
}

export function newsLines(news: News | undefined, { task }: Question, context: Context): Text[] {
  const say = GAME_WORDS[context.locale].play.news;
  const costs = isWeighted(task.rules);
  switch (news?.kind) {
    case undefined:
    case 'solved':
      return [];
    case 'gaveUp':
      return detourLines(news.detour, task, context);
    case 'notBest':
      return [say.notBest(costs), ...detourLines(news.detour, task, context)];
    case 'least':
      return [say.least(news.cost, costs)];
    case 'next':
      return [
        say.next(
          news.move.choice.values.length > 0
            ? moveLabel(news.move, task, context)
            : labelsOf(task, context).name(news.move.choice),
        ),
      ];
    case 'wrong':
    case 'unread':
      return [
        ...(news.kind === 'wrong' ? [say.wrong] : []),
        ...(news.rejection ? [faultText(outputFaultOf(news.rejection), context)] : []),
      ];
    case 'noSuchMove':
    case 'full':
    case 'impossible':
    case 'onTrack':
    case 'offTrack':
    case 'goBack':
    case 'pathOnly':
    case 'duelPathOnly':
      return [say[news.kind]];
  }
}

function inRows<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, row) =>
    items.slice(row * size, (row + 1) * size),
  );
}

/**
 * The moves as buttons. If there are too many for that, as menus, and if too many even for those,
 * as one button that opens a form.
 */
function moveRows(
  options: readonly [number, Successor][],
  { task }: Question,
  key: BoardKey,
  context: Context,
): ActionRow[] {
  const { labels } = GAME_WORDS[context.locale].play;
  if (options.length > ROWS * OPTIONS_IN_A_MENU)
    return [
      {
        actions: [{ id: TYPE_MOVE.id(key), label: labels.type, tone: 'main' }],
      },
    ];
  const actions = options.map(([index, move]): Action => ({
    id: MOVE.id({ ...key, index }),
    label: moveLabel(move, task, context),
    tone: 'main',
  }));
  if (options.length <= ROWS * BUTTONS_IN_A_ROW)
    return inRows(actions, BUTTONS_IN_A_ROW).map((row) => ({ actions: row }));
  return inRows(actions, OPTIONS_IN_A_MENU).map((row, at) => ({
    actions: row,
    menu: { id: menuId(`${at}`), label: labels.choose },
  }));
}

export function boardDraft(
  question: Question,
  board: PlayerBoard,
  notes: readonly Text[],
  key: BoardKey,
  context: Context,
  withHints: boolean,
): Draft {
  const { budget } = context;
  const { play } = GAME_WORDS[context.locale];
  const { task } = question;
  const played = replayBoard(question, board, budget);
  const state = positionOf(question, played);
  const options = worthOffering(successors(asPlayed(question), state, budget), state);
  const cost = isWeighted(task.rules) ? costOf(played) : undefined;
  const trace = traceOf(task, Path.of(played.map(({ choice }) => choice)), context);
  const controls: Action[] = [
    { id: UNDO.id(key), label: play.labels.undo },
    ...(withHints ? [{ id: HINT.id(key), label: play.labels.hint }] : []),
    { id: GIVE_UP.id(key), label: play.labels.giveUp, tone: 'danger' },
    { id: ANSWER.id(key), label: play.labels.answer },
  ];
  const parts = [
    bold(play.position(goalText({ ...task, goal: state }), goalText(task))),
    ...figureParts(task, [task.start, ...played.map((move) => move.state)]),
    trace,
    ...keyParts(task, trace.lines, context),
    play.tally(played.length, cost, board.hints, board.failures),
    ...(options.length === 0 ? [play.stuck] : []),
    ...notes,
  ];
  return {
    status: 'ok',
    parts,
    rows: [...moveRows(options, question, key, context), { actions: controls }],
  };
}
