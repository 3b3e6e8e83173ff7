import type { SolvingCommand } from '../src/app/index.js';
import {
  gaveUp,
  judge,
  numberPuzzleCalled,
  questionsOf,
  readCheckLine,
  readNumberInput,
  solveWaveInput,
  suggestLines,
  typedOrExample,
  typedOutput,
  waveProblemOf,
  type Asked,
  type CheckLine,
} from '../src/problems/index.js';
import {
  judgementDraft,
  limitDraft,
  waveGaveUpDraft,
  waveJudgementDraft,
  type Context,
  type Draft,
} from '../src/view/index.js';

function checkNumbers(asked: Asked, typed: string, context: Context): Draft {
  const judgement = judge(questionsOf(asked), typed, context.budget);
  return gaveUp(judgement) ? limitDraft(judgement, context) : judgementDraft(judgement, context);
}

export const check: SolvingCommand<CheckLine> = {
  name: 'check',
  group: 'debug',
  takesProblem: true,
  example: 'atob 2 162 = 4',
  exampleFor: ({ id, example }) => (numberPuzzleCalled(id) ? undefined : `${id} ${example} = 3`),
  parse: readCheckLine,
  run({ asked, typed }, context) {
    if (!('ref' in asked)) return checkNumbers(asked, typed, context);
    const problem = waveProblemOf(asked.ref);
    if (problem === undefined) return checkNumbers(readNumberInput(asked), typed, context);
    const solved = solveWaveInput(problem, asked.input, context.budget);
    return solved
      ? waveJudgementDraft(problem, solved, typedOutput(typed), context)
      : waveGaveUpDraft(problem, context);
  },
  // The answer is the user's own, so a line that has one is left as it is.
  suggest: (text, locale) =>
    suggestLines(text, locale, (puzzle, typed) =>
      /[=#] ?\S/.test(typed) ? typed : `${typedOrExample(puzzle, typed.replace(/ ?=$/, ''))} =`,
    ),
};
