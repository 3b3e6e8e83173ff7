/**
 * The tables of verdicts, lessons and saved puzzles. A column called `problem` holds a problem's
 * key: its id in the catalogue, or its line of rules.
 */

/** A program's verdict. Its source is never stored. */
export interface Submission {
  readonly id: string;
  readonly place: string;
  readonly user_id: string;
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

/** A member's first accepted program for a problem. */
export interface Accepted {
  readonly user_id: string;
  readonly place: string;
  readonly problem: string;
  /** These three are null only in a row from format 2 whose verdict was not stored. */
  readonly language: string | null;
  readonly ms: number | null;
  readonly accepted_at: string | null;
  readonly points: number;
}

/** A user's position in the lessons. It is the same in every place. */
export interface Learner {
  readonly user_id: string;
  readonly lesson: number;
  readonly step: number;
  /** The /solve line of their own that they last stepped through. */
  readonly line: string | null;
  /** The programming language in which lessons and solutions show their code. */
  readonly language: 'python' | 'java' | 'cpp' | null;
}

export interface FinishedLesson {
  readonly user_id: string;
  /** The lesson's name, such as `queue`. */
  readonly lesson: string;
  /** When it was first finished. Format 2 did not record that. */
  readonly finished_at: string | null;
}

/** A user has looked at a problem's model solution, in any place. */
export interface OpenedSolution {
  readonly user_id: string;
  readonly problem: string;
  readonly opened_at: string;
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

export interface StudyTables {
  submissions: Submission;
  accepted: Accepted;
  learners: Learner;
  finished_lessons: FinishedLesson;
  opened_solutions: OpenedSolution;
  saved: Saved;
}
