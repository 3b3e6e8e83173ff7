/** Puts the judge's verdict into words. The terminal and Discord lay these pieces out in their own ways. */
import type { Failure, NoVerdict, Verdict } from '../judge/index.js';
import { faultText } from './fault.js';
import type { Wording } from './messages/wording.js';
import { printable } from './render.js';
import { clip, type Text } from './text.js';

const LONGEST_INPUT = 1000;

function noVerdictText(noVerdict: NoVerdict, { say }: Wording): Text {
  switch (noVerdict.why) {
    case 'noCases':
      return say.cases.none;
    case 'unreadable':
      return noVerdict.reason;
    case 'stopped':
      return say.stress.judgeFailed;
    case 'tookTooLong':
      return say.stress.tookTooLong(noVerdict.seconds);
    case 'missingTool':
    case 'cannotStart':
      return say.stress[noVerdict.why](noVerdict.program, noVerdict.detail);
  }
}

function wrongAnswerRemarks({ fault, caseNumber, caseCount }: Failure, wording: Wording): Text[] {
  const { stress, verdicts } = wording.say;
  if (fault === undefined) return [];
  if (fault.code === 'missingCase')
    return [stress.wrongAnswer(verdicts.missingCase(caseNumber, caseCount))];
  const why = stress.wrongAnswer(faultText(fault, wording));
  const isOneOfSeveral = caseCount > 1 && fault.code !== 'noOutput';
  return isOneOfSeveral ? [why, verdicts.whichCase(caseNumber, caseCount)] : [why];
}

/** What went wrong, or for an accepted program any warnings. */
export function remarksOf(verdict: Verdict, wording: Wording): Text[] {
  const { name, ms, megabytes, limits, failure, noVerdict, uncheckedCases } = verdict;
  const { stress } = wording.say;
  if (noVerdict) return [noVerdictText(noVerdict, wording)];
  if (limits === undefined) return [];
  if (failure === undefined)
    return [
      ...(ms > limits.warnMs ? [stress.nearLimit(ms, limits.statedMs)] : []),
      ...(uncheckedCases ? [stress.slowOnLargest(uncheckedCases, limits.statedMs)] : []),
    ];
  if (name === 'wrong-answer') return wrongAnswerRemarks(failure, wording);

  const { language } = limits;
  let how = stress.crashed(failure.how);
  if (name === 'time-limit')
    how = stress.timedOut(Math.round(limits.ms), limits.statedMs, language);
  if (name === 'output-limit') how = stress.flooded;
  if (name === 'memory-limit')
    how =
      megabytes > limits.megabytes
        ? stress.tooMuchMemory(megabytes, limits.megabytes, language)
        : stress.refusedMemory(limits.megabytes, language);
  return failure.printedRightAnswer ? [how, stress.rightButUnfinished] : [how];
}

/** The input, the outputs and any error messages, each under its heading. */
export function sectionsOf(
  { failure, errors, symptom }: Verdict,
  { say }: Wording,
): [Text, string][] {
  const { sections, nothing } = say.stress;
  const all: [Text, string | undefined][] = [
    [sections.input, failure && clip(failure.input, LONGEST_INPUT)],
    [sections.board, failure?.board],
    [sections.output, failure?.output],
    [sections.expected, failure?.expected],
    // The program's error output is left out if we know the line on which it crashed. `causeLines`
    // then shows that line with the error message, and the student should not read it twice.
    [sections.errors, symptom?.kind === 'crash' && symptom.line ? undefined : errors],
  ];
  return all.flatMap(([heading, text]): [Text, string][] =>
    text === undefined ? [] : [[heading, printable(text) || nothing]],
  );
}
