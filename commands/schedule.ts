import type { PlayCommand } from '../src/app/index.js';
import { addDays, tidy, timetable, UserError } from '../src/base/index.js';
import { GAME_WORDS } from '../src/features/game/index.js';
import { dropUnsentDailies, endSchedule, findPlace, iso, setSchedule } from '../src/store/index.js';
import { saying } from '../src/view/index.js';

type Request = 'off' | { time: string; zone?: string };

/** Abbreviations are refused, except Korea's: most of them stand for several zones. */
function readZone(text: string): string {
  const name = text.toUpperCase() === 'KST' ? 'Asia/Seoul' : text.replaceAll(' ', '_');
  try {
    if (/^(utc|gmt|\w{1,20}\/[\w/+-]{1,40})$/i.test(name))
      return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    // Intl does not know it.
  }
  throw new UserError({ code: 'badZone', text });
}

export const schedule: PlayCommand<Request> = {
  name: 'schedule',
  group: 'organise',
  example: '09:00 Asia/Seoul',
  forManagers: true,
  parse(typed) {
    const [first, ...rest] = tidy(typed).split(' ');
    if (/^(off|끄기)$/i.test(first) && rest.length === 0) return 'off';
    const [, hour, minute = '00'] = /^([01]?\d|2[0-3])(?::([0-5]\d)|시)$/.exec(first) ?? [];
    if (hour === undefined) throw new UserError({ code: 'badTime', text: first });
    return {
      time: `${hour.padStart(2, '0')}:${minute}`,
      zone: rest.length > 0 ? readZone(rest.join(' ')) : undefined,
    };
  },
  async play(request, { store, now, locale, incoming }) {
    const say = GAME_WORDS[locale].schedule;
    const { place, channelId, inServer, canManage, canPost } = incoming;
    if (channelId !== undefined && !inServer) return saying('error', say.needsServer);
    // A server can hand the command to anybody, whatever its definition asks for.
    if (!canManage) return saying('error', say.needsManager);
    if (request === 'off') {
      await store.use((db) => endSchedule(db, place).then(() => dropUnsentDailies(db, place)));
      return saying('ok', say.off);
    }
    if (channelId !== undefined && !canPost) return saying('error', say.cannotPost);

    const { time } = request;
    const known = await store.use((db) => findPlace(db, place));
    const zone = request.zone ?? known?.zone ?? 'UTC';
    const { latestDay, momentOf } = await timetable();
    let day = addDays(latestDay(time, zone, now), 1);
    if (day === known?.posted_day) day = addDays(day, 1);
    const posting =
      channelId === undefined
        ? { channel_id: null, time: null, next_at: null }
        : { channel_id: channelId, time, next_at: iso(momentOf(day, time, zone)) };
    await store.use((db) => dropUnsentDailies(db, place));
    await store.use((db) => setSchedule(db, { place, zone, locale, ...posting }));
    return saying(
      'ok',
      channelId === undefined
        ? say.zoneOnly(zone)
        : say.set(time, zone, { style: 'channel', text: channelId }, day),
    );
  },
};
