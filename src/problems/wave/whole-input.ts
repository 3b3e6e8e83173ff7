/** Reads and writes a whole input: one case, several, or the arguments of a function. */
import {
  attempt,
  MAX_CASES,
  MAX_JUDGE_INPUT_BYTES,
  tidyLines,
  UserError,
  withoutZeroWidth,
} from '../../base/index.js';
import type { JudgedFunction, Format } from './definition.js';
import { Scanner } from './scanner.js';

/** Undoes what phones and chat do to text. A judge's file needs none of that, and may be huge. */
function plainText(text: string): string {
  if (!/[^\t\n\r -_a-~]/.test(text)) return text;
  // A phone types three dots as one character, and on a board they are three cells.
  const typed = withoutZeroWidth(text).replaceAll('…', '...');
  return tidyLines(typed.replace(/[“”‘’]/g, '"'));
}

/** Turns `Input: maze = [...], entrance = [1,2]` into the bare values, in the function's order. */
function bareArguments(text: string, { parameters }: JudgedFunction): string {
  if (text.replace(/[^[]+/g, '').length !== text.replace(/[^\]]+/g, '').length)
    throw new UserError({ code: 'unpairedBrackets' });
  // In a list of lists the brackets mark the rows, so a line may be broken anywhere.
  const flat = /\[\s*\[/.test(text) ? text.replace(/[\r\n]/g, ' ') : text;
  const [unnamed, ...rest] = flat.replace(/^\s*input ?:/i, '').split(/\b([a-z]{1,12}) ?=/i, 20);
  const names = Object.keys(parameters).map((name) => name.toLowerCase());
  const named = rest.flatMap((name, at) =>
    at % 2 === 0 ? { place: names.indexOf(name.toLowerCase()), value: rest[at + 1] } : [],
  );
  // People rename parameters, so names that are not all the site's own say nothing of the order.
  if (named.every(({ place }) => place >= 0)) named.sort((a, b) => a.place - b.place);
  return [unnamed, ...named.map(({ value }) => value)].join('\n');
}

function readAll<T>(text: string, read: (scanner: Scanner) => T): T {
  const scanner = new Scanner(text);
  const result = read(scanner);
  scanner.expectEnd();
  return result;
}

/** A single case may leave out the count. */
function readCounted<Input>(text: string, format: Format<Input>): Input[] {
  const counted = attempt(() =>
    readAll(text, (scanner) => {
      const length = scanner.integer('T', [1, MAX_CASES]);
      return Array.from({ length }, () => format.read(scanner));
    }),
  );
  if (!(counted instanceof UserError)) return counted;
  const single = attempt(() => readAll(text, (scanner) => format.read(scanner)));
  if (single instanceof UserError) throw counted;
  return [single];
}

/** The closing `0 0` may be left out. */
function readUntilZeros<Input>(scanner: Scanner, format: Format<Input>): Input[] {
  const cases = [format.read(scanner)];
  while (!scanner.isAtEnd && String.fromCharCode(scanner.peek()) !== '0') {
    if (cases.length === MAX_CASES) throw new UserError({ code: 'tooManyCases' });
    cases.push(format.read(scanner));
  }
  if (!scanner.isAtEnd) for (const name of ['w', 'h']) scanner.integer(name, [0, 0]);
  return cases;
}

export function readWholeInput<Input>(typed: string, format: Format<Input>): Input[] {
  if (typed.length > MAX_JUDGE_INPUT_BYTES) throw new UserError({ code: 'inputTooLarge' });
  const text = format.call ? bareArguments(plainText(typed), format.call) : plainText(typed);
  if (format.several === 'counted') return readCounted(text, format);
  return readAll(text, (scanner) =>
    format.several ? readUntilZeros(scanner, format) : [format.read(scanner)],
  );
}

export function writeWholeInput<Input>(cases: readonly Input[], format: Format<Input>): string {
  const text = cases.map((input) => format.write(input)).join('\n');
  if (format.several === 'counted') return `${cases.length}\n${text}`;
  return format.several === 'endedByZeros' ? `${text}\n0 0` : text;
}

/** Writes a whole input on one line, as it can be typed after a command. */
export function writeOnOneLine<Input>(cases: readonly Input[], format: Format<Input>): string {
  return writeWholeInput(cases, format).replaceAll('\n', format.call ? ', ' : ' / ');
}
