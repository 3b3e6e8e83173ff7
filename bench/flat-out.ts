/** `npm run bench:rate`: how many commands a second the bot answers, beside earlier releases. */
import { NUMHOP } from '../test/support/process.js';
import { flood, start } from './drive.js';
import { builtAt } from './earlier-release.js';
import { figure, percentile, printMachine, printTable } from './report.js';

const WARM_UP = 8000;
const TIMED = 10_000;
const ROUNDS = 5;

const programs = { '98fc14a': builtAt('98fc14a'), c39bde6: builtAt('c39bde6'), now: NUMHOP };
const bots = [];
for (const [name, program] of Object.entries(programs)) {
  const bot = await start([program, 'bot'], 'Registered');
  await flood(bot, WARM_UP);
  bots.push({ name, bot, rates: [] });
}
// The bots take turns, so that a slow spell of the machine falls on all of them.
for (let round = 0; round < ROUNDS; round++)
  for (const { bot, rates } of bots) rates.push((await flood(bot, TIMED)).rate);

printMachine();
printTable(
  ['Commit', 'Answers/s: median', 'least', 'most'],
  bots.map(({ name, rates }) => [
    name,
    ...[percentile(rates, 0.5), Math.min(...rates), Math.max(...rates)].map(figure),
  ]),
);
process.exit();
