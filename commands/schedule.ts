import type { StoreCommand } from '../src/app/index.js';
import { tidy } from '../src/base/index.js';
import { changeSchedule, readSchedule, type ScheduleChange } from '../src/features/game/index.js';

export const schedule: StoreCommand<ScheduleChange | 'off' | 'show'> = {
  name: 'schedule',
  group: 'organise',
  example: '09:00 Asia/Seoul',
  inputOptional: true,
  forManagers: true,
  parse(typed) {
    const text = tidy(typed);
    return text === '' ? 'show' : /^(off|끄기)$/i.test(text) ? 'off' : readSchedule(text);
  },
  respond: changeSchedule,
};
