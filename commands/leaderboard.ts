import type { StoreCommand } from '../src/app/index.js';
import { tidy, UserError } from '../src/base/index.js';
import { leaderboardPage } from '../src/features/game/index.js';

const PERIODS = ['week', 'last week', 'all', 'duels'];
const OTHER_NAMES = new Map(
  Object.entries({
    '': 'week',
    thisweek: 'week',
    주간: 'week',
    이번주: 'week',
    lastweek: 'last week',
    지난주: 'last week',
    전체: 'all',
    duel: 'duels',
    대결: 'duels',
  }),
);

export const leaderboard: StoreCommand<{ period: string; page: number }> = {
  name: 'leaderboard',
  group: 'play',
  inputOptional: true,
  example: 'week',
  parse(typed) {
    const text = tidy(typed);
    const [paging = '', page = '1'] = /(?:^| )(?:page )?([1-9]\d{0,3})$/i.exec(text) ?? [];
    const name = text.slice(0, text.length - paging.length).toLowerCase();
    const period = OTHER_NAMES.get(name.replace(' ', '')) ?? name;
    if (PERIODS.includes(period)) return { period, page: Number(page) - 1 };
    throw new UserError({ code: 'notOneOf', text, options: PERIODS });
  },
  respond: ({ period, page }, interaction) => leaderboardPage(period, page, interaction),
  suggest: () => PERIODS.map((name) => ({ name, value: name })),
};
