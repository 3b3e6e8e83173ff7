/** A player's private board. */
import { writeButtonId, type ButtonId } from '../../app/index.js';
import { Path } from '../../engine/index.js';
import type { Question } from '../../puzzles/index.js';
import { isWeighted, printState, successors, type Successor } from '../../rules/index.js';
import {
  bold,
  clip,
  faultText,
  goalText,
  keyParts,
  Labels,
  shortState,
  traceOf,
  type Action,
  type ActionRow,
  type Context,
  type Draft,
  type Text,
} from '../../view/index.js';
import { asPlayed, costOf, positionOf, replayBoard, type Board } from './board.js';
import type { News } from './turn.js';
import { GAME_WORDS } from './words/words.js';

/** Discord allows five rows, and one of them is for Undo, Hint and the other controls. */
const ROWS = 4;
const BUTTONS_IN_A_ROW = 5;
const OPTIONS_IN_A_MENU = 25;
const LONGEST_LABEL = 80;

export type BoardKey = Required<Pick<ButtonId, 'subject' | 'userId' | 'revision'>>;

export function newsLines(news: News | undefined, { task }: Question, context: Context): Text[] {
  const say = GAME_WORDS[context.locale].play.news;
  const costs = isWeighted(task.rules);
  switch (news?.kind) {
    case undefined:
    case 'solved':
    case 'gaveUp':
      return [];
    case 'notBest':
      return [say.notBest(costs)];
    case 'least':
      return [say.least(news.cost, costs)];
    case 'next':
      return [say.next(new Labels(task.rules).name(news.choice))];
    case 'wrong':
    case 'unread':
      return [
        ...(news.kind === 'wrong' ? [say.wrong] : []),
        ...(news.rejection ? [faultText(news.rejection, context)] : []),
      ];
    case 'noSuchMove':
    case 'full':
    case 'impossible':
    case 'onTrack':
    case 'offTrack':
    case 'goBack':
      return [say[news.kind]];
  }
}

function inRows<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, row) =>
    items.slice(row * size, (row + 1) * size),
  );
}

/** Buttons, or with too many moves for those menus, or with too many for those a form. */
function moveRows(
  options: readonly Successor[],
  { task }: Question,
  key: BoardKey,
  { locale }: Context,
): ActionRow[] {
  const { labels } = GAME_WORDS[locale].play;
  if (options.length > ROWS * OPTIONS_IN_A_MENU)
    return [
      {
        actions: [
          { id: writeButtonId({ ...key, verb: 'type' }), label: labels.type, tone: 'main' },
        ],
      },
    ];
  const names = new Labels(task.rules);
  const actions = options.map(({ choice, state }, index): Action => ({
    id: writeButtonId({ ...key, verb: 'move', detail: `${index}` }),
    label: clip(`${names.name(choice)} → ${printState(state)}`, LONGEST_LABEL),
    tone: 'main',
  }));
  if (options.length <= ROWS * BUTTONS_IN_A_ROW)
    return inRows(actions, BUTTONS_IN_A_ROW).map((row) => ({ actions: row }));
  return inRows(actions, OPTIONS_IN_A_MENU).map((row, at) => ({
    actions: row,
    menu: { id: writeButtonId({ ...key, verb: 'choose', detail: `${at}` }), label: labels.choose },
  }));
}

export function boardDraft(
  question: Question,
  board: Board,
  notes: readonly Text[],
  key: BoardKey,
  context: Context,
): Draft {
  const [{ budget }, { play }] = [context, GAME_WORDS[context.locale]];
  const { task } = question;
  const played = replayBoard(question, board, budget);
  const state = positionOf(question, played);
  const options = successors(asPlayed(question), state, budget);
  const cost = isWeighted(task.rules) ? costOf(played) : undefined;
  const trace = traceOf(task, Path.of(played.map(({ choice }) => choice)), context);
  const controls = (['undo', 'hint', 'giveUp', 'answer'] as const).map((verb): Action => ({
    id: writeButtonId({ ...key, verb }),
    label: play.labels[verb],
    tone: verb === 'giveUp' ? 'danger' : undefined,
  }));
  const parts = [
    bold(play.position(shortState(state), goalText(task))),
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
