/** Posing challenges, and drawing their cards. */
import type { Backend, Interaction } from '../../app/index.js';
import { addDays, dayAt, digest, localeOf, nextAmong, tidy } from '../../base/index.js';
import {
  isNumberRef,
  ladderOf,
  problemKey,
  type ProblemRef,
  type WaveTopic,
} from '../../problems/index.js';
import { findPlace, zoneOf, type Challenge } from '../../store/index.js';
import type { Reply } from '../../view/index.js';
import { startByHand, type HandWish } from './by-hand.js';
import {
  addChallenge,
  findCard,
  findChallenge,
  forgetCard,
  lineOfDay,
  progressOf,
  rememberCard,
  solversOf,
} from './games.js';
import { themeIn, type Difficulty, type Theme } from './pick.js';
import { drawCard, pose, type Wish } from './works.js';

const SOLVERS_IN_RECAP = 15;
/** Ends the `detail` of a card that also shows yesterday's puzzle. */
const WITH_RECAP = '+';

function dailyId(place: string, day: string): string {
  return `${day}@${place}`;
}

/**
 * The random seed for an interaction. It depends only on the id, so if Discord delivers one twice,
 * both copies pose the same puzzle.
 */
export function seedOf(id: string): number {
  return parseInt(digest(id).slice(0, 8), 16);
}

export async function lineOf(wish: Wish, backend: Backend): Promise<string> {
  return (await backend.compute(pose, wish)).data;
}

/** A day's puzzle is stored the first time that it is given, so no later release can change it. */
export async function dailyChallenge(
  place: string,
  day: string,
  backend: Backend,
  started_by: string | null = null,
): Promise<Challenge> {
  const { store } = backend;
  const id = dailyId(place, day);
  const given = await store.use((db) => findChallenge(db, place, id));
  if (given) return given;
  const theme = themeIn((await store.use((db) => findPlace(db, place)))?.theme ?? '');
  const shared = theme ? undefined : await store.use((db) => lineOfDay(db, day));
  const line = shared ?? (await lineOf({ day, theme }, backend));
  return store.use((db) =>
    addChallenge(db, { id, place, line, day, started_by, kind: theme ? 'themed' : null }),
  );
}

export async function cardOf(
  { id, place, line, day }: Challenge,
  backend: Backend,
  withRecap = false,
): Promise<Reply> {
  const counts = await backend.store.use(async (db) => {
    const last =
      withRecap && day ? nextAmong(day, (await findPlace(db, place))?.days ?? null, -1) : undefined;
    const before = last ? await findChallenge(db, place, dailyId(place, last)) : undefined;
    const yesterday = before && {
      day: last && addDays(last, 1) !== day ? last : undefined,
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

/** An input that a member chose, with its problem if it has one, or else what numhop is to choose from. */
export type ChallengeRequest =
  | { readonly line: string; readonly ref?: ProblemRef }
  | { readonly theme: Theme }
  | { readonly difficulty: Difficulty; readonly ref: ProblemRef }
  | { readonly topic: WaveTopic }
  | HandWish;

export async function startChallenge(
  request: ChallengeRequest,
  interaction: Interaction,
): Promise<Reply> {
  const { id, place, userId, private: isPrivate } = interaction.incoming;
  const seed = seedOf(id);
  if ('problemId' in request) return startByHand(request, seed, interaction);
  if ('topic' in request) {
    const ladder = ladderOf(request.topic);
    return startByHand({ problemId: ladder[seed % ladder.length].id }, seed, interaction);
  }
  if ('difficulty' in request && !isNumberRef(request.ref))
    return startByHand({ problemId: problemKey(request.ref) }, seed, interaction);
  const line = await lineOf({ ...request, seed }, interaction);
  const ref = 'ref' in request ? request.ref : undefined;
  const stored = await interaction.store.use((db) =>
    addChallenge(db, {
      id,
      place,
      line,
      author: 'line' in request ? userId : null,
      started_by: userId,
      kind: isPrivate ? 'private' : null,
      problem: ref?.kind === 'saved' ? problemKey(ref) : null,
    }),
  );
  return cardOf(stored, interaction);
}

/** A press on a public card says which message the card is, so that it can be edited later. */
export async function noteCard(
  { id, place }: Challenge,
  { incoming: { channelId, card, canPost }, store, locale }: Interaction,
): Promise<void> {
  if (!card || !canPost || channelId === undefined) return;
  const detail = card.detail || locale;
  await store.use((db) =>
    rememberCard(db, {
      challenge_id: id,
      place,
      channel_id: channelId,
      message_id: card.id,
      locale: localeOf(detail),
      has_recap: Number(detail.endsWith(WITH_RECAP)),
    }),
  );
}

/** Brings the count on a challenge's card up to date. */
export function refreshCard({ place, id }: Challenge, interaction: Interaction): void {
  const { store } = interaction;
  interaction.redraw(id, async (backendFor, channels) => {
    const challenge = await store.use((db) => findChallenge(db, place, id));
    const known = await store.use((db) => findCard(db, id));
    if (!challenge || !known) return undefined;
    const card = await cardOf(challenge, backendFor(localeOf(known.locale)), known.has_recap === 1);
    const outcome = await channels.edit(known.channel_id, known.message_id, card);
    if (outcome === 'gone') await store.use((db) => forgetCard(db, id));
    return outcome;
  });
}

export function namesDaily(text: string): boolean {
  return /^(daily|오늘의 ?문제)$/i.test(tidy(text));
}

/** The day's puzzle, but only once the user has a result, since `/explain daily` gives the answer away. */
export function finishedDailyLine({
  store,
  now,
  incoming: { place, userId },
}: Interaction): Promise<string | undefined> {
  return store.use(async (db) => {
    const id = dailyId(place, dayAt(now, await zoneOf(db, place)));
    const { result } = await progressOf(db, id, userId);
    return result && (await findChallenge(db, place, id))?.line;
  });
}
