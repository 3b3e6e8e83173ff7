/** Challenges, the daily puzzle and points. */
export { cardOf, dailyChallenge, lineOf, namesDaily } from './cards.js';
export { GAME } from './feature.js';
export { addChallenge } from './games.js';
export { DIFFICULTIES, type Difficulty } from './pick.js';
export { streakOf } from './score.js';
export { standingsOf } from './standings.js';
export { GAME_WORDS } from './words/words.js';
