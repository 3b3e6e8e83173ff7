import type { PlayCommand } from '../src/app/index.js';
import { dayAt, tidy, UserError, weekOf } from '../src/base/index.js';
import { GAME_WORDS, standingsOf, streakOf } from '../src/features/game/index.js';
import { zoneOf } from '../src/store/index.js';
import { bold, mention, saying, t, type Text } from '../src/view/index.js';

const PERIODS = ['week', 'all'];
const OTHER_NAMES = new Map(Object.entries({ '': 'week', 주간: 'week', 전체: 'all' }));

export const leaderboard: PlayCommand<string> = {
  name: 'leaderboard',
  group: 'play',
  inputOptional: true,
  example: 'week',
  parse(typed) {
    const text = tidy(typed);
    const period = OTHER_NAMES.get(text) ?? text.toLowerCase();
    if (PERIODS.includes(period)) return period;
    throw new UserError({ code: 'notOneOf', text, options: PERIODS });
  },
  async play(period, { store, now, locale, incoming: { place, userId } }) {
    const say = GAME_WORDS[locale];
    const words = say.leaderboard;
    const today = dayAt(now, await store.use((db) => zoneOf(db, place)));
    const { top, own, solvedDays } = await store.use((db) =>
      standingsOf(db, place, period === 'all' ? period : weekOf(today), userId),
    );
    const streak = (user: string): Text => {
      const days = streakOf(solvedDays.get(user) ?? [], today);
      return days > 0 ? t`, ${words.streak(days)}` : '';
    };
    // Discord would renumber a list that is written with full stops, and lose the ties.
    const rows = top.map(
      (one) =>
        t`#${one.rank} ${mention(one.userId)} ${say.play.points(one.points)}${streak(one.userId)}`,
    );
    const mine = t`${own ? words.own(own.rank, say.play.points(own.points)) : words.unranked}${streak(userId)}`;
    return saying(
      'ok',
      bold(period === 'all' ? words.all : words.week(weekOf(today))),
      ...(rows.length > 0 ? [...rows, mine] : [words.empty]),
    );
  },
  suggest: () => PERIODS.map((name) => ({ name, value: name })),
};
