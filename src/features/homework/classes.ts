/**
 * Classes, terms and titles. A class is a channel in which homework was set. This file works out
 * which class and which assignment a user means.
 */
import type { Incoming } from '../../app/index.js';
import { DAY_MS, dayAt } from '../../base/index.js';
import {
  iso,
  zoneOf,
  type Assignment,
  type ClassMember,
  type Database,
} from '../../store/index.js';
import { code, joined, quote, type Text } from '../../view/index.js';
import { assignmentsOf, isOpen } from './assignments.js';
import { isMember, membershipsOf } from './members.js';
import { HomeworkError } from './refusals.js';

/** A class whose last deadline is longer ago has ended, and gives way to those that still run. */
const RUNNING_FOR_MS = 30 * DAY_MS;
const MOST_LISTED = 12;

/** A place's homework, as the user who sent a command sees it. */
export interface School {
  /** In the order in which they were set, and with the cancelled ones. */
  readonly assignments: readonly Assignment[];
  /** The channel that the command came from. */
  readonly here: string;
  readonly memberships: readonly ClassMember[];
  readonly zone: string;
  readonly now: number;
}

export async function schoolOf(
  db: Database,
  { place, channelId = '', userId }: Pick<Incoming, 'place' | 'channelId' | 'userId'>,
  now: number,
): Promise<School> {
  return {
    assignments: await assignmentsOf(db, place),
    here: channelId,
    memberships: await membershipsOf(db, place, userId),
    zone: await zoneOf(db, place),
    now,
  };
}

/** A class's assignments that were not cancelled. */
export function assignmentsIn({ assignments }: School, channel: string): Assignment[] {
  return assignments.filter((one) => one.channel_id === channel && !one.cancelled);
}

function channelsOf(assignments: readonly Assignment[]): string[] {
  return [...new Set(assignments.map((one) => one.channel_id))];
}

/** The channels of the classes that still run, or of all classes if none does. */
export function runningClasses({ assignments, now }: School): string[] {
  const standing = assignments.filter((one) => !one.cancelled);
  const recent = standing.filter(({ deadline }) => deadline > iso(now - RUNNING_FOR_MS));
  return channelsOf(recent.length > 0 ? recent : standing);
}

/** Of the given classes, those that the user is a member of. */
export function ownAmong({ memberships }: School, channels: readonly string[]): string[] {
  return channels.filter((channel) =>
    memberships.some((one) => one.channel_id === channel && isMember(one)),
  );
}

/** This channel's class, or else the server's only class, or else the user's only class. */
export function classMeant(school: School): string | undefined {
  if (assignmentsIn(school, school.here).length > 0) return school.here;
  const running = runningClasses(school);
  const candidates = running.length > 1 ? ownAmong(school, running) : running;
  return candidates.length === 1 ? candidates[0] : undefined;
}

export function channelList(channels: readonly string[]): Text {
  return joined(channels.slice(0, MOST_LISTED).map((text) => ({ style: 'channel', text })));
}

/** @throws HomeworkError if there is no class, or it is not clear which is meant. */
export function requireClass(school: School): string {
  const channel = classMeant(school);
  if (channel !== undefined) return channel;
  const running = runningClasses(school);
  throw new HomeworkError((words) =>
    running.length > 0 ? words.whichClass(channelList(running)) : words.none,
  );
}

/** Titles are compared without regard to letter case, spaces and brackets. */
export function isSameTitle(a: string, b: string): boolean {
  const keyOf = (title: string): string => title.toLowerCase().replace(/[ ()]/g, '');
  return keyOf(a) === keyOf(b);
}

/** The title with the day of the deadline, which tells it from the same title in another term. */
export function datedTitle({ title, deadline }: Assignment, zone: string): string {
  return `${title} (${dayAt(Date.parse(deadline), zone)})`;
}

/** The other assignments of the class that have the same title and were not cancelled. */
export function namesakesOf(assignment: Assignment, school: School): Assignment[] {
  return assignmentsIn(school, assignment.channel_id).filter(
    ({ id, title }) => id !== assignment.id && isSameTitle(title, assignment.title),
  );
}

/** A name that finds exactly this assignment when it is typed. */
export function labelOf(assignment: Assignment, school: School): string {
  const isShared = namesakesOf(assignment, school).length > 0;
  return isShared ? datedTitle(assignment, school.zone) : assignment.title;
}

/** The assignments, in the classes that the user may mean, that go by a title. */
export function allTitled(school: School, title: string): Assignment[] {
  const { assignments, here, zone } = school;
  const hasDate = /\d{4}-\d\d-\d\d\)?$/.test(title);
  const titled = assignments.filter(
    (one) =>
      isSameTitle(one.title, title) || (hasDate && isSameTitle(datedTitle(one, zone), title)),
  );
  // A class's channel shows only its own titles.
  const isClass = assignmentsIn(school, here).length > 0 || channelsOf(titled).includes(here);
  if (isClass) return titled.filter((one) => one.channel_id === here);
  const meant = titled.filter((one) => one.channel_id === classMeant(school));
  return meant.length > 0 ? meant : titled;
}

/**
 * The assignment that a title means: the open one, or else the one that was set last, even if it is
 * cancelled. So a command that is sent twice never reaches back to an earlier term.
 * @throws HomeworkError
 */
export function findTitled(school: School, title: string): Assignment {
  const titled = allTitled(school, title);
  const channels = channelsOf(titled);
  if (channels.length > 1)
    throw new HomeworkError((words) => words.whichClass(channelList(channels)));
  const found = titled.find((one) => isOpen(one, school.now)) ?? titled.at(-1);
  if (found) return found;
  const latest = assignmentsIn(school, requireClass(school)).slice(-MOST_LISTED).reverse();
  const labels = joined(latest.map((one) => code(labelOf(one, school))));
  throw new HomeworkError((words) =>
    title === '' ? words.whichTitle(labels) : words.unknown(quote(title), labels),
  );
}

/**
 * Splits a class's assignments into terms. A new term begins when the first title comes round again,
 * as in Week 1, Week 2, Week 1. A class that gives all its homework one title has one term.
 */
export function termsOf(assignments: readonly Assignment[]): Assignment[][] {
  const terms: Assignment[][] = [];
  for (const assignment of assignments) {
    const term = terms.at(-1);
    const hasItsTitle = ({ title }: Assignment): boolean => isSameTitle(title, assignment.title);
    if (!term || (hasItsTitle(term[0]) && !term.every(hasItsTitle))) terms.push([assignment]);
    else term.push(assignment);
  }
  return terms;
}
