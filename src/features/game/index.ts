/** Challenges, the daily puzzle and points. */
export {
  cardOf,
  dailyChallenge,
  finishedDailyLine,
  namesDaily,
  startChallenge,
  type ChallengeRequest,
} from './cards.js';
export { solversPage } from './accepted.js';
export { offerDuel } from './duels.js';
export { GAME } from './feature.js';
export { leaderboardPage } from './leaderboard.js';
export { DIFFICULTIES, difficultyIn, themeIn, type Difficulty, type Theme } from './pick.js';
export { changeSchedule, readSchedule, type ScheduleChange } from './schedule.js';
export { streakOf } from './score.js';
export { standingsOf } from './standings.js';
export { GAME_WORDS } from './words/words.js';
