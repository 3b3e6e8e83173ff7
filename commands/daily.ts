import type { PlayCommand } from '../src/dispatch/command.js';
import { nothing } from '../src/dispatch/request.js';
import { cardOf, dailyChallenge } from '../src/game/cards.js';
import { dayAt } from '../src/play/score.js';
import { isDm, zoneOf } from '../src/store/places.js';

export const daily: PlayCommand<undefined> = {
  name: 'daily',
  inputOptional: true,
  example: '',
  parse: nothing,
  async play(_, visit) {
    const { place } = visit.incoming;
    const today = dayAt(visit.now, await visit.store.use((db) => zoneOf(db, place)));
    return cardOf(
      await dailyChallenge(place, today, visit, isDm(place) ? visit.incoming.userId : null),
      visit,
    );
  },
};
