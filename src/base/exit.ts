export const EXIT = { ok: 0, failed: 1, badInput: 2 } as const;

/** Ends the program with one plain sentence on stderr, and no stack trace. */
export class Fatal extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}
