/** Posing challenges, and drawing their cards. */
import type { Backend, Interaction } from '../../app/index.js';
import { addDays, localeOf } from '../../base/index.js';
import type { Challenge } from '../../store/index.js';
import type { Reply } from '../../view/index.js';
import { addChallenge, findChallenge, lineOfDay, rememberCard, solversOf } from './games.js';
import { drawCard, pose, type Wish } from './works.js';

const SOLVERS_IN_RECAP = 15;
/** Ends the `detail` of a card that also shows yesterday's puzzle. */
const WITH_RECAP = '+';

function dailyId(place: string, day: string): string {
  return `${day}@${place}`;
}

export async function lineOf(wish: Wish, backend: Backend): Promise<string> {
  return (await backend.compute(pose, wish)).data;
}

/** A day's puzzle is stored the first time that it is given, so no later release can change it. */
export async function dailyChallenge(
  place: string,
  day: string,
  backend: Backend,
  dm_user: string | null = null,
): Promise<Challenge> {
  const { store } = backend;
  const id = dailyId(place, day);
  const given = await store.use((db) => findChallenge(db, place, id));
  if (given) return given;
  const line = (await store.use((db) => lineOfDay(db, day))) ?? (await lineOf({ day }, backend));
  return store.use((db) =>
    addChallenge(db, { id, place, line, author: null, day, card: null, dm_user }),
  );
}

export async function cardOf(
  { id, place, line, day }: Challenge,
  backend: Backend,
  withRecap = false,
): Promise<Reply> {
  const counts = await backend.store.use(async (db) => {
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
  return backend.compute(drawCard, {
    id,
    line,
    day,
    detail: backend.locale + (withRecap ? WITH_RECAP : ''),
    ...counts,
  });
}

/** Brings the count on a challenge's card up to date. */
export function refreshCard({ place, id }: Challenge, interaction: Interaction): void {
  const { store } = interaction;
  interaction.redraw(id, async (backendFor, channels) => {
    const challenge = await store.use((db) => findChallenge(db, place, id));
    if (!challenge?.card) return undefined;
    const [channelId, messageId, detail] = challenge.card.split(' ');
    const card = await cardOf(challenge, backendFor(localeOf(detail)), detail.endsWith(WITH_RECAP));
    const outcome = await channels.edit(channelId, messageId, card);
    if (outcome === 'gone') await store.use((db) => rememberCard(db, id, null));
    return outcome;
  });
}
