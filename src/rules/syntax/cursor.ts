import { UserError, type Expected } from '../../base/index.js';
import type { RuleToken } from './lexer.js';

/** The parser's position in the tokens of one clause. */
export class Cursor {
  position = 0;
  private readonly end: RuleToken;

  /**
   * `source` is the whole text, which an error message points into. `endAt` is where this clause
   * ends in it.
   */
  constructor(
    readonly source: string,
    readonly tokens: readonly RuleToken[],
    endAt: number,
  ) {
    this.end = { kind: 'end', text: '', typed: '', at: endAt, gap: '' };
  }

  get current(): RuleToken {
    return this.peek(0);
  }

  peek(offset: number): RuleToken {
    return this.tokens[this.position + offset] ?? this.end;
  }

  take(): RuleToken {
    return this.tokens[this.position++] ?? this.end;
  }

  /** Takes the current token if it is `text`. */
  accept(text: string): boolean {
    if (this.current.text !== text) return false;
    this.position++;
    return true;
  }

  expect(text: string, expected: Expected): void {
    if (!this.accept(text)) this.fail(expected);
  }

  /** The name that starts here, which may end in digits, as `h1` does. */
  get name(): { text: string; length: number } {
    const word = this.current;
    const next = this.peek(1);
    const joined = next.kind === 'number' && next.gap === '' && /^\d+$/.test(next.typed);
    return joined ? { text: word.text + next.text, length: 2 } : { text: word.text, length: 1 };
  }

  fail(expected: Expected, at = this.current.at): never {
    throw new UserError({ code: 'syntax', source: this.source, at, expected });
  }
}
