import type { Input, Puzzle } from '../puzzles/puzzle.js';
import type { Answered } from '../puzzles/question.js';
import { replay } from '../rules/task.js';
import { isLegal } from './cases.js';

function sizeOf(input: Input): bigint {
  return Object.values(input).reduce((sum, value) => sum + value);
}

/** Moves an end along the best path, which keeps a rare reachable goal reachable. */
function alongPath(puzzle: Puzzle, input: Input, { question, best }: Answered): Input[] {
  if (best.kind !== 'found') return [];
  const path = [...replay(question.task, best.moves)];
  const stops = [1, path.length >> 1, path.length - 2].flatMap((index) => path.at(index) ?? []);
  const ends = [puzzle.start, puzzle.goal].filter((end) => typeof end === 'string');
  return ends.flatMap((field) => stops.map((value) => ({ ...input, [field]: value })));
}

/** Legal inputs that are smaller than a failing one and may fail too, the smallest first. */
export function smallerInputs(puzzle: Puzzle, answers: readonly Answered[]): Input[][] {
  const cases = answers.flatMap(({ question: { source } }) => (source ? [source.input] : []));
  if (cases.length > 1) {
    return [...cases.map((input) => [input]), ...cases.map((_, at) => cases.toSpliced(at, 1))];
  }
  const [input] = cases;
  const names = Object.keys(input);
  const reductions = [1000n, 10n, 2n].map(
    (divisor) =>
      (value: bigint): bigint =>
        value / divisor,
  );
  reductions.push(
    (value) => (value * 7n) / 8n,
    (value) => value - 1n,
  );
  const reduced = [names, ...names.map((name) => [name])].flatMap((chosen) =>
    reductions.map((reduce) => ({
      ...input,
      ...Object.fromEntries(chosen.map((name) => [name, reduce(input[name])])),
    })),
  );
  return [...reduced, ...alongPath(puzzle, input, answers[0])]
    .filter((candidate) => sizeOf(candidate) < sizeOf(input) && isLegal(puzzle, candidate))
    .sort((a, b) => Number(sizeOf(a) - sizeOf(b)))
    .map((candidate) => [candidate]);
}
