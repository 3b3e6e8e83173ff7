import type { StoreCommand } from '../src/app/index.js';
import { attempt, tidy, UserError } from '../src/base/index.js';
import { leaderboardPage, solversPage } from '../src/features/game/index.js';
import {
  readProblemLine,
  suggestLines,
  type NamedRef,
  type SavedRef,
} from '../src/problems/index.js';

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

type Request = ({ period: string } | { ref: NamedRef }) & { page: number };

/** No problem has a number of one or two digits, so such a number at the end is a page. */
const PAGE = /(?:^| )(?:page ([1-9]\d{0,3})|([1-9]\d{0,3}) ?(?:쪽|페이지)|([1-9]\d?))$/i;

/** The text before a page's number, and that page, counted from 0. */
function splitPage(text: string): { before: string; page: number } {
  const found = PAGE.exec(text);
  const number = found?.slice(1).find(Boolean) ?? '1';
  return { before: text.slice(0, found?.index), page: Number(number) - 1 };
}

function parse(typed: string, saved?: SavedRef): Request {
  const text = tidy(typed);
  const { before, page } = splitPage(text);
  const name = before.toLowerCase();
  const period = OTHER_NAMES.get(name.replace(' ', '')) ?? name;
  if (PERIODS.includes(period)) return { period, page };
  const request = attempt(() =>
    readProblemLine(text, saved, (ref, rest) => {
      const { before, page } = splitPage(tidy(rest));
      if (before !== '') throw new UserError({ code: 'unexpectedText', text: before });
      return { ref, page };
    }),
  );
  if (!(request instanceof UserError)) return request;
  const meansPeriod = request.detail.code === 'unknownPuzzle' && !/^\S*\d/.test(text);
  if (!meansPeriod) throw request;
  throw new UserError({ code: 'notOneOf', text, options: [...PERIODS, '1697'] });
}

export const leaderboard: StoreCommand<Request> = {
  name: 'leaderboard',
  group: 'play',
  inputOptional: true,
  takesProblem: true,
  example: 'week',
  exampleFor: ({ id }) => id,
  parse,
  respond: (request, interaction) =>
    'ref' in request
      ? solversPage(request.ref, request.page, interaction)
      : leaderboardPage(request.period, request.page, interaction),
  suggest: (text, locale) => [
    ...PERIODS.filter((name) => name.startsWith(tidy(text))).map((name) => ({ name, value: name })),
    ...suggestLines(text, locale, () => ''),
  ],
};
