/** The database lists a migration that this release does not know, so it must not be touched. */
export class NewerDatabase extends Error {
  constructor() {
    super('The database comes from a newer release of numhop');
  }
}

/** A thread that held the SQLite file has ended, so the store has to be opened again. */
export class DriverEnded extends Error {}

/** The connection broke after a commit was sent, and before the database said that it was stored. */
export class CommitInDoubt extends Error {}

/** A statement failed, which ends its transaction, but the caller caught the error and went on. */
export class TransactionFailed extends Error {
  constructor() {
    super('The transaction was rolled back, because one of its statements failed');
  }
}

/** A write names a user who pressed Delete after the request that makes the write had begun. */
export class DeletedMeanwhile extends Error {
  constructor() {
    super('The write names a user who deleted their data while the request was running');
  }
}
