import type { Feature } from '../../app/index.js';
import { DAY_MS } from '../../base/index.js';
import { iso } from '../../store/index.js';
import { rewardAccepted } from './accepted.js';
import { GAME_BUTTONS } from './buttons.js';
import { answerByHand, markByHand, poseByHand } from './by-hand.js';
import { DAILY_POST, queueDailies } from './daily-posts.js';
import { DUEL_POST, endOverdueDuels } from './duels.js';
import { dropBoardsBefore } from './games.js';
import { drawCard, pose, turn } from './works.js';

const BOARDS_KEPT_DAYS = 30;

export const GAME: Feature = {
  works: [pose, drawCard, turn, poseByHand, markByHand],
  buttons: [...GAME_BUTTONS, answerByHand],
  posts: { daily: DAILY_POST, duel: DUEL_POST },
  onAttempt: rewardAccepted,
  async often(backend) {
    await queueDailies(backend);
    await endOverdueDuels(backend);
  },
  hourly: ({ store, now }) =>
    store.use((db) => dropBoardsBefore(db, iso(now - BOARDS_KEPT_DAYS * DAY_MS))),
};
