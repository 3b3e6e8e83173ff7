/** The tables that keep the bot running: settings, scheduled posts, locks and deletions. */

/** A place's settings. */
export interface Place {
  readonly place: string;
  readonly zone: string;
  readonly locale: string;
  /** These three are set while the daily puzzle is scheduled. */
  readonly channel_id: string | null;
  readonly time: string | null;
  readonly next_at: string | null;
  /** The days to post on, as digits from 0 for Monday. Null means every day. */
  readonly days: string | null;
  /** A level or a topic for the daily puzzle. */
  readonly theme: string | null;
  /** A daily puzzle that was due by this time may have been posted already, as after a restore. */
  readonly claimed_at: string | null;
  /** The last day whose puzzle Discord accepted. */
  readonly posted_day: string | null;
  /** Since when Discord has refused every daily post. */
  readonly refused_since: string | null;
}

/** A message that numhop posts once by itself, such as a daily puzzle or a reminder. */
export interface Post {
  readonly id: string;
  readonly place: string;
  readonly channel_id: string;
  readonly locale: string;
  /** Which feature draws the message, and what it is about: for the daily puzzle, the day. */
  readonly kind: string;
  readonly subject: string;
  /** The last four are failures, which become `told` once an organiser has heard of them. */
  readonly state: 'waiting' | 'sent' | 'told' | 'refused' | 'stopped' | 'missed' | 'unsure';
  /** Goes up with each attempt, so that two processes cannot both make the same one. */
  readonly attempts: number;
  readonly due_at: string;
  readonly expires_at: string;
  /** The time of an attempt that may or may not have reached the channel. */
  readonly tried_at: string | null;
}

/** Somebody pressed Delete lately. deletions.ts says why that is recorded. */
export interface Deletion {
  /** The SHA-256 hash of their id. */
  readonly user_hash: string;
  readonly deleted_at: string;
  /** 0 until the SQLite file has been rewritten without the bytes of the deleted rows. */
  readonly scrubbed: number;
}

export interface ServiceTables {
  places: Place;
  posts: Post;
  deletions: Deletion;
  /** A lease lets one process do a job until `ends_at`. If the process dies, another takes over then. */
  leases: { readonly name: string; readonly holder: string; readonly ends_at: string };
  /** The servers that have had the bot as a member, and when one was first seen without it. */
  servers: { readonly place: string; readonly left_at: string | null };
  /** The buttons that `numhop press` can press, as JSON. */
  menus: { readonly place: string; readonly buttons: string };
}
