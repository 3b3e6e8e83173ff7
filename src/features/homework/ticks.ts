/** Ticking off a link. numhop cannot judge a problem that it lacks, so it takes the member's word. */
import { onPress, type ButtonHandler, type Interaction } from '../../app/index.js';
import { iso } from '../../store/index.js';
import { code, saying, type Reply } from '../../view/index.js';
import { changeHomework } from './assignments.js';
import { homeworkOfButton, standing, TICK, UNTICK } from './buttons.js';
import { hashOfLink } from './card.js';
import { shortName } from './items.js';
import { markDone, removeMark } from './marks.js';
import { addGuest, joinClass } from './members.js';
import { HomeworkError, respondTo } from './refusals.js';
import { recount } from './totals.js';
import { HOMEWORK_WORDS } from './words/words.js';

async function setTick(
  button: { readonly assignment: string; readonly link: string },
  isTicked: boolean,
  interaction: Interaction,
): Promise<Reply> {
  const { now, locale, incoming } = interaction;
  const { place, userId } = incoming;
  const words = HOMEWORK_WORDS[locale];
  const homework = standing(await homeworkOfButton(button.assignment, interaction));
  const link = homework.items.find((one) => one.kind === 'link' && hashOfLink(one) === button.link);
  if (!link) throw new HomeworkError(({ linkIsGone }) => linkIsGone);
  const key = { assignment_id: homework.id, item: link.item, user_id: userId, place };
  const name = code(shortName(link, locale));
  await changeHomework(interaction, async (db) => {
    await (isTicked ? markDone(db, key, now) : removeMark(db, key));
    await recount(db, homework.id, userId);
    if (!isTicked) return;
    // The button is on this class's own card, so there is no doubt which class the user means.
    if (iso(now) <= homework.deadline) await joinClass(db, homework, [userId], now);
    else await addGuest(db, homework, userId);
  });
  if (!isTicked) return saying('ok', words.unticked(name));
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
