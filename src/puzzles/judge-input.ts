/** A judge's input, to and from text. */
import { checkRange, readNumberList, readNumbers } from '../input/numbers.js';
import { UserError } from '../user-error.js';
import type { Input, Puzzle } from './puzzle.js';

export function inputOf({ fields }: Puzzle, numbers: readonly bigint[]): Input {
  return Object.fromEntries(Object.keys(fields).map((name, index) => [name, numbers[index]]));
}

/** Whether the numbers meet the judge's bounds and constraint. */
export function withinJudge({ fields, constraint }: Puzzle, input: Input): boolean {
  const bounded = Object.entries(fields).every(
    ([name, [low, high]]) => input[name] >= low && input[name] <= high,
  );
  return bounded && (constraint?.holds(input) ?? true);
}

function checkedInput(puzzle: Puzzle, numbers: readonly bigint[]): Input {
  const { fields, wideFields, constraint } = puzzle;
  const input = inputOf(puzzle, numbers);
  for (const [name, [low, high]] of Object.entries(wideFields ?? fields)) {
    checkRange(name, input[name], low, high);
  }
  if (wideFields === undefined && constraint?.holds(input) === false) {
    throw new UserError({ code: 'constraint', rule: constraint.rule });
  }
  return input;
}

/** Reads one case or more. Where the judge gives their number first, a single case may omit it. */
export function readCases(puzzle: Puzzle, text: string): Input[] {
  const names = Object.keys(puzzle.fields);
  if (!puzzle.cased) return [checkedInput(puzzle, readNumbers(text, names))];

  const size = names.length;
  const numbers = readNumberList(
    text,
    ({ length }) => length === size || (length > size && length % size === 1),
  );
  if (numbers.length === size) return [checkedInput(puzzle, readNumbers(text, names))];
  const count = (numbers.length - 1) / size;
  if (count < 1 || Number(numbers[0]) !== count) throw new UserError({ code: 'case-count', names });
  return Array.from({ length: count }, (_, index) =>
    checkedInput(puzzle, numbers.slice(1 + index * size, 1 + (index + 1) * size)),
  );
}

export function writeCases(puzzle: Puzzle, cases: readonly Input[]): string {
  const lines = cases.map((input) => Object.values(input).join(' '));
  return (puzzle.cased ? [cases.length, ...lines] : lines).join('\n');
}
