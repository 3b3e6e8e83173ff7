/** Reads what a user or their program says the answer is. */
import { readNumber, SEPARATOR } from '../input/numbers.js';
import { tidy } from '../input/tidy.js';
import type { Question } from '../puzzles/question.js';
import { printMove } from '../rules/print.js';
import { rulesOf } from '../rules/rules.js';
import type { Move } from '../rules/tree.js';
import { attempt, UserError } from '../user-error.js';

export interface Claim {
  readonly reading: 'output' | 'moves' | 'values';
  /** Not in the judge's format at all. */
  readonly malformed?: boolean;
  /** Says that there is no path. */
  readonly none?: boolean;
  /** As written, so with the one added where the judge wants that. */
  readonly cost?: bigint;
  readonly ways?: bigint;
  readonly values?: readonly bigint[];
  /** For each step, the moves that go by the name given. */
  readonly moves?: readonly (readonly number[])[];
}

const MALFORMED: Claim = { reading: 'output', malformed: true };
const PRINTED_NUMBER = /^(0|-?[1-9]\d{0,200})$/;

/** Reads one case of a judge's output. Like a judge, it cares about words and not spacing. */
function readOutput(question: Question, words: readonly string[]): Claim {
  const { output, task, caseNumber } = question;
  if (words.join(' ') === output.none) return { reading: 'output', none: true };
  const rest = [...words];
  let claim: Claim = { reading: 'output' };
  for (const part of output.parts) {
    const taken = rest.splice(0, part === 'values' ? rest.length : 1);
    if (taken.length === 0) return MALFORMED;
    if (part === 'yes' || part === 'case') {
      if (taken[0] !== (part === 'yes' ? 'YES' : `#${caseNumber}`)) return MALFORMED;
    } else if (part === 'letters') {
      const labels = rulesOf(task.moves).moves.map((move) => move.label);
      const letters = taken[0] === output.same ? [] : [...taken[0]];
      if (!letters.every((letter) => labels.includes(letter))) return MALFORMED;
      claim = { ...claim, moves: letters.map((letter) => [labels.indexOf(letter)]) };
    } else {
      if (!taken.every((word) => PRINTED_NUMBER.test(word))) return MALFORMED;
      const numbers = taken.map(BigInt);
      if (part === 'values') claim = { ...claim, values: numbers };
      else claim = { ...claim, [part === 'ways' ? 'ways' : 'cost']: numbers[0] };
    }
  }
  return rest.length === 0 ? claim : MALFORMED;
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

function spelling(text: string): string {
  return text.toLowerCase().replaceAll(' ', '').replaceAll('×', '*').replaceAll('÷', '/');
}

/** What each move may be called. A label wins over another move's formula. */
function moveNames(moves: readonly Move[]): Map<string, number[]> {
  const byFormula = (move: Move, index: number): string[] => {
    const formula = printMove({ ...move, condition: undefined, cost: 1 });
    const implied = /^x([-+*/%^][^x]+)$/.exec(formula)?.[1] ?? formula;
    return [move.shorthand, formula, implied, implied.replace(/^\*/, 'x'), `#${index + 1}`];
  };
  const names = new Map<string, number[]>();
  for (const namesOf of [byFormula, (move: Move): string[] => [move.label]]) {
    const spelled = moves.map((move, index) => namesOf(move, index).map(spelling));
    for (const name of spelled.flat()) {
      names.set(
        name,
        [...moves.keys()].filter((index) => spelled[index].includes(name)),
      );
    }
  }
  return names;
}

/** Names need nothing between them, as in `+*+`: the longest that fits is taken. */
function readMoves({ task }: Question, text: string): Claim[] {
  const names = [...moveNames(rulesOf(task.moves).moves)].sort(([a], [b]) => b.length - a.length);
  const moves: number[][] = [];
  for (let rest of text.split(/->|[→,;]/).map(spelling)) {
    while (rest !== '') {
      const match = names.find(([name]) => rest.startsWith(name));
      if (match === undefined) return [];
      moves.push(match[1]);
      rest = rest.slice(match[0].length);
    }
  }
  return moves.length === 0 ? [] : [{ reading: 'moves', moves }];
}

function readValues(text: string): Claim[] {
  const words = text.replace(SEPARATOR, ' ').match(/[^ ,[\]]+/g) ?? [];
  const values = attempt(() => words.map(readNumber));
  return values instanceof UserError || values.length < 2 ? [] : [{ reading: 'values', values }];
}

/** A slash between two words stands for a line break. Among the letters of fourops it divides. */
export function withLineBreaks(typed: string): string {
  return typed.replace(/(?<=\w) ?\/ ?(?=[\w#])/g, '\n');
}

/** Every way to read a typed answer to one case, the likeliest first. */
export function readAnswer(question: Question, typed: string): Claim[] {
  const text = tidy(typed);
  const lines = withLineBreaks(text);
  const [output] = readOutputs([question], lines);
  // What a judge could read is read as the judge would: `-1` is no path, not the move x-1.
  if (question.source && !output.malformed && !output.values) return [output];
  const values = lines === text ? readValues(text) : [];
  const { start, goal } = question.task;
  // `5 4 8 16 17` fits "a count, then the values" too, but it is the path from 5 to 17.
  const isPath = values.some(
    (claim) => claim.values?.[0] === start && claim.values.at(-1) === goal,
  );
  const asOutput = output.malformed ? [] : [output];
  const outputFirst = !isPath || output.values?.[0] === start;
  const moves = readMoves(question, text);
  const claims = outputFirst ? [...asOutput, ...moves, ...values] : [...moves, ...values];
  if (claims.length > 0) return claims;
  if (/^(yes|no|#\d+|-?\d+|\s)+$/i.test(lines.replace(/\d+/g, '0'))) return [MALFORMED];
  const labels = rulesOf(question.task.moves).moves.map((move) => move.name ?? move.shorthand);
  throw new UserError({ code: 'unreadable-answer', text, moves: [...new Set(labels)] });
}
