import { nothing, type PlayCommand } from '../src/app/index.js';
import { cardOf, dailyChallenge, dayAt } from '../src/features/game/index.js';
import { isDm, zoneOf } from '../src/store/index.js';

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
