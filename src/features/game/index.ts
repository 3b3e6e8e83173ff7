export { changesItsMessage, press } from './buttons.js';
export { mention } from './card-view.js';
export { cardOf, dailyChallenge, lineOf, WITH_RECAP } from './cards.js';
export { dailyPosts, queueDailies } from './daily-posts.js';
export { addChallenge, dropBoardsBefore, findChallenge, rememberCard } from './games.js';
export { DIFFICULTIES, type Difficulty } from './pick.js';
export { addDays, DAY_MS, dayAt, streakOf, weekOf } from './score.js';
export { standingsOf } from './standings.js';
export { GAME_WORKS } from './works.js';
