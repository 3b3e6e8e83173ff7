import type { Mistake, Rejection } from '../judge/index.js';
import { lettersOf, pathOf, type Question } from '../problems/index.js';
import { isWeighted, printState } from '../rules/index.js';
import type { MistakeWords } from './messages/en/mistakes.js';
import type { Wording } from './messages/wording.js';
import { goalText } from './question.js';
import { clip, joined, quote, spoiler, t, type Text } from './text.js';

export function outputFormat({ output, task }: Question, { say: { puzzles } }: Wording): Text {
  return joined(
    output.parts.map(
      (part) => puzzles.parts[part === 'cost' && isWeighted(task.rules) ? 'leastCost' : part],
    ),
    puzzles.then,
  );
}

export function mistakeWords(
  { kind, move, instead }: Mistake,
  { say }: Wording,
): ReturnType<MistakeWords> {
  return say.mistakes[kind](
    ...[move, instead].map((text) => (text === undefined ? undefined : quote(text, 120))),
  );
}

export function faultText({ answered, fault }: Rejection, wording: Wording): Text {
  const { question } = answered;
  const { task } = question;
  const say = wording.say.faults;
  const costs = isWeighted(task.rules);
  const state = (value: readonly bigint[]): Text => quote(printState(value));
  switch (fault.code) {
    case 'case':
    case 'pathExists':
    case 'noPath':
    case 'plusOneMissing':
    case 'miscounted':
    case 'wrongWays':
    case 'wrongOutput':
      return say[fault.code];
    case 'longer':
    case 'tooLow':
    case 'tooHigh':
      return say[fault.code](costs);
    case 'format':
      return say.format(outputFormat(question, wording));
    case 'overLimit':
      return say.overLimit(question.moveLimit ?? 0n);
    case 'pastAtMost':
      return say.pastAtMost(task.atMost ?? 0n);
    case 'tie': {
      const found = pathOf(answered);
      return say.tie(spoiler(found ? clip(lettersOf(task, found.path), 400) : ''));
    }
    case 'wrongStart':
      return say.wrongStart(state(fault.value), state(task.start));
    case 'wrongEnd':
      return say.wrongEnd(state(fault.value), task.goal ? state(task.goal) : goalText(task));
    case 'doesNotApply':
      return say.doesNotApply(
        fault.step,
        clip(task.rules.moves[fault.move].label, 60),
        state(fault.from),
      );
    case 'runsAway':
      return say.runsAway(fault.step);
    case 'noSuchMove':
    case 'leavesRange':
    case 'forbidden':
    case 'detour':
      return say[fault.code](fault.step, t`${state(fault.from)} -> ${state(fault.to)}`, costs);
  }
}
