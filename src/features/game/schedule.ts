/** `/schedule`: reading a line, and setting what it names. What it leaves out stays as it was. */
import { isGroup, type Interaction } from '../../app/index.js';
import {
  clockText,
  dayAt,
  nextAmong,
  timeIn,
  timetable,
  UserError,
  weekdayIn,
  zoneIn,
} from '../../base/index.js';
import { topicIn } from '../../problems/index.js';
import {
  dropUnsentDailies,
  endSchedule,
  findPlace,
  iso,
  setSchedule,
  type Place,
} from '../../store/index.js';
import { code, moment, saying, t, type Reply, type Text } from '../../view/index.js';
import { themeIn } from './pick.js';
import { GAME_WORDS } from './words/words.js';

export type ScheduleChange = Partial<Pick<Place, 'time' | 'zone' | 'days' | 'theme'>>;

const DAY_GROUPS: [RegExp, string][] = [
  [/^(weekdays?|평일)$/i, '01234'],
  [/^(weekends?|주말)$/i, '56'],
  [/^(daily|everyday|매일)$/i, '0123456'],
];

/** `mon`, `mon-fri`, `mon/wed`, `weekdays` or `월수금`, as digits. */
function daysIn(word: string): string | undefined {
  const group = DAY_GROUPS.find(([names]) => names.test(word));
  if (group) return group[1];
  const ends = word.split(/[-~]/).map(weekdayIn);
  const [from, to] = ends;
  if (ends.length === 2 && from !== undefined && to !== undefined)
    return Array.from({ length: ((to - from + 7) % 7) + 1 }, (_, at) => (from + at) % 7).join('');
  const days = (/^[월화수목금토일]+$/.test(word) ? [...word] : word.split('/')).map(weekdayIn);
  return days.includes(undefined) ? undefined : days.join('');
}

/** @throws UserError */
export function readSchedule(text: string): ScheduleChange {
  const clock = timeIn(text);
  const time = clock && clockText(clock.hour, clock.minute);
  const words = (clock?.rest ?? text)
    .replace(/every day/i, 'daily')
    .replace('큰 수', '큰수')
    .split(/[ ,]+/)
    .filter((word) => !/^(|on|at|and|every|매주|에)$/i.test(word));
  let days: string = '';
  let theme: string | null | undefined = undefined;
  const others: string[] = [];
  for (const word of words) {
    const asDays = daysIn(word);
    const asTheme = themeIn(word);
    if (asDays) days += asDays;
    else if (theme === undefined && /^(mixed|혼합)$/i.test(word)) theme = null;
    else if (theme === undefined && asTheme) theme = asTheme;
    else if (!asTheme && topicIn(word)) throw new UserError({ code: 'numbersOnly', id: word });
    else others.push(word);
  }
  const left = others.join(' ');
  const zone = left === '' ? undefined : zoneIn(left);
  // A post goes out on a whole minute, and `24:00` leaves open which day it belongs to.
  if (clock && (clock.second > 0 || (clock.hour >= 24 && !/midnight|자정/i.test(text))))
    throw new UserError({ code: 'badTime', text });
  if (left !== '' && !zone)
    throw new UserError(
      time || !/^\d/.test(left)
        ? { code: 'badZone', text: left }
        : { code: 'badTime', text: others[0] },
    );
  const digits = [...new Set(days)].sort().join('');
  return {
    time,
    zone,
    theme,
    days: digits.length === 7 ? null : digits || undefined,
  };
}

function settingText(
  { zone, time, channel_id, next_at, days, theme }: Place,
  { locale }: Interaction,
): Text {
  const words = GAME_WORDS[locale].schedule;
  const about = theme ? t` ${words.theme(code(theme))}` : '';
  if (!time || !channel_id || !next_at) return t`${words.zoneOnly(zone)}${about}`;
  const weekdays =
    days === null ? undefined : [...days].map((day) => words.weekdays[Number(day)]).join(', ');
  const set = words.set(time, zone, { style: 'channel', text: channel_id }, weekdays);
  return t`${set}${about}\n${words.next(dayAt(Date.parse(next_at), zone), moment(next_at, zone))}`;
}

export async function changeSchedule(
  change: ScheduleChange | 'off' | 'show',
  interaction: Interaction,
): Promise<Reply> {
  const { store, now, locale, incoming } = interaction;
  const words = GAME_WORDS[locale].schedule;
  const { place, channelId, canManage, canPost } = incoming;
  if (!isGroup(incoming)) return saying('error', words.needsServer);
  const known = await store.use((db) => findPlace(db, place));
  if (change === 'show') return saying('ok', known ? settingText(known, interaction) : words.unset);
  // A server's settings can open the command to anybody, so the permission is checked here too.
  if (!canManage) return saying('error', words.needsManager);
  if (change === 'off') {
    await store.use((db) => endSchedule(db, place).then(() => dropUnsentDailies(db, place)));
    return saying('ok', words.off);
  }

  const {
    zone = known?.zone,
    time = known?.time ?? null,
    days = known?.days ?? null,
    theme = known?.theme ?? null,
  } = change;
  if (zone === undefined)
    return saying('error', words.whichZone(code(`/schedule ${time ?? '09:00'} Asia/Seoul`)));
  if (change.days && !time) return saying('error', words.whichTime);
  if (change.time && channelId !== undefined && !canPost) return saying('error', words.cannotPost);
  const channel_id = (change.time ? channelId : known?.channel_id) ?? null;
  let next_at = null;
  if (time && channel_id) {
    const { latestDay, momentOf } = await timetable();
    let day = nextAmong(latestDay(time, zone, now, days), days);
    // If the zone has moved west, the next day there may have had its post already.
    while (day <= (known?.posted_day ?? '')) day = nextAmong(day, days);
    next_at = iso(momentOf(day, time, zone));
  }
  const setting = { place, zone, locale, days, theme, channel_id, next_at, time: next_at && time };
  await store.use((db) => dropUnsentDailies(db, place));
  await store.use((db) => setSchedule(db, setting));
  const text = settingText(
    { ...setting, claimed_at: null, posted_day: null, refused_since: null },
    interaction,
  );
  const noChannel = channelId === undefined && change.time ? [words.noChannel] : [];
  const effects = zone === (known?.zone ?? 'UTC') ? [] : await interaction.announceZone(zone);
  const from = known?.channel_id;
  const moved = from && from !== channel_id ? [words.moved({ style: 'channel', text: from })] : [];
  return saying('ok', text, ...moved, ...noChannel, ...effects);
}
