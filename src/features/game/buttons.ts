/** What each button and form does. */
import {
  onPress,
  problemOfButton,
  TRY_PROBLEM,
  unknownButton,
  type ButtonHandler,
  type Interaction,
} from '../../app/index.js';
import type { Challenge } from '../../store/index.js';
import { bold, joined, mention, saying, t, type FormField, type Reply } from '../../view/index.js';
import { solversPage } from './accepted.js';
import {
  ACCEPT_DUEL,
  ANSWER,
  GIVE_UP,
  HINT,
  MOVE,
  PLAY,
  RANKS,
  RESULTS,
  SOLVERS,
  TYPE_MOVE,
  UNDO,
} from './button-kinds.js';
import { noteCard, startChallenge } from './cards.js';
import { acceptDuel } from './duels.js';
import { findChallenge, othersOf, solversOf } from './games.js';
import { leaderboardPage } from './leaderboard.js';
import type { Act } from './turn-rules.js';
import { playTurn } from './play-turn.js';
import { GAME_WORDS } from './words/words.js';

const MOST_SOLVERS_SHOWN = 30;
const MOST_OTHERS_SHOWN = 12;

async function results({ id }: Challenge, { store, locale }: Interaction): Promise<Reply> {
  const { play } = GAME_WORDS[locale];
  const { count, first } = await store.use((db) => solversOf(db, id, MOST_SOLVERS_SHOWN));
  const lines = first.map(
    ({ user_id, points }, at) => t`${at + 1}. ${mention(user_id)} ${play.points(points)}`,
  );
  const more = count > first.length ? [play.andMore(count - first.length)] : [];
  const others = await store.use((db) => othersOf(db, id));
  const rest = (['trying', 'gaveUp'] as const)
    .filter((kind) => others[kind].length > 0)
    .map((kind) => {
      const unshown = others[kind].length - MOST_OTHERS_SHOWN;
      const users = others[kind].slice(0, MOST_OTHERS_SHOWN).map(mention);
      return play.others[kind](joined([...users, ...(unshown > 0 ? [play.andMore(unshown)] : [])]));
    });
  return saying(
    'ok',
    count === 0 ? play.nobody : bold(play.solvedBy(count)),
    ...lines,
    ...more,
    ...rest,
  );
}

/** A form has to be the first response, so it is opened without asking the store. */
function formReply(
  id: string,
  { title, ...text }: Omit<FormField, 'name'> & { title: string },
): Reply {
  return { ...saying('ok'), form: { id, title, fields: [{ name: 'text', ...text }] } };
}

function stampOf({ incoming }: Interaction): string {
  return incoming.id.slice(-9);
}

/** The challenge that a button is about. */
async function challengeOf(id: string, interaction: Interaction): Promise<Challenge> {
  const { store, incoming } = interaction;
  const challenge = await store.use((db) => findChallenge(db, incoming.place, id));
  if (challenge === undefined) throw unknownButton();
  await noteCard(challenge, interaction);
  return challenge;
}

async function takeTurn(
  { challenge, revision }: { challenge: string; revision?: number },
  act: Act,
  interaction: Interaction,
): Promise<Reply> {
  return playTurn(await challengeOf(challenge, interaction), act, revision, interaction);
}

export const GAME_BUTTONS: readonly ButtonHandler[] = [
  onPress(TRY_PROBLEM, async ({ problem }, interaction) =>
    startChallenge(
      { difficulty: 'medium', ref: await problemOfButton(problem, interaction) },
      interaction,
    ),
  ),
  onPress(RESULTS, async ({ challenge }, interaction) =>
    results(await challengeOf(challenge, interaction), interaction),
  ),
  onPress(ACCEPT_DUEL, ({ duel }, interaction) => acceptDuel(duel, interaction), { public: true }),
  onPress(RANKS, ({ period, page = 0 }, interaction) =>
    leaderboardPage(period, page, interaction, true),
  ),
  onPress(SOLVERS, async ({ problem, page }, interaction) =>
    solversPage(await problemOfButton(problem, interaction), page, interaction, true),
  ),
  onPress(PLAY, (button, interaction) => takeTurn(button, { kind: 'look' }, interaction)),
  onPress(MOVE, (button, interaction) =>
    takeTurn(button, { kind: 'move', index: button.index }, interaction),
  ),
  onPress(UNDO, (button, interaction) => takeTurn(button, { kind: 'undo' }, interaction)),
  onPress(HINT, (button, interaction) => takeTurn(button, { kind: 'hint' }, interaction)),
  onPress(GIVE_UP, (button, interaction) => takeTurn(button, { kind: 'giveUp' }, interaction)),
  onPress(ANSWER, (button, interaction) => {
    const { kind, text } = interaction.incoming;
    if (kind === 'submit') return takeTurn(button, { kind: 'answer', text }, interaction);
    const id = ANSWER.id({ ...button, stamp: stampOf(interaction) });
    return formReply(id, GAME_WORDS[interaction.locale].play.answerForm);
  }),
  onPress(TYPE_MOVE, (button, interaction) => {
    const { kind, text } = interaction.incoming;
    if (kind === 'submit') return takeTurn(button, { kind: 'typedMove', text }, interaction);
    const id = TYPE_MOVE.id({ ...button, stamp: stampOf(interaction) });
    return formReply(id, GAME_WORDS[interaction.locale].play.moveForm);
  }),
];
