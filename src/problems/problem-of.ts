/** From a reference to the problem that it names. */
import { puzzleById, WAVE_ENTRIES } from './catalogue.js';
import { asProblem } from './numbers/as-problem.js';
import { problemOfRules } from './numbers/own-rules.js';
import type { NumberProblem } from './numbers/problem.js';
import type { Problem } from './problem.js';
import type { ProblemRef } from './reference.js';
import { asWaveProblem } from './wave/as-problem.js';
import type { WaveEntry, WaveProblem } from './wave/definition.js';

function waveEntryOf(ref: ProblemRef): WaveEntry | undefined {
  return ref.kind === 'catalogue' ? WAVE_ENTRIES.find(({ id }) => id === ref.id) : undefined;
}

/** Whether the problem is about numbers, and so has moves in the move language. */
export function isNumberRef(ref: ProblemRef): boolean {
  return waveEntryOf(ref) === undefined;
}

/** The grid or graph problem that a reference names, or undefined for one of another kind. */
export function waveProblemOf(ref: ProblemRef): WaveProblem | undefined {
  const entry = waveEntryOf(ref);
  return entry && asWaveProblem(entry);
}

/** The rules behind a problem, for the features that play or teach its moves. */
export function numberProblemOf(ref: ProblemRef): NumberProblem {
  return ref.kind === 'catalogue' ? puzzleById(ref.id) : problemOfRules(ref.rules);
}

export function problemOf(ref: ProblemRef): Problem {
  return waveProblemOf(ref) ?? asProblem(numberProblemOf(ref));
}
