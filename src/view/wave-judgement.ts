/** The reply to /check for a problem about a grid or a graph. The right answer is behind a spoiler. */
import { unlessLimit } from '../base/index.js';
import {
  distinctMistakes,
  expectedOutput,
  predict,
  type WaveCase,
  type WaveProblem,
  type WrongOutput,
} from '../problems/index.js';
import { faultText, mistakeWords } from './fault.js';
import { hiddenOutputParts } from './judgement.js';
import { nameOf } from './question.js';
import { oneLine } from './render.js';
import type { Context, Draft } from './reply.js';
import { bold, joined, quote, type Text } from './text.js';
import { waveOutcome } from './wave-answer.js';

const TICKS_PER_MISTAKE = 2e6;
const MOST_SUSPECTS = 2;

/** Names the known mistakes that give the very output that the user gave. */
function suspectLines(
  problem: WaveProblem,
  right: WaveCase,
  { score }: WrongOutput,
  typed: string,
  context: Context,
): Text[] {
  const { say, budget } = context;
  if (score === undefined) return [];
  const matching = unlessLimit(() =>
    problem
      .mistakes(right)
      .filter((one) => predict(one, right, budget, TICKS_PER_MISTAKE) === score),
  );
  const lines = distinctMistakes(matching ?? [])
    .slice(0, MOST_SUSPECTS)
    .map((one) => say.verdicts.suspect(quote(oneLine(typed)), mistakeWords(one, context)[1]));
  const advice = joined(
    [say.verdicts.byChance, say.diagrams.moreInputs(`/cases ${problem.name}`)],
    ' ',
  );
  return lines.length > 0 ? [...lines, advice] : [];
}

/** What is wrong with an output, and which mistake may be behind it. */
export function waveFaultLines(
  problem: WaveProblem,
  solved: readonly WaveCase[],
  wrong: WrongOutput,
  typed: string,
  context: Context,
): Text[] {
  const { verdicts } = context.say;
  const { fault, caseNumber } = wrong;
  if (fault.code === 'missingCase') return [verdicts.missingCase(caseNumber, solved.length)];
  const whichCase = solved.length > 1 ? [verdicts.whichCase(caseNumber, solved.length)] : [];
  const given = solved.length > 1 ? typed.split(/\s+/)[caseNumber - 1] : typed;
  return [
    ...whichCase,
    faultText(fault, context),
    ...suspectLines(problem, solved[caseNumber - 1], wrong, given, context),
  ];
}

export function waveJudgementDraft(
  problem: WaveProblem,
  solved: readonly WaveCase[],
  typed: string,
  context: Context,
): Draft {
  const { say, locale, budget } = context;
  const { status, facts } = waveOutcome(solved);
  const name = nameOf(problem.listing, locale);
  const wrong = problem.check(solved, typed, budget);
  if (wrong === undefined)
    return {
      status,
      parts: [bold(say.verdicts.accepted), name],
      facts: { ...facts, verdict: 'accepted' },
    };
  const parts = [
    bold(say.verdicts.rejected('output')),
    name,
    ...waveFaultLines(problem, solved, wrong, typed, context),
    ...hiddenOutputParts(expectedOutput(solved), context),
  ];
  return { status, parts, facts: { ...facts, verdict: 'rejected' } };
}
