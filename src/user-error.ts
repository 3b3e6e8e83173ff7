/** What the parser wanted at the place where it stopped. */
export type Expected =
  | 'value'
  | 'operator'
  | 'closing-bracket'
  | 'opening-bracket'
  | 'comparison'
  | 'arithmetic'
  | 'name'
  | 'cost';

/** Every mistake that a user can make. src/reply/wording/mistakes.ts puts them into words. */
export type Mistake =
  | { code: 'not-a-number' | 'fraction' | 'too-large' | 'ambiguous-commas'; text: string }
  | { code: 'number-count'; names: readonly string[]; found: number }
  | { code: 'case-count'; names: readonly string[] }
  | { code: 'out-of-range'; name: string; value: bigint; low: bigint; high: bigint }
  | { code: 'constraint'; rule: string }
  | { code: 'syntax'; source: string; at: number; expected: Expected }
  | { code: 'too-long'; limit: number }
  | { code: 'too-many-moves' | 'too-deep' | 'missing-using' | 'bad-range' | 'missing-answer' }
  | { code: 'unreadable-answer'; text: string; moves: readonly string[] }
  | { code: 'unknown-puzzle' | 'unknown-command'; text: string; suggestions: readonly string[] }
  | { code: 'missing-puzzle' }
  | { code: 'unexpected-text'; text: string };

export class UserError extends Error {
  /** The puzzle that was meant and a right input for it, to make the example relevant. */
  about?: { readonly id: string; readonly input: string };

  constructor(readonly mistake: Mistake) {
    super(mistake.code);
  }
}

/** Runs a parser, and gives the user's mistake as a value. Other errors pass through. */
export function attempt<T>(parse: () => T): T | UserError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
