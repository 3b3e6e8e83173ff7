/** A problem of any kind with an input for it, as the commands that take grids and graphs pass it on. */
import { MAX_PIPED_BYTES, tidy, unlessLimit, UserError, type Budget } from '../base/index.js';
import { readAskedInput, type Asked } from './asked.js';
import { readSolveLine } from '../rules/index.js';
import { hasOwnRules, readProblemLine } from './lookup.js';
import { waveProblemOf } from './problem-of.js';
import type { NamedRef, SavedRef } from './reference.js';
import type { WaveCase, WaveProblem } from './wave/definition.js';

/** The input is still text. One from a file may be megabytes long, so it is read in a worker. */
export interface NamedInput {
  readonly ref: NamedRef;
  /** The text after the problem's name, such as `5 17` in `1697 5 17`. Empty if there is none. */
  readonly input: string;
}

/**
 * Checks a typed input at once. That settles which problem is meant where two share a title.
 * @throws UserError
 */
export function namedInput(ref: NamedRef, input: string): NamedInput {
  if (!/[^\s`\u200b]/.test(input)) return { ref, input: '' };
  const problem = waveProblemOf(ref);
  if (problem) problem.read(input);
  else readAskedInput(ref, input);
  return { ref, input };
}

/**
 * Like `readAsked`, but it also takes a problem about a grid or a graph.
 * @throws UserError
 */
export function readAnyAsked(text: string, saved?: SavedRef): Asked | NamedInput {
  if (saved === undefined && hasOwnRules(text)) return { task: readSolveLine(text) };
  return readProblemLine(text, saved, (ref, input) =>
    waveProblemOf(ref) ? namedInput(ref, input) : readAskedInput(ref, input),
  );
}

/**
 * Reads a file's input for a puzzle of numbers. Those readers are made for small inputs only.
 * @throws UserError
 */
export function readNumberInput({ ref, input }: NamedInput): Asked {
  if (input.length > MAX_PIPED_BYTES)
    throw new UserError({ code: 'tooLong', limit: MAX_PIPED_BYTES });
  return readAskedInput(ref, input);
}

/**
 * Reads and solves the input of a grid or graph problem. Undefined if the budget runs out.
 * @throws UserError
 */
export function solveWaveInput(
  problem: WaveProblem,
  input: string,
  budget: Budget,
): WaveCase[] | undefined {
  // A first trial has little memory. Charging for the text ends that trial before a large input is read.
  return unlessLimit(() => {
    budget.spend(2 * input.length);
    return problem.solve(problem.read(input), budget);
  });
}

/** An output that was typed on one line, with a slash or a comma between its values. */
export function typedOutput(typed: string): string {
  return tidy(typed)
    .replace(/ ?\/ ?/g, '\n')
    .replaceAll(',', ' ')
    .trim();
}
