/** What each button and form does. */
import { writeButtonId, type Button, type ButtonId, type Interaction } from '../../app/index.js';
import type { Challenge } from '../../store/index.js';
import { bold, joined, mention, saying, t, type Reply } from '../../view/index.js';
import { acceptDuel } from './duels.js';
import { findChallenge, othersOf, rememberCard, solversOf } from './games.js';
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
function formFor(button: ButtonId, { incoming, locale }: Interaction): Reply {
  const { play } = GAME_WORDS[locale];
  const answers = button.verb === 'answer';
  const id = writeButtonId({
    ...button,
    revision: answers ? undefined : button.revision,
    detail: incoming.id.slice(-9),
  });
  const { title, ...field } = answers ? play.answerForm : play.moveForm;
  return { ...saying('ok'), form: { id, title, fields: [{ name: 'text', ...field }] } };
}

/** Discord does not say which message a reply became, but each press says where it was. */
async function noteCard(
  challenge: Challenge,
  { incoming: { channelId, card, canPost }, store, locale }: Interaction,
): Promise<void> {
  const place =
    card && canPost ? `${channelId} ${card.id} ${card.detail ?? locale}` : challenge.card;
  if (place !== challenge.card) await store.use((db) => rememberCard(db, challenge.id, place));
}

/** Finds the button's challenge. Only a board's own buttons, which have an owner, may move on it. */
function onChallenge(
  onBoard: boolean,
  act: (challenge: Challenge, interaction: Interaction, button: ButtonId) => Promise<Reply>,
): Button {
  return async (button, interaction) => {
    const { subject = '', userId, revision } = button;
    const challenge = await interaction.store.use((db) =>
      findChallenge(db, interaction.incoming.place, subject),
    );
    if (challenge === undefined || (onBoard && (userId === undefined || revision === undefined)))
      return saying('error', interaction.say.delivery.unknownButton);
    if (userId === undefined) await noteCard(challenge, interaction);
    return act(challenge, interaction, button);
  };
}

function takingTurn(onBoard: boolean, actOf: (detail: string, text: string) => Act): Button {
  return onChallenge(onBoard, (challenge, interaction, { detail = '', revision }) =>
    playTurn(challenge, actOf(detail, interaction.incoming.text), revision, interaction),
  );
}

function throughForm(submit: Button): Button {
  return async (button, interaction) =>
    interaction.incoming.kind === 'press'
      ? formFor(button, interaction)
      : submit(button, interaction);
}

export const GAME_BUTTONS: Record<string, Button> = {
  results: onChallenge(false, results),
  accept: Object.assign(acceptDuel, { public: true }),
  ranks: ({ subject = '', revision = 0 }, interaction) =>
    leaderboardPage(subject, revision, interaction, true),
  play: takingTurn(false, () => ({ kind: 'look' })),
  answer: throughForm(takingTurn(false, (_, text) => ({ kind: 'answer', text }))),
  type: throughForm(takingTurn(true, (_, text) => ({ kind: 'typedMove', text }))),
  move: takingTurn(true, (detail) => ({
    kind: 'move',
    index: /^\d+$/.test(detail) ? Number(detail) : -1,
  })),
  undo: takingTurn(true, () => ({ kind: 'undo' })),
  hint: takingTurn(true, () => ({ kind: 'hint' })),
  giveUp: takingTurn(true, () => ({ kind: 'giveUp' })),
};
