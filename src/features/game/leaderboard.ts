import { pageButtons, unknownButton, type Interaction } from '../../app/index.js';
import { addDays, weekOf } from '../../base/index.js';
import { findPlace } from '../../store/index.js';
import { bold, mention, saying, t, type Reply, type Text } from '../../view/index.js';
import { RANKS } from './button-kinds.js';
import { calendarOf, streakOf } from './score.js';
import { solvedDaysOf, standingsOf } from './standings.js';
import { GAME_WORDS } from './words/words.js';

/** `period` is `week`, `last week`, `all`, `duels`, or on a button the date of a week's Monday. */
export async function leaderboardPage(
  period: string,
  page: number,
  interaction: Interaction,
  inPrivate = false,
): Promise<Reply> {
  const {
    store,
    now,
    locale,
    incoming: { place, userId },
  } = interaction;
  const { leaderboard: words, play } = GAME_WORDS[locale];
  const calendar = await calendarOf(await store.use((db) => findPlace(db, place)), now);
  const subject = period.endsWith('week')
    ? addDays(weekOf(calendar.today), period === 'week' ? 0 : -7)
    : period;
  if (!/^(all|duels|[\d-]{10})$/.test(subject)) throw unknownButton();
  const duels = subject === 'duels';
  const { rows, more, own } = await store.use((db) =>
    standingsOf(db, place, subject, userId, page),
  );
  if (rows.length === 0 && page > 0) return saying('error', words.noSuchPage(page + 1));
  const daysOf = await store.use((db) =>
    solvedDaysOf(db, place, [userId, ...rows.map((row) => row.userId)]),
  );

  const score = (points: number): Text => (duels ? words.rating(points) : play.points(points));
  const streak = (user: string): Text => {
    const days = duels ? 0 : streakOf(daysOf(user), calendar);
    return days > 0 ? t`, ${words.streak(days)}` : '';
  };
  // Discord would renumber a list that is written with full stops, and lose the ties.
  const lines = rows.map(
    (one) => t`#${one.rank} ${mention(one.userId)} ${score(one.points)}${streak(one.userId)}`,
  );
  const mine = t`${own ? words.own(own.rank, score(own.points)) : duels ? words.unrated : words.unranked}${streak(userId)}`;
  const heading = duels ? words.duels : subject === 'all' ? words.all : words.week(subject);
  const actions = pageButtons(
    (to) => RANKS.id({ period: subject, owner: inPrivate ? userId : undefined, page: to }),
    page,
    more,
    interaction,
  );
  return {
    ...saying(
      'ok',
      bold(heading),
      ...(lines.length > 0 ? [...lines, mine] : [duels ? words.noDuels : words.empty]),
    ),
    rows: actions.length > 0 ? [{ actions }] : undefined,
  };
}
