/** The tables. Times are ISO strings in UTC, which sort rightly in both databases. */
import type { Kysely } from 'kysely';

export interface Challenge {
  readonly id: string;
  /** A server, a DM or the terminal. Nothing is ever seen from another place. */
  readonly place: string;
  /** A puzzle and its input, or a /solve line. */
  readonly line: string;
  /** Set if they chose the ends, and so score nothing. */
  readonly author: string | null;
  /** Set on a daily puzzle. */
  readonly day: string | null;
  /** The card that was last pressed, as `channel message detail`. */
  readonly card: string | null;
  /** Who asked for it. A server's daily puzzle has nobody. */
  readonly started_by: string | null;
  /** `themed` is a daily puzzle of the place's own topic or level. */
  readonly kind: 'private' | 'duel' | 'themed' | null;
  /** The rules, with ranges for ends, of which it is one case. */
  readonly problem: string | null;
}

export interface BoardRow {
  readonly challenge_id: string;
  readonly user_id: string;
  readonly moves: string;
  readonly hints: number;
  readonly failures: number;
  /** The failures that were a bare count. */
  readonly guesses: number;
  /** Goes up with every change, so that two changes to one board cannot both be kept. */
  readonly revision: number;
  /** Marks of the latest submitted forms, by which a repeat is known. */
  readonly submitted: string;
  readonly updated_at: string;
}

export interface Result {
  readonly challenge_id: string;
  readonly user_id: string;
  readonly place: string;
  /** 1, or 0 for giving up. */
  readonly solved: number;
  readonly points: number;
  /** Set on a daily puzzle that was solved on its day. */
  readonly streak_day: string | null;
  readonly finished_at: string;
}

/** Sums of results, so that a leaderboard reads ten rows however many there are. */
export interface Total {
  readonly place: string;
  /** `all`, or the date of a week's Monday. */
  readonly period: string;
  readonly user_id: string;
  readonly points: number;
}

export interface Place {
  readonly place: string;
  readonly zone: string;
  readonly locale: string;
  /** These three are set while the daily puzzle is scheduled. */
  readonly channel_id: string | null;
  readonly time: string | null;
  readonly next_at: string | null;
  /** The days to post on, as digits from 0 for Monday. Every day, if it is not set. */
  readonly days: string | null;
  /** A level or a topic for the daily puzzle. */
  readonly theme: string | null;
  /** Written only by format 1: when a process set out to post, if it never reported back. */
  readonly claimed_at: string | null;
  /** The last day whose post Discord took. */
  readonly posted_day: string | null;
  /** The first of an unbroken row of refused posts. */
  readonly refused_since: string | null;
}

/** A message that is to be posted once, without anybody having asked just now. */
export interface Post {
  readonly id: string;
  readonly place: string;
  readonly channel_id: string;
  readonly locale: string;
  /** Which feature draws it, and what about: for the daily puzzle, the day. */
  readonly kind: string;
  readonly subject: string;
  /** The last four are failures, which become `told` once an organiser has heard of them. */
  readonly state: 'waiting' | 'sent' | 'told' | 'refused' | 'stopped' | 'missed' | 'unsure';
  /** Goes up with each attempt, so that two processes cannot both make the same one. */
  readonly attempts: number;
  readonly due_at: string;
  readonly expires_at: string;
  /** Set while an attempt from that time may or may not have reached the channel. */
  readonly tried_at: string | null;
}

/** A program's verdict. Its source is never stored. */
export interface Submission {
  readonly id: string;
  readonly place: string;
  readonly user_id: string;
  /** A puzzle's id, or a line of rules. */
  readonly problem: string;
  readonly language: string;
  readonly verdict: string;
  /** The mistake that was named, as JSON. */
  readonly cause: string | null;
  /** The case that failed, as `/explain` takes it. */
  readonly failed_on: string | null;
  readonly cases: number;
  readonly ms: number;
  readonly megabytes: number;
  readonly judged_at: string;
}

/** Where a user is in the course. It is the same in every place, and only they see it. */
export interface Learner {
  readonly user_id: string;
  readonly lesson: number;
  readonly step: number;
  /** The names of the finished lessons, with spaces between. */
  readonly finished: string;
  /** The search of their own that they last stepped through. */
  readonly line: string | null;
}

export interface Assignment {
  readonly id: string;
  readonly place: string;
  readonly title: string;
  /** A JSON list, with what is needed to show and recognise each. */
  readonly problems: string;
  readonly done_by: 'program' | 'challenge';
  readonly deadline: string;
  readonly cancelled: number;
}

/** One member's part in an assignment. */
export interface Homework {
  readonly assignment_id: string;
  readonly user_id: string;
  readonly place: string;
  /** 0 for somebody who has only tried, or has left. */
  readonly joined: number;
  /** A character for each problem: done, late, tried, or `-`. */
  readonly marks: string;
  /** JSON: for each problem that was tried, the mistakes that were named. */
  readonly notes: string;
}

/** A server's own puzzle. */
export interface Saved {
  readonly place: string;
  readonly id: string;
  readonly name: string;
  readonly line: string;
  readonly statement: string | null;
  /** 0 once it is deleted or replaced. The row stays for the buttons and homework that refer to it. */
  readonly listed: number;
}

/** Once it is accepted, it has a challenge of the same id. */
export interface Duel {
  readonly id: string;
  readonly place: string;
  readonly channel_id: string | null;
  readonly locale: string;
  readonly theme: string;
  /** `open` to anybody, or `offered` to one member. */
  readonly state: 'open' | 'offered' | 'on' | 'over';
  readonly ends_at: string;
}

export interface Duelist {
  readonly duel_id: string;
  readonly user_id: string;
  readonly place: string;
  readonly role: 'host' | 'guest';
  /** The change in their rating. */
  readonly gain: number | null;
  readonly won: number;
}

/** The tables whose rows each belong to one user, and those whose rows each belong to one place. */
export const USERS_TABLES = [
  'results',
  'totals',
  'boards',
  'submissions',
  'learners',
  'accepted',
  'homework',
  'duelists',
  'ratings',
] as const;
export const PLACES_TABLES = [
  'challenges',
  'totals',
  'posts',
  'places',
  'servers',
  'submissions',
  'accepted',
  'assignments',
  'homework',
  'saved',
  'duels',
  'duelists',
  'ratings',
] as const;

/** Somebody pressed Delete lately. deletions.ts says why that is recorded. */
export interface Deletion {
  /** The SHA-256 hash of their id. */
  readonly user_hash: string;
  readonly deleted_at: string;
  /** 0 until the SQLite file has been rewritten without the bytes of the deleted rows. */
  readonly scrubbed: number;
}

export interface Tables {
  deletions: Deletion;
  assignments: Assignment;
  homework: Homework;
  saved: Saved;
  duels: Duel;
  duelists: Duelist;
  ratings: { readonly place: string; readonly user_id: string; readonly rating: number };
  learners: Learner;
  /** The problems for which a user's own program was accepted. */
  accepted: { readonly user_id: string; readonly place: string; readonly problem: string };
  submissions: Submission;
  challenges: Challenge;
  boards: BoardRow;
  results: Result;
  totals: Total;
  places: Place;
  posts: Post;
  /** Work that one process at a time may do. */
  leases: { readonly name: string; readonly holder: string; readonly ends_at: string };
  /** The servers that have had the bot as a member, and when one was first seen without it. */
  servers: { readonly place: string; readonly left_at: string | null };
  /** The buttons that `numhop press` can press. */
  menus: { readonly place: string; readonly buttons: string };
}

export type Database = Kysely<Tables>;

/** A time as the tables hold it. */
export function iso(time: number): string {
  return new Date(time).toISOString();
}
