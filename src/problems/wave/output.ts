/** Checks an output. It is compared word by word, so spaces and line breaks make no difference. */
import { NO_PATH, type Score } from '../mistake.js';
import type { OutputFault } from '../output-fault.js';
import type { Solved, WrongOutput } from '../problem.js';
import type { Definition, Graded } from './definition.js';

function withSingleSpaces(output: string): string {
  return output.trim().replace(/\s{2,}|[^\S ]/g, ' ');
}

function graded<Input>(definition: Definition<Input>, input: Input, words: string): Graded {
  if (definition.asksForWay && words === definition.impossible) return { score: NO_PATH };
  // A program that prints the very word that stands for "no path" has not given the judge's output.
  if (words === NO_PATH) return { score: `"${words}"` };
  return definition.grade?.(input, words) ?? { score: words };
}

export function scoreOf<Input>(definition: Definition<Input>, input: Input, output: string): Score {
  return graded(definition, input, withSingleSpaces(output)).score;
}

/** What is wrong with a count of moves. */
function wayFault(right: Score, given: Score): OutputFault {
  if (given === NO_PATH) return { code: 'pathExists' };
  if (!/^[1-9]\d*$|^0$/.test(given)) return { code: 'wrongOutput' };
  if (right === NO_PATH) return { code: 'noPath' };
  return { code: Number(given) < Number(right) ? 'tooLow' : 'tooHigh', costs: false };
}

/** Where an output of many values first differs. A verdict shows only the ends of a long one. */
function firstDifference(expected: string, given: readonly string[]): OutputFault {
  let count = 0;
  for (const [line, text] of expected.split('\n').entries())
    for (const [place, wanted] of text.split(' ').entries()) {
      const found = given[count++];
      if (found !== wanted)
        return { code: 'wrongValue', line: line + 1, place: place + 1, found, wanted };
    }
  return { code: 'wrongOutput' };
}

function faultIn<Input>(
  { asksForWay, grade }: Definition<Input>,
  right: Solved<Input>,
  words: string,
  score: Score,
): OutputFault {
  const expected = withSingleSpaces(right.expected);
  if (words.toLowerCase() === expected.toLowerCase()) return { code: 'case' };
  if (grade) return asksForWay ? wayFault(right.score, score) : { code: 'wrongOutput' };
  const given = words.split(' ');
  const wanted = expected.split(' ').length;
  if (given.length !== wanted) return { code: 'valueCount', found: given.length, wanted };
  if (wanted > 1) return firstDifference(right.expected, given);
  return asksForWay ? wayFault(right.score, score) : { code: 'wrongOutput' };
}

/** Every problem with several cases answers each in one word. What is left over goes to the last. */
function wordsByCase(output: string, count: number): (string | undefined)[] {
  const words = withSingleSpaces(output);
  if (count === 1) return [words];
  const each = words.split(' ');
  return each.length < count
    ? each
    : [...each.slice(0, count - 1), each.slice(count - 1).join(' ')];
}

export function checkOutput<Input>(
  definition: Definition<Input>,
  solved: readonly Solved<Input>[],
  output: string,
): WrongOutput | undefined {
  const byCase = wordsByCase(output, solved.length);
  for (const [at, right] of solved.entries()) {
    const caseNumber = at + 1;
    const words = byCase[at];
    if (!words) return { caseNumber, fault: { code: at === 0 ? 'noOutput' : 'missingCase' } };
    const { score, fault } = graded(definition, right.input, words);
    if (score !== right.score)
      return { caseNumber, score, fault: fault ?? faultIn(definition, right, words, score) };
  }
  return undefined;
}
