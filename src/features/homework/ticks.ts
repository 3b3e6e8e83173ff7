/** Ticking off a link. numhop cannot judge a problem that it lacks, so it takes the member's word. */
import { onPress, type ButtonHandler, type Interaction } from '../../app/index.js';
import { iso, type Database } from '../../store/index.js';
import { code, saying, type Reply } from '../../view/index.js';
import { homeworkOfButton, standing, TICK, UNTICK } from './buttons.js';
import { hashOfLink } from './card.js';
import { shortName } from './items.js';
import { markDone, removeMark } from './marks.js';
import { addGuest, joinClass } from './members.js';
import { HomeworkError, respondTo } from './refusals.js';
import { HOMEWORK_WORDS } from './words/words.js';

async function setTick(
  button: { readonly assignment: string; readonly link: string },
  isTicked: boolean,
  interaction: Interaction,
): Promise<Reply> {
  const { store, now, locale, incoming } = interaction;
  const { place, userId } = incoming;
  const words = HOMEWORK_WORDS[locale];
  const homework = standing(await homeworkOfButton(button.assignment, interaction));
  const link = homework.items.find((one) => one.kind === 'link' && hashOfLink(one) === button.link);
  if (!link) throw new HomeworkError(({ linkIsGone }) => linkIsGone);
  const key = { assignment_id: homework.id, item: link.item, user_id: userId, place };
  const name = code(shortName(link, locale));
  if (!isTicked) {
    await store.use((db) => removeMark(db, key));
    return saying('ok', words.unticked(name));
  }
  // The button is on this class's own card, so there is no doubt which class the user means.
  const tick = async (db: Database): Promise<void> => {
    await markDone(db, key, now);
    if (iso(now) <= homework.deadline) await joinClass(db, homework, [userId], now);
    else await addGuest(db, homework, userId);
  };
  await store.use((db) => db.transaction().execute(tick));
  const undo = { id: UNTICK.id({ ...button, owner: userId }), label: words.labels.untick };
  return { ...saying('ok', words.ticked(name)), rows: [{ actions: [undo] }] };
}

export const TICK_BUTTONS: readonly ButtonHandler[] = [
  onPress(TICK, (button, interaction) =>
    respondTo('member', interaction, () => setTick(button, true, interaction)),
  ),
  onPress(UNTICK, (button, interaction) =>
    respondTo('member', interaction, () => setTick(button, false, interaction)),
  ),
];
