/** The game's buttons. */
import { buttonKind, field } from '../../app/index.js';

const challenge = field.text('subject');

/** On a public card. `look` says how the card was drawn, so that it can be drawn again. */
const onCard = { challenge, look: field.optional(field.text('detail')) };
export const PLAY = buttonKind('play', onCard);
export const RESULTS = buttonKind('results', onCard);

/** On a player's own board. `revision` counts the turns that were taken before it was drawn. */
const onBoard = { challenge, owner: field.owner, revision: field.number('revision') };
/** `index` is the move's place among those that are legal. */
export const MOVE = buttonKind('move', { ...onBoard, index: field.number('detail') });
export const UNDO = buttonKind('undo', onBoard);
export const HINT = buttonKind('hint', onBoard);
export const GIVE_UP = buttonKind('giveUp', onBoard);

/** These two open a form, and are also its id. There, `stamp` tells one opening from the next. */
const stamp = field.optional(field.text('detail'));
export const TYPE_MOVE = buttonKind('type', { ...onBoard, stamp });
/** The Answer button, which is on a challenge's public card as well as on a player's own board. */
export const ANSWER = buttonKind('answer', {
  challenge,
  owner: field.optional(field.owner),
  stamp,
});

export const ACCEPT_DUEL = buttonKind('accept', { duel: field.text('subject') });

/** A page of a leaderboard. `post` makes the id unique to the scheduled post that it is on. */
export const RANKS = buttonKind('ranks', {
  period: field.text('subject'),
  owner: field.optional(field.owner),
  page: field.optional(field.number('revision')),
  post: field.optional(field.text('detail')),
});

/** A page of the list of those who have solved a problem. */
export const SOLVERS = buttonKind('solvers', {
  problem: field.problem,
  owner: field.optional(field.owner),
  page: field.number('revision'),
});
