import { fstatSync, writeSync } from 'node:fs';

/** While nothing reads the log, this much waits in memory. Further lines are dropped. */
const MOST_UNWRITTEN_BYTES = 16 * 2 ** 20;

/**
 * Writes the log to stderr. If nothing reads it, lines are dropped, since logging must never crash
 * or block the bot.
 */
export class LogSink {
  private pending = '';
  /**
   * A file is written directly, because a stream closes for good at its first error, while a full
   * disk may have room again later.
   */
  private readonly isFile = fstatSync(2).isFile();

  constructor() {
    process.stderr.on('error', () => undefined);
  }

  /** Lines are gathered, so that a busy bot makes one system call for many. */
  write(line: string): void {
    if (this.pending === '') setImmediate(() => this.flush());
    this.pending += line;
  }

  /** Settles once every line so far is written, which on an unread pipe is never. */
  written(): Promise<unknown> {
    this.flush();
    return new Promise((resolve) => process.stderr.write('', resolve));
  }

  private flush(): void {
    const text = this.pending;
    this.pending = '';
    try {
      if (this.isFile) writeSync(2, text);
      else if (process.stderr.writableLength < MOST_UNWRITTEN_BYTES) process.stderr.write(text);
    } catch {
      // There is nowhere left to report it.
    }
  }
}
