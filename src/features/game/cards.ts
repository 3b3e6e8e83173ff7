/** Posing challenges, and drawing their cards. */
import type { Surroundings } from '../../app/index.js';
import type { Challenge } from '../../store/index.js';
import type { Reply } from '../../view/index.js';
import { addChallenge, findChallenge, lineOfDay, solversOf } from './games.js';
import { addDays } from './score.js';
import { drawCard, pose, type Wish } from './works.js';

const SOLVERS_IN_RECAP = 15;
/** Ends the `detail` of a card that also shows yesterday's puzzle. */
export const WITH_RECAP = '+';

function dailyId(place: string, day: string): string {
  return `${day}@${place}`;
}

export async function lineOf(wish: Wish, surroundings: Surroundings): Promise<string> {
  return (await surroundings.compute(pose, wish)).data as string;
}

/** A day's puzzle is stored the first time that it is given, so no later release can change it. */
export async function dailyChallenge(
  place: string,
  day: string,
  surroundings: Surroundings,
  dm_user: string | null = null,
): Promise<Challenge> {
  const { store } = surroundings;
  const id = dailyId(place, day);
  const given = await store.use((db) => findChallenge(db, place, id));
  if (given) return given;
  const line =
    (await store.use((db) => lineOfDay(db, day))) ?? (await lineOf({ day }, surroundings));
  return store.use((db) =>
    addChallenge(db, { id, place, line, author: null, day, card: null, dm_user }),
  );
}

export async function cardOf(
  { id, place, line, day }: Challenge,
  surroundings: Surroundings,
  withRecap = false,
): Promise<Reply> {
  const counts = await surroundings.store.use(async (db) => {
    const before =
      withRecap && day
        ? await findChallenge(db, place, dailyId(place, addDays(day, -1)))
        : undefined;
    const yesterday = before && {
      line: before.line,
      solvers: await solversOf(db, before.id, SOLVERS_IN_RECAP),
    };
    return { solved: (await solversOf(db, id, 0)).count, yesterday };
  });
  return surroundings.compute(drawCard, {
    id,
    line,
    day,
    detail: surroundings.locale + (withRecap ? WITH_RECAP : ''),
    ...counts,
  });
}
