/** What /map takes: a line with no goal, or a puzzle with one end left out. */
import { max, min, UserError, type Bounds } from '../base/index.js';
import { aimless, checkRange, readNumbers, readSolveLine, type Task } from '../rules/index.js';
import { onlyCase, requireNumberPuzzle } from './asked.js';
import { puzzleById } from './catalogue.js';
import { exampleOf, readCases } from './numbers/judge-input.js';
import { hasOwnRules, readProblemLine } from './lookup.js';
import type { EndParts, Input } from './numbers/problem.js';
import type { Puzzle } from './numbers/puzzle.js';
import { numberProblemOf } from './problem-of.js';
import type { SavedRef } from './reference.js';

export type MapRequest =
  | { readonly task: Task }
  | { readonly puzzleId: string; readonly input: Input; readonly whole: boolean };

export interface MapTask {
  readonly task: Task;
  /** The distances are to the task's start, and not from it. */
  readonly backward: boolean;
  /** The states that are reported. A search may need a wider range than the judge asks about. */
  readonly shown: readonly Bounds[];
  readonly puzzle?: Puzzle;
}

/** The fields of the end that a map leaves open: the goal's, or with a fixed goal the start's. */
function openEnd({ ends: { start, goal }, input }: Puzzle): {
  fields: string[];
  backward: boolean;
} {
  const fieldsOf = (end: EndParts): string[] =>
    input.list ? [] : end.filter((part) => typeof part === 'string');
  const backward = goal.length > 0 && fieldsOf(goal).length === 0;
  return { fields: fieldsOf(backward ? start : goal), backward };
}

function givenFields(puzzle: Puzzle): string[] {
  return Object.keys(puzzle.input.fields).filter((name) => !openEnd(puzzle).fields.includes(name));
}

export function mapExample(puzzle: Puzzle): string {
  if (openEnd(puzzle).fields.length === 0) return puzzle.example;
  const { numbers } = exampleOf(puzzle);
  return givenFields(puzzle)
    .map((name) => numbers[name])
    .join(' ');
}

/** The open end is set as high as the judge allows, so that the range holds the way to any end. */
export function readMapInput(puzzle: Puzzle, text: string): MapRequest {
  const { fields: open } = openEnd(puzzle);
  if (open.length === 0)
    return { puzzleId: puzzle.id, input: onlyCase(readCases(puzzle, text)), whole: true };
  const names = givenFields(puzzle);
  const given = readNumbers(text, names);
  const lax = {
    ...puzzle,
    input: { ...puzzle.input, mostCases: undefined, constraint: undefined },
  };
  const numbers = Object.entries(puzzle.input.fields).map(
    ([name, [, high]]) => given[names.indexOf(name)] ?? high,
  );
  const [input] = readCases(lax, numbers.join(' '));
  const { start, ranges } = puzzle.taskFor(input);
  if (
    !openEnd(puzzle).backward &&
    start.some((part, at) => part > ranges[at][1]) &&
    puzzle.input.constraint
  ) {
    throw new UserError({ code: 'constraint', rule: puzzle.input.constraint.rule });
  }
  return { puzzleId: puzzle.id, input, whole: false };
}

/** A map has no goal, so the input for a saved puzzle leaves the goal's numbers out. */
function readSavedMapInput(saved: SavedRef, text: string): MapRequest {
  const problem = numberProblemOf(saved);
  const fields = Object.entries(problem.input.fields);
  const given = fields.filter(([name]) => !problem.ends.goal.includes(name));
  const values = readNumbers(
    text,
    given.map(([name]) => name),
  );
  given.forEach(([name, bounds], at) => checkRange(name, values[at], bounds));
  const numbers = fields.map(([name, [, high]], at) => [name, values[at] ?? high] as const);
  return { task: aimless(problem.taskFor({ numbers: Object.fromEntries(numbers), list: [] })) };
}

export function readMapLine(text: string, saved?: SavedRef): MapRequest {
  if (saved === undefined && hasOwnRules(text, false)) return { task: readSolveLine(text, false) };
  return readProblemLine(text, saved, (ref, input) =>
    ref.kind === 'saved'
      ? readSavedMapInput(ref, input)
      : readMapInput(requireNumberPuzzle(ref.id), input),
  );
}

export function mapTaskOf(request: MapRequest): MapTask {
  if ('task' in request) return { task: request.task, backward: false, shown: request.task.ranges };
  const puzzle = puzzleById(request.puzzleId);
  const task = puzzle.taskFor(request.input);
  if (request.whole) return { task, backward: false, shown: task.ranges, puzzle };
  const { fields, backward } = openEnd(puzzle);
  const shown = task.ranges.map(([low, high], part): Bounds => {
    const [least, most] = puzzle.input.fields[fields[part]];
    return puzzle.walled
      ? [low, high]
      : [
          max(low, min(least, (backward ? (task.goal ?? task.start) : task.start)[part])),
          min(high, most),
        ];
  });
  return {
    task: backward ? { ...task, start: task.goal ?? task.start } : task,
    backward,
    shown,
    puzzle,
  };
}
