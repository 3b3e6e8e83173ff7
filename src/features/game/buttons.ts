/** What each button and form does. */
import { readButtonId, writeButtonId, type ButtonId, type Visit } from '../../app/index.js';
import { forget, type Challenge } from '../../store/index.js';
import { bold, saying, t, type Reply } from '../../view/index.js';
import { mention } from './card-view.js';
import { findChallenge, rememberCard, solversOf } from './games.js';
import { playTurn } from './turns.js';

const MOST_SOLVERS_SHOWN = 40;

/** A button on somebody's private message changes that message. One on a card opens a new one. */
export function changesItsMessage(id: string): boolean {
  return readButtonId(id)?.userId !== undefined;
}

async function results({ id }: Challenge, { store, say: { play } }: Visit): Promise<Reply> {
  const { count, first } = await store.use((db) => solversOf(db, id, MOST_SOLVERS_SHOWN));
  const lines = first.map(
    ({ user_id, points }, at) => t`${at + 1}. ${mention(user_id)} ${play.points(points)}`,
  );
  const more = count > first.length ? [play.andMore(count - first.length)] : [];
  return count === 0
    ? saying('ok', play.nobody)
    : saying('ok', bold(play.solvedBy(count)), ...lines, ...more);
}

/** A form has to be the first response, so it is opened without asking the store. */
function formFor(button: ButtonId, { incoming, say: { play } }: Visit): Reply {
  const answers = button.verb === 'answer';
  const id = writeButtonId({
    ...button,
    revision: answers ? undefined : button.revision,
    detail: incoming.id.slice(-9),
  });
  return { ...saying('ok'), form: { id, ...(answers ? play.answerForm : play.moveForm) } };
}

/** Discord does not say which message a reply became, but each press says where it was. */
async function noteCard(
  challenge: Challenge,
  { incoming: { channelId, card, canPost }, store, locale }: Visit,
): Promise<void> {
  const place =
    card && canPost ? `${channelId} ${card.id} ${card.detail ?? locale}` : challenge.card;
  if (place !== challenge.card) await store.use((db) => rememberCard(db, challenge.id, place));
}

export async function press(visit: Visit): Promise<Reply> {
  const { incoming, store, say } = visit;
  const button = readButtonId(incoming.name);
  const onBoard = button && !['play', 'answer', 'results'].includes(button.verb);
  if (button === undefined || (onBoard && button.userId === undefined))
    return saying('error', say.play.unknownButton);
  if ((button.userId ?? incoming.userId) !== incoming.userId)
    return saying('error', say.play.notYours);
  const { verb, revision, detail = '' } = button;
  if (verb === 'delete') {
    await store.erase((db) => forget(db, incoming.userId, incoming.place));
    return saying('ok', say.privacy.deleted);
  }
  if ((verb === 'answer' || verb === 'type') && incoming.kind === 'press')
    return formFor(button, visit);

  const challenge = await store.use((db) =>
    findChallenge(db, incoming.place, button.challengeId ?? ''),
  );
  if (challenge === undefined || verb === 'choose' || (onBoard && revision === undefined))
    return saying('error', say.play.unknownButton);
  if (button.userId === undefined) await noteCard(challenge, visit);
  switch (verb) {
    case 'results':
      return results(challenge, visit);
    case 'play':
      return playTurn(challenge, { kind: 'look' }, undefined, visit);
    case 'answer':
    case 'type':
      return playTurn(
        challenge,
        { kind: verb === 'type' ? 'typedMove' : 'answer', text: incoming.text },
        revision,
        visit,
      );
    case 'move':
      return playTurn(
        challenge,
        { kind: 'move', index: /^\d+$/.test(detail) ? Number(detail) : -1 },
        revision,
        visit,
      );
    case 'undo':
    case 'hint':
    case 'giveUp':
      return playTurn(challenge, { kind: verb }, revision, visit);
  }
}
