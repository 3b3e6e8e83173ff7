/** A server with an organiser and a time zone, for the tests of homework. */
import { emptyDatabase } from './databases.js';
import { startGame } from './game.js';
import { run } from './run-command.js';

/** The fake clock starts on Monday 2027-01-04, at 09:00 in Seoul. */
export async function group(kind = 'sqlite') {
  const game = startGame(await emptyDatabase(kind));
  const boss = game.user('boss');
  await boss.say('schedule Asia/Seoul');
  const member = (name, channelId = 'channel') => game.user(name, { canManage: false, channelId });
  const travelTo = (seoulTime) =>
    game.clock.advance(Date.parse(`2027-${seoulTime}+09:00`) - game.clock.now());
  return { ...game, boss, member, travelTo, ann: member('ann'), bob: member('bob') };
}

/** Has numhop pose an input of a problem, and answers it rightly, or else with too high a count. */
export async function solve(user, problem, isRight = true) {
  const card = await user.say(`challenge ${problem} easy`);
  const [, from, to] = /(\d+) -> (\d+)/.exec(card.text);
  const fewest = Number(run(`judge ${problem} ${from} ${to}`).answer);
  return user.answer(card, `${isRight ? fewest : fewest + 40}`);
}

/** The rows of a grid, such as `✅⬜ <@ann>`. */
export const rowsOf = ({ text }) => text.match(/^\S+(?: \S+)? <@\w+>.*$/gm) ?? [];

export const itemsOf = ({ text }) =>
  [...text.matchAll(/^\d+\. [`<]([^`>]+)/gm)].map(([, name]) => name);

/** The spreadsheet that an organiser gets beside a page, as text. */
export const sheetOf = async ({ aside }) => (await aside()).files[0].content;
