/** A judge's output format, which prints the right answer and reads a program's. */
import type { Meter } from '../../base/index.js';
import { replay, type Found, type Path } from '../../engine/index.js';
import { printState, type Task } from '../../rules/index.js';
import { MALFORMED, type Claim } from './claim.js';
import type { OutputPart } from '../output-fault.js';

/** What printing or reading an output needs to know about its case. */
export interface OutputContext {
  readonly task: Task;
  readonly output: OutputFormat;
  /** What the judge adds to the cost in its output. */
  readonly added: bigint;
  /** Which case of the input this is, counted from 1. */
  readonly caseNumber: number;
}

interface PartFormat {
  print(question: OutputContext, best: Found, meter: Meter): string;
  /** Undefined if the words are not this part. */
  read(words: string[], question: OutputContext): Partial<Claim> | undefined;
  /** This part takes all the words that are left in the output, and not just the next one. */
  readonly greedy?: boolean;
}

const PRINTED_NUMBER = /^(0|-?[1-9]\d{0,1100})$/;

function numeric(claim: (values: bigint[]) => Partial<Claim>): PartFormat['read'] {
  return (words) =>
    words.every((word) => PRINTED_NUMBER.test(word)) ? claim(words.map(BigInt)) : undefined;
}

function fixed(word: (question: OutputContext) => string, after = '\n'): PartFormat {
  return {
    print: (question) => word(question) + after,
    read: ([given], question) => (given === word(question) ? {} : undefined),
  };
}

export function lettersOf({ rules }: Task, path: Path): string {
  let letters = '';
  for (const { move } of path.steps()) letters += rules.moves[move].label;
  return letters;
}

const COST: PartFormat = {
  print: ({ added }, { cost }) => `${cost + added}\n`,
  read: numeric(([cost]) => ({ cost })),
};

/**
 * The parts that an output can have. Each is one line, except `case`, which is the `#1 ` at the
 * start of a line.
 */
const PARTS = {
  cost: COST,
  'count+1': COST,
  summary: { ...COST, greedy: true, read: numeric((values) => ({ summary: values.join(' ') })) },
  best: { ...COST, print: (_, { value }): string => `${value}\n` },
  ways: { print: (_, { ways }): string => `${ways}\n`, read: numeric(([ways]) => ({ ways })) },
  values: {
    greedy: true,
    print: ({ task }, { path }, meter): string =>
      `${Array.from(replay(task, path, meter), printState).join(' ')}\n`,
    read: numeric((values) => ({ values: values.map((value) => [value]) })),
  },
  letters: {
    print: ({ task, output }, { path }): string =>
      `${lettersOf(task, path) || (output.same ?? '')}\n`,
    read([word], { task, output }): Partial<Claim> | undefined {
      const letters = word === output.same ? '' : word;
      const known = new Map(
        task.rules.moves.map(({ label }, move) => [label, { meanings: [{ move }], times: 1n }]),
      );
      const runs = [...letters].flatMap((letter) => known.get(letter) ?? []);
      return runs.length < letters.length ? undefined : { letters, runs };
    },
  },
  yes: fixed(() => 'YES'),
  one: fixed(() => '1'),
  case: fixed(({ caseNumber }) => `#${caseNumber}`, ' '),
} satisfies Record<OutputPart, PartFormat>;

export class OutputFormat {
  /**
   * `none` is the whole output when there is no path, and `same` stands for an empty string of
   * letters. With `firstOnly`, of several shortest paths only the first is accepted.
   */
  constructor(
    readonly parts: readonly OutputPart[],
    readonly none = '-1',
    readonly same?: string,
    readonly firstOnly = false,
  ) {}

  has(...parts: OutputPart[]): boolean {
    return parts.some((part) => this.parts.includes(part));
  }

  print(question: OutputContext, best: Found, meter: Meter): string {
    return this.parts
      .map((part) => PARTS[part].print(question, best, meter))
      .join('')
      .trimEnd();
  }

  /** Reads one case's output. Like a judge, it ignores spacing but not upper and lower case. */
  read(question: OutputContext, words: readonly string[]): Claim {
    const claim = this.readExactly(question, words);
    if (!claim.malformed) return claim;
    const isNone = words.join(' ').toLowerCase() === this.none.toLowerCase();
    const inCapitals = this.readExactly(
      question,
      words.map((word) => word.toUpperCase()),
    );
    return isNone || !inCapitals.malformed ? { reading: 'output', malformed: 'case' } : claim;
  }

  private readExactly(question: OutputContext, words: readonly string[]): Claim {
    if (words.join(' ') === this.none) return { reading: 'output', none: true };
    const rest = [...words];
    const claim = { reading: 'output' } as const;
    for (const part of this.parts.map((name): PartFormat => PARTS[name])) {
      const read =
        rest.length > 0 && part.read(rest.splice(0, part.greedy ? rest.length : 1), question);
      if (!read) return MALFORMED;
      Object.assign(claim, read);
    }
    return rest.length === 0 ? claim : MALFORMED;
  }
}

/**
 * Reads a whole output, and gives one claim for each case. Where there are several cases, every
 * part of a case is a single word, so the words can be dealt out by counting.
 */
export function readOutputs(questions: readonly OutputContext[], text: string): Claim[] {
  const words = text.match(/\S+/g) ?? [];
  return questions.map((question, index) => {
    const size = question.output.parts.length;
    const end = index === questions.length - 1 ? words.length : (index + 1) * size;
    return question.output.read(question, words.slice(index * size, end));
  });
}

export const LEAST_COST = new OutputFormat(['cost']);
/**
 * The output for a question about the best value. That value may be -1, so the word `none` stands
 * for no answer.
 */
export const BEST_VALUE = new OutputFormat(['best'], 'none');
export const COUNT_AND_VALUES = new OutputFormat(['cost', 'values']);
export const SUMMARY = new OutputFormat(['summary']);
