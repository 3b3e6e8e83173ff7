/** Two members race on one new puzzle. */
import {
  isGroup,
  unknownButton,
  type Backend,
  type Interaction,
  type PostKind,
} from '../../app/index.js';
import {
  iso,
  zoneOf,
  type Challenge,
  type Database,
  type Duel,
  type Result,
} from '../../store/index.js';
import { bold, code, mention, moment, saying, type Reply, type Text } from '../../view/index.js';
import { ACCEPT_DUEL, RANKS } from './button-kinds.js';
import { cardOf, lineOf, seedOf } from './cards.js';
import {
  addDuel,
  addDuelist,
  changeDuel,
  endDuel,
  findDuel,
  overdueDuels,
  rate,
} from './duel-store.js';
import { addChallenge } from './games.js';
import type { Theme } from './pick.js';
import { GAME_WORDS } from './words/words.js';

/** How long a duel waits to be accepted, and then how long it lasts. */
const DUEL_MINUTES = 15;

const endFrom = (now: number): string => iso(now + DUEL_MINUTES * 60_000);

export async function offerDuel(
  theme: Theme,
  guest: string | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const { store, now, locale, incoming } = interaction;
  const { id, place, userId, channelId, canPost } = incoming;
  const words = GAME_WORDS[locale].duel;
  if (!isGroup(incoming)) return saying('error', interaction.say.delivery.needsServer);
  if (incoming.private) return saying('error', words.notPrivate);
  if (guest === userId) return saying('error', words.yourself);
  const duel: Duel = {
    id,
    place,
    channel_id: canPost && channelId ? channelId : null,
    locale,
    theme,
    state: guest ? 'offered' : 'open',
    ends_at: endFrom(now),
  };
  await store.use((db) => addDuel(db, duel, userId, guest));
  const zone = await store.use((db) => zoneOf(db, place));
  const accept = {
    id: ACCEPT_DUEL.id({ duel: id }),
    label: words.accept,
    tone: 'main',
  } as const;
  return {
    ...saying(
      'ok',
      bold(words.offer(mention(userId), guest && mention(guest), code(theme))),
      words.rules(DUEL_MINUTES),
      words.acceptBy(moment(duel.ends_at, zone)),
    ),
    rows: [{ actions: [accept] }],
    pings: guest ? [guest] : undefined,
  };
}

/** The puzzle is picked only now, so that neither side has had a look at it. */
export async function acceptDuel(id: string, interaction: Interaction): Promise<Reply> {
  const { store, now, locale, incoming } = interaction;
  const { place, userId, channelId } = incoming;
  const words = GAME_WORDS[locale].duel;
  const found = await store.use((db) => findDuel(db, place, id));
  if (!found) throw unknownButton();
  const { duel, duelists } = found;
  const [host, guest] = ['host', 'guest'].map(
    (role) => duelists.find((one) => one.role === role)?.user_id,
  );
  if (duel.state === 'on') return saying('error', words.taken);
  if (duel.state === 'over' || duel.ends_at <= iso(now) || !host)
    return saying('error', words.over);
  // A terminal has one player, who races the clock.
  if (host === userId && channelId !== undefined) return saying('error', words.yourself);
  if (duel.state === 'offered' && guest !== userId) return saying('error', words.notYours);

  const line = await lineOf({ theme: duel.theme as Theme, seed: seedOf(incoming.id) }, interaction);
  const ends_at = endFrom(now);
  const begin = async (db: Database): Promise<Challenge | undefined> => {
    if (!(await changeDuel(db, duel, { state: 'on', ends_at }))) return undefined;
    await addDuelist(db, duel, userId, 'guest');
    return addChallenge(db, { id, place, line, kind: 'duel' });
  };
  const challenge = await store.use((db) => db.transaction().execute(begin));
  if (!challenge) return saying('error', words.taken);
  const end = moment(ends_at, await store.use((db) => zoneOf(db, place)));
  const card = await cardOf(challenge, interaction);
  return {
    ...card,
    lines: [words.begun(mention(host), mention(userId), end), ...card.lines],
    pings: [host],
  };
}

/**
 * True if the user is fighting this duel now, and `byOthers` if others are. Once it is over,
 * anybody may play its puzzle for practice.
 */
export async function isBeingFought(
  { place, id }: Challenge,
  { store, now, incoming }: Interaction,
): Promise<boolean | 'byOthers'> {
  const found = await store.use((db) => findDuel(db, place, id));
  if (found?.duel.state !== 'on' || found.duel.ends_at <= iso(now)) return false;
  return found.duelists.some(({ user_id }) => user_id === incoming.userId) || 'byOthers';
}

/**
 * Settles the duel, in the transaction that stores the result. The first to solve wins, and giving
 * up loses.
 */
export async function duelResult(
  db: Database,
  { place, challenge_id, user_id, solved }: Result,
  { now, locale }: Interaction,
): Promise<Text> {
  const { duel: words, play } = GAME_WORDS[locale];
  const found = await findDuel(db, place, challenge_id);
  const decides =
    found?.duel.state === 'on' &&
    found.duel.ends_at > iso(now) &&
    (await endDuel(db, found.duel, now));
  if (!decides) return solved ? words.tooLate : play.gaveUp;
  const rival = found.duelists.find((one) => one.user_id !== user_id)?.user_id;
  if (rival === undefined) return solved ? words.alone : play.gaveUp;
  return solved
    ? words.won(await rate(db, found.duel, user_id, rival))
    : words.lost(await rate(db, found.duel, rival, user_id));
}

export async function endOverdueDuels({ store, now }: Backend): Promise<void> {
  for (const duel of await store.use((db) => overdueDuels(db, now)))
    await store.use((db) =>
      db.transaction().execute((transaction) => endDuel(transaction, duel, now)),
    );
}

export const DUEL_POST: PostKind = {
  async draw({ place, subject }, { store, locale }) {
    const words = GAME_WORDS[locale].duel;
    const { duelists = [] } = (await store.use((db) => findDuel(db, place, subject))) ?? {};
    if (duelists.length < 2) return undefined;
    const [first, second] = duelists.toSorted((a, b) => b.won - a.won);
    const names = [mention(first.user_id), mention(second.user_id)] as const;
    const ranks = {
      id: RANKS.id({ period: 'duels', post: subject }),
      label: words.ratings,
    };
    return {
      ...saying('ok', first.won ? words.winner(...names, first.gain ?? 0) : words.timeUp(...names)),
      rows: [{ actions: [ranks] }],
    };
  },
};
