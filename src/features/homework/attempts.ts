/** Turns a verdict or a played challenge into marks, and enrols a newcomer in the right class. */
import { isGroup, type Attempt, type Interaction } from '../../app/index.js';
import { iso, type Assignment } from '../../store/index.js';
import { changeHomework, idsHaving, isOpen } from './assignments.js';
import { classMeant, ownAmong, runningClasses, schoolOf, type School } from './classes.js';
import { addMistake, addTry } from './marks.js';
import { addGuest, hadLeftBy, isSetFor, joinClass } from './members.js';
import { recount } from './totals.js';

/**
 * The class that a try makes the user a part of. There is none for a member of a running class, so
 * that a problem which two classes share does not enrol them in the other. Somebody who has left a
 * class comes back only by pressing Join.
 */
function classToEnter(school: School): string | undefined {
  if (ownAmong(school, runningClasses(school)).length > 0) return undefined;
  const channel = classMeant(school);
  const hasLeft = school.memberships.some((one) => one.channel_id === channel && one.left_at);
  return hasLeft ? undefined : channel;
}

/** `having` are the assignments with the problem, in the order in which they were set. */
function countsFor(
  assignment: Assignment,
  having: readonly Assignment[],
  school: School,
  entered: string | undefined,
): boolean {
  const { channel_id, deadline, cancelled } = assignment;
  const member = school.memberships.find((one) => one.channel_id === channel_id);
  if (member && hadLeftBy(assignment, member)) return false;
  // Before the deadline everybody's work is kept, and shows once they join or a cancelling is undone.
  if (deadline >= iso(school.now)) return true;
  if (cancelled || (!member && entered !== channel_id)) return false;
  // A late try counts for each assignment that was set for this member, and for the class's newest
  // assignment that has this problem.
  const latest = having.findLast((one) => one.channel_id === channel_id && !one.cancelled);
  return assignment === latest || (member !== undefined && isSetFor(assignment, member));
}

/** The assignments that a try counts for, and the class that it makes the user a part of. */
async function targetsOf(
  { problem, by, at }: Pick<Attempt, 'problem' | 'by' | 'at'>,
  { store, runsCode, incoming }: Interaction,
): Promise<{ assignments: Assignment[]; entered?: string }> {
  const ids = isGroup(incoming)
    ? await store.use((db) => idsHaving(db, incoming.place, problem))
    : [];
  if (ids.length === 0) return { assignments: [] };
  // Everything is worked out for the time at which the try was sent, not that of its verdict.
  const school = await store.use((db) => schoolOf(db, incoming, at));
  // If running code has been turned off since, a challenge is the only way left.
  const having = school.assignments.filter(
    (one) => ids.includes(one.id) && (by === 'program' || one.done_by === by || !runsCode),
  );
  const entered = classToEnter(school);
  return { assignments: having.filter((one) => countsFor(one, having, school, entered)), entered };
}

export async function recordAttempt(attempt: Attempt, interaction: Interaction): Promise<void> {
  const { problem, passed, at } = attempt;
  const { id, place, userId } = interaction.incoming;
  const { assignments, entered } = await targetsOf(attempt, interaction);
  if (assignments.length === 0) return;
  await changeHomework(interaction, async (db) => {
    for (const assignment of assignments) {
      const key = { assignment_id: assignment.id, item: problem, user_id: userId, place };
      await addTry(db, key, { id, passed, at });
      await recount(db, assignment.id, userId);
      if (assignment.channel_id !== entered || assignment.cancelled) continue;
      if (passed && isOpen(assignment, at)) await joinClass(db, assignment, [userId], at);
      else await addGuest(db, assignment, userId);
    }
  });
}

/** Notes the mistake that was found in a program, some time after its verdict. */
export async function recordMistake(
  { problem, kind }: { readonly problem: string; readonly kind: string },
  interaction: Interaction,
): Promise<void> {
  const { store, now, incoming } = interaction;
  const { assignments } = await targetsOf({ problem, by: 'program', at: now }, interaction);
  const key = { item: problem, user_id: incoming.userId, place: incoming.place };
  for (const { id } of assignments)
    await store.use((db) => addMistake(db, { ...key, assignment_id: id }, kind));
}
