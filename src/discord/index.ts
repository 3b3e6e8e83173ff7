/** The front end for Discord. Loading it loads discord.js. */
export { runBot } from './bot.js';
export { registerOnly } from './register.js';
