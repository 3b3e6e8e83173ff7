/** Reads the input of a number puzzle from text, and writes it as the judge does. */
import { attempt, inBounds, tidy, UserError, type Bounds } from '../../base/index.js';
import { checkRange, readNumberList, readNumbers } from '../../rules/index.js';
import type { Input, List, Numbers, NumberProblem } from './problem.js';
import type { Puzzle } from './puzzle.js';

export function numbersOf(
  { input: { fields } }: NumberProblem,
  values: readonly bigint[],
): Numbers {
  const numbers: Record<string, bigint> = {};
  Object.keys(fields).forEach((name, index) => (numbers[name] = values[index]));
  return numbers;
}

export function lengthBounds({ length }: List, numbers: Numbers): Bounds {
  return typeof length === 'function' ? [length(numbers), length(numbers)] : length;
}

function checked(puzzle: NumberProblem, input: Input, wideFields = puzzle.input.wideFields): Input {
  const { fields, list, constraint } = puzzle.input;
  for (const name in fields) checkRange(name, input.numbers[name], (wideFields ?? fields)[name]);
  if (list) {
    checkRange(`len(${list.name})`, BigInt(input.list.length), lengthBounds(list, input.numbers));
    const outside = input.list.findIndex((item) => !inBounds(item, list.each));
    if (outside >= 0) checkRange(`${list.name}[${outside}]`, input.list[outside], list.each);
  }
  if ((wideFields ?? fields) === fields && constraint?.holds(input.numbers, input.list) === false) {
    throw new UserError({ code: 'constraint', rule: constraint.rule });
  }
  return input;
}

/** Whether the input meets the judge's bounds and constraint. */
export function withinJudge(puzzle: NumberProblem, input: Input): boolean {
  return !(attempt(() => checked(puzzle, input, puzzle.input.fields)) instanceof UserError);
}

/**
 * Reads a case that has a list. A list in square brackets may stand anywhere. Without brackets, the
 * list comes first among a function's arguments, and last in any other input.
 */
function readWithList(puzzle: NumberProblem, list: List, text: string): Input {
  const names = Object.keys(puzzle.input.fields);
  const line = tidy(text);
  const open = line.indexOf('[');
  const close = line.indexOf(']');
  if (open >= 0 && close > open) {
    const others =
      line.slice(0, open).replace(new RegExp(`${list.name} ?[=:] ?$`, 'i'), '') +
      ' ' +
      line.slice(close + 1);
    const items = readNumberList(line.slice(open + 1, close).replaceAll(',', ' '), () => true);
    return { numbers: numbersOf(puzzle, readNumbers(others, names)), list: items };
  }
  const all = readNumberList(line, () => true);
  if (all.length < names.length)
    throw new UserError({ code: 'numberCount', names, found: all.length });
  const values = all.splice(puzzle.input.call ? all.length - names.length : 0, names.length);
  return { numbers: numbersOf(puzzle, values), list: all };
}

/** Reads one case or more. Where the judge gives their number first, a single case may omit it. */
export function readCases(puzzle: NumberProblem, text: string): Input[] {
  const names = Object.keys(puzzle.input.fields);
  const inputOf = (values: bigint[]): Input =>
    checked(puzzle, { numbers: numbersOf(puzzle, values), list: [] });
  if (puzzle.input.list) return [checked(puzzle, readWithList(puzzle, puzzle.input.list, text))];
  if (!puzzle.input.mostCases) return [inputOf(readNumbers(text, names))];

  const size = names.length;
  const all = readNumberList(
    text,
    ({ length }) => length === size || (length > size && length % size === 1),
  );
  if (all.length === size) return [inputOf(readNumbers(text, names))];
  const count = (all.length - 1) / size;
  if (count < 1 || Number(all[0]) !== count) throw new UserError({ code: 'caseCount', names });
  return Array.from({ length: count }, (_, index) =>
    inputOf(all.slice(1 + index * size, 1 + (index + 1) * size)),
  );
}

export function exampleOf(puzzle: Puzzle): Input {
  return readCases(puzzle, puzzle.example)[0];
}

/** A value as the judge writes it. */
export function writeValue(
  { input: { stringDigits } }: NumberProblem,
  value: bigint | readonly bigint[],
): string {
  const write = (one: bigint): string =>
    stringDigits ? `"${`${one}`.padStart(stringDigits, '0')}"` : `${one}`;
  return typeof value === 'bigint' ? write(value) : `[${value.map(write).join(',')}]`;
}

export function writeCase(puzzle: NumberProblem, { numbers, list }: Input): string {
  const values = Object.values(numbers);
  if (puzzle.input.call)
    return [...(puzzle.input.list ? [list] : []), ...values]
      .map((value) => writeValue(puzzle, value))
      .join(' ');
  const lines = (puzzle.input.lines ?? [values.length]).map((count) => values.splice(0, count));
  const width = puzzle.input.list?.width ?? list.length;
  for (let at = 0; at < list.length; at += width) lines.push(list.slice(at, at + width));
  return lines.flatMap((line) => (line.length > 0 ? line.join(' ') : [])).join('\n');
}

export function writeCases(puzzle: NumberProblem, cases: readonly Input[]): string {
  const lines = cases.map((input) => writeCase(puzzle, input));
  return (puzzle.input.mostCases ? [cases.length, ...lines] : lines).join('\n');
}

/** Writes a case on one line, as it would be typed after a command. */
export function writeCaseInline(puzzle: NumberProblem, input: Input): string {
  return writeCase(puzzle, input).replaceAll('\n', ' ');
}
