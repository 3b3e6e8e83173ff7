import { fstatSync, writeSync } from 'node:fs';

/** While nothing reads the log, this much waits in memory. Further lines are dropped. */
const MOST_UNWRITTEN_BYTES = 16 * 2 ** 20;

/** Stderr for a log: it loses lines when it has to, and never throws or waits for a reader. */
export class LogSink {
  private pending = '';
  /** A stream ends at its first error, but a full disk may have room again later. */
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
