/** Reads what a user or their program says the answer is. */
import type { Question } from '../../puzzles/index.js';
import type { Move, State } from '../../rules/index.js';

/** A move that a word may mean. Without `values`, any of its family. */
export interface Meaning {
  readonly move: number;
  readonly values?: readonly bigint[];
  /** It has to lead where this formula does. */
  readonly like?: Move;
}

export interface ClaimedRun {
  readonly meanings: readonly Meaning[];
  readonly times: bigint;
}

export interface Claim {
  readonly reading: 'output' | 'moves' | 'values';
  /** Not in the judge's format, or only but for the case of its letters. */
  readonly malformed?: 'format' | 'case';
  /** Says that there is no path. */
  readonly none?: boolean;
  /** As written, so with whatever the judge adds. */
  readonly cost?: bigint;
  readonly ways?: bigint;
  /** The whole output of a puzzle that has no goal. */
  readonly summary?: string;
  readonly letters?: string;
  readonly values?: readonly State[];
  readonly runs?: readonly ClaimedRun[];
}

export const MALFORMED: Claim = { reading: 'output', malformed: 'format' };
const PRINTED_NUMBER = /^(0|-?[1-9]\d{0,1100})$/;
const FIXED_WORDS = { yes: 'YES', one: '1' };

function readExactly({ output, task, caseNumber }: Question, words: readonly string[]): Claim {
  if (words.join(' ') === output.none) return { reading: 'output', none: true };
  const rest = [...words];
  let claim: Claim = { reading: 'output' };
  for (const part of output.parts) {
    const taken = rest.splice(0, part === 'values' || part === 'summary' ? rest.length : 1);
    if (taken.length === 0) return MALFORMED;
    if (part === 'yes' || part === 'one' || part === 'case') {
      if (taken[0] !== (part === 'case' ? `#${caseNumber}` : FIXED_WORDS[part])) return MALFORMED;
    } else if (part === 'letters') {
      const letters = taken[0] === output.same ? '' : taken[0];
      const known = new Map(
        task.rules.moves.map(({ label }, move) => [label, { meanings: [{ move }], times: 1n }]),
      );
      const runs = [...letters].flatMap((letter) => known.get(letter) ?? []);
      if (runs.length < letters.length) return MALFORMED;
      claim = { ...claim, letters, runs };
    } else if (!taken.every((word) => PRINTED_NUMBER.test(word))) {
      return MALFORMED;
    } else if (part === 'values') {
      claim = { ...claim, values: taken.map((word) => [BigInt(word)]) };
    } else if (part === 'summary') {
      claim = { ...claim, summary: taken.join(' ') };
    } else {
      claim = { ...claim, [part === 'ways' ? 'ways' : 'cost']: BigInt(taken[0]) };
    }
  }
  return rest.length === 0 ? claim : MALFORMED;
}

/** Like a judge, this cares about words and their case, and not about spacing. */
function readOutput(question: Question, words: readonly string[]): Claim {
  const claim = readExactly(question, words);
  if (!claim.malformed) return claim;
  const isNone = words.join(' ').toLowerCase() === question.output.none.toLowerCase();
  const inCapitals = readExactly(
    question,
    words.map((word) => word.toUpperCase()),
  );
  return isNone || !inCapitals.malformed ? { reading: 'output', malformed: 'case' } : claim;
}

/** One claim for each case. Where there are several, each part of a case is one word. */
export function readOutputs(questions: readonly Question[], text: string): Claim[] {
  const words = text.match(/\S+/g) ?? [];
  return questions.map((question, index) => {
    const size = question.output.parts.length;
    const end = index === questions.length - 1 ? words.length : (index + 1) * size;
    return readOutput(question, words.slice(index * size, end));
  });
}
