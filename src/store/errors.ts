export class NewerDatabase extends Error {
  constructor() {
    super('The database comes from a newer release of numhop');
  }
}

/** The thread that holds the SQLite file has gone, so the store has to be opened again. */
export class DriverEnded extends Error {}

/** The connection broke after a write was sent and before the server said that it was kept. */
export class CommitInDoubt extends Error {}
