import { nothing, type StoreCommand } from '../src/app/index.js';
import { dayAt } from '../src/base/index.js';
import { cardOf, dailyChallenge } from '../src/features/game/index.js';
import { isDm, zoneOf } from '../src/store/index.js';

export const daily: StoreCommand<undefined> = {
  name: 'daily',
  group: 'play',
  inputOptional: true,
  example: '',
  parse: nothing,
  async respond(_, interaction) {
    const { place } = interaction.incoming;
    const today = dayAt(interaction.now, await interaction.store.use((db) => zoneOf(db, place)));
    return cardOf(
      await dailyChallenge(
        place,
        today,
        interaction,
        isDm(place) ? interaction.incoming.userId : null,
      ),
      interaction,
    );
  },
};
