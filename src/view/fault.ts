/** The sentences that say what is wrong with an output, and which mistake may be behind it. */
import type { Mistake, OutputFault, OutputPart } from '../problems/index.js';
import type { MistakeWords } from './messages/en/mistakes.js';
import type { Wording } from './messages/wording.js';
import { clip, joined, quote, spoiler, t, type Text } from './text.js';

/** What a judge wants in an output. `costs` says that the moves differ in cost. */
export function outputFormat(parts: readonly OutputPart[], costs: boolean, { say }: Wording): Text {
  const texts = parts.map(
    (part) => say.puzzles.parts[part === 'cost' && costs ? 'leastCost' : part],
  );
  return joined(texts, say.puzzles.then);
}

export function mistakeWords(
  { kind, move, instead }: Mistake,
  { say }: Wording,
): ReturnType<MistakeWords> {
  return say.mistakes[kind](
    ...[move, instead].map((text) => (text === undefined ? undefined : quote(text, 120))),
  );
}

export function faultText(fault: OutputFault, wording: Wording): Text {
  const say = wording.say.faults;
  switch (fault.code) {
    case 'case':
    case 'pathExists':
    case 'noPath':
    case 'plusOneMissing':
    case 'miscounted':
    case 'wrongWays':
    case 'wrongOutput':
    case 'noOutput':
      return say[fault.code];
    case 'missingCase':
      return say.wrongOutput;
    case 'longer':
    case 'tooLow':
    case 'tooHigh':
      return say[fault.code](fault.costs);
    case 'format':
      return say.format(outputFormat(fault.parts, fault.costs, wording));
    case 'overLimit':
    case 'pastAtMost':
      return say[fault.code](fault.limit);
    case 'valueCount':
      return say.valueCount(fault.found, fault.wanted);
    case 'wrongValue':
      return say.wrongValue(fault.line, fault.place, quote(fault.found), quote(fault.wanted));
    case 'tie':
      return say.tie(spoiler(clip(fault.first, 400)));
    case 'wrongStart':
    case 'wrongEnd':
      return say[fault.code](quote(fault.value), quote(fault.wanted, 110));
    case 'doesNotApply':
      return say.doesNotApply(fault.step, clip(fault.move, 60), quote(fault.from));
    case 'runsAway':
      return say.runsAway(fault.step);
    case 'noSuchMove':
    case 'leavesRange':
    case 'forbidden':
    case 'detour':
      return say[fault.code](
        fault.step,
        t`${quote(fault.from)} -> ${quote(fault.to)}`,
        fault.costs,
      );
  }
}
