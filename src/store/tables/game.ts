/** The tables of challenges, points and duels. */

export interface Challenge {
  readonly id: string;
  readonly place: string;
  /** A puzzle and its input, or a /solve line. */
  readonly line: string;
  /** The member who chose the input. They know the answer, so they earn no points for it. */
  readonly author: string | null;
  /** 1 if a member chose the input. Unlike `author`, this stays when they delete their data. */
  readonly has_own_input: number;
  /** Set on a daily puzzle. */
  readonly day: string | null;
  /** Who asked for the challenge. Nobody asks for a scheduled daily puzzle. */
  readonly started_by: string | null;
  /** `themed` is a daily puzzle of the topic or level that the place has chosen. */
  readonly kind: 'private' | 'duel' | 'themed' | null;
  /** For a challenge from a saved puzzle: that puzzle's rules. */
  readonly problem: string | null;
}

/** The public message of a challenge that was last pressed. It is edited when somebody solves it. */
export interface ChallengeCard {
  readonly challenge_id: string;
  readonly place: string;
  readonly channel_id: string;
  readonly message_id: string;
  readonly locale: string;
  /** 1 if it also shows the solution of the daily puzzle before it. */
  readonly has_recap: number;
}

/** How far one player has come in one challenge. */
export interface BoardRow {
  readonly challenge_id: string;
  readonly user_id: string;
  /** A JSON list of the moves so far. It is only ever read and written whole. */
  readonly moves: string;
  readonly hints: number;
  /** The number of wrong answers. */
  readonly failures: number;
  /** How many of the wrong answers were only a count, with no moves. */
  readonly guesses: number;
  /** Goes up with every change. Of two changes that start from one revision, only the first is kept. */
  readonly revision: number;
  /** A JSON list of hashes of the last forms, so that a form that arrives twice counts once. */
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

/** A member's points, added up in advance so that a leaderboard has to read only ten rows. */
export interface Total {
  readonly place: string;
  /** `all`, or the date of a week's Monday. */
  readonly period: string;
  readonly user_id: string;
  readonly points: number;
}

/** Once a duel is accepted, it has a challenge with the same id. */
export interface Duel {
  readonly id: string;
  readonly place: string;
  readonly channel_id: string | null;
  readonly locale: string;
  readonly theme: string;
  /** It is `open` to anybody or `offered` to one member, and then `on` until it is `over`. */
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

export interface GameTables {
  challenges: Challenge;
  challenge_cards: ChallengeCard;
  boards: BoardRow;
  results: Result;
  totals: Total;
  duels: Duel;
  duelists: Duelist;
  ratings: { readonly place: string; readonly user_id: string; readonly rating: number };
}
