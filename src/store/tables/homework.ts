/**
 * The tables of homework. A class has no table of its own: it is a channel in which homework was
 * set, and is named by `place` and `channel_id`.
 */

export interface Assignment {
  readonly id: string;
  readonly place: string;
  /** Empty in the terminal, and for homework from format 2 whose channel is no longer known. */
  readonly channel_id: string;
  /** Counts a place's assignments in the order in which they were set, from 1. */
  readonly number: number;
  readonly title: string;
  /** What completes a problem: an accepted program, or a solved challenge where code is not run. */
  readonly done_by: 'program' | 'challenge';
  readonly deadline: string;
  readonly cancelled: number;
  /** Which week of the ready course this homework is, from 1. Null for other homework. */
  readonly course_week: number | null;
}

/** One thing to do in an assignment. */
export interface AssignmentItem {
  readonly assignment_id: string;
  readonly place: string;
  readonly kind: 'catalogue' | 'saved' | 'lesson' | 'link';
  /** What identifies it: a problem's id, a saved puzzle's rules, `lesson queue`, or a URL. */
  readonly item: string;
  /** The item's name: a problem's id, a saved puzzle's or a lesson's name, or a URL. */
  readonly name: string;
  readonly saved_id: string | null;
  /** The items are shown in this order. */
  readonly position: number;
}

/** A public message that shows an assignment, and is edited when the assignment changes. */
export interface AssignmentCard {
  readonly assignment_id: string;
  readonly place: string;
  readonly channel_id: string;
  readonly message_id: string;
  readonly locale: string;
}

export interface ClassMember {
  readonly place: string;
  readonly channel_id: string;
  readonly user_id: string;
  /** Null for a guest, who has tried a problem of the class but has not joined it. */
  readonly joined_at: string | null;
  /** Set once they have left, or an organiser has removed them. */
  readonly left_at: string | null;
}

/**
 * What a user has done about one item. Whether it was late is not stored, since the deadline can
 * move. The row stays when its item is removed, in case the item is added again.
 */
export interface Mark {
  readonly assignment_id: string;
  readonly item: string;
  readonly user_id: string;
  readonly place: string;
  /** When the first program or answer that passed was sent. Null if none has passed yet. */
  readonly done_at: string | null;
  /** 0 for a mark from format 2, whose `done_at` says only on which side of the deadline it was. */
  readonly is_timed: number;
  /** The attempts up to the first that passed. Format 2 did not count them. */
  readonly tries: number | null;
  /** The id of the last attempt that was counted, so that one that arrives twice counts once. */
  readonly last_try: string | null;
}

/** The counts of a user's marks on an assignment's present items. They can be redone from the marks. */
export interface MarkTotal {
  readonly assignment_id: string;
  readonly user_id: string;
  readonly place: string;
  /** Late ones included. */
  readonly done: number;
  readonly late: number;
}

/** A mistake that was named in a user's program for an item. */
export interface MarkMistake {
  readonly assignment_id: string;
  readonly item: string;
  readonly user_id: string;
  readonly place: string;
  readonly mistake: string;
}

/** A program that was sent for homework and has no verdict yet. receipts.ts says what it is for. */
export interface Receipt {
  readonly place: string;
  readonly user_id: string;
  readonly problem: string;
  /** A hash of the source, from which the source cannot be recovered. */
  readonly digest: string;
  readonly sent_at: string;
}

export interface HomeworkTables {
  assignments: Assignment;
  assignment_items: AssignmentItem;
  assignment_cards: AssignmentCard;
  class_members: ClassMember;
  marks: Mark;
  mark_totals: MarkTotal;
  mark_mistakes: MarkMistake;
  receipts: Receipt;
}
