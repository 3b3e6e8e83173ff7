import type { SolvingCommand } from '../src/app/index.js';
import { attempt, UserError } from '../src/base/index.js';
import { drawSaved } from '../src/features/homework/index.js';
import {
  hasLabelledAnswer,
  isNumberRef,
  namedInput,
  puzzleById,
  readCheckLine,
  readNumberInput,
  readProblemLine,
  solveWaveInput,
  suggestLines,
  typedOrExample,
  waveProblemOf,
  type CheckLine,
  type NamedInput,
  type SavedRef,
} from '../src/problems/index.js';
import {
  rulesDraft,
  waveAnswerDraft,
  waveGaveUpDraft,
  waveRulesDraft,
  type Context,
  type Draft,
} from '../src/view/index.js';
import { check } from './check.js';
import { solveCases } from './puzzle-command.js';
import { solve } from './solve.js';

function parse(text: string, saved?: SavedRef): NamedInput | CheckLine {
  if (!hasLabelledAnswer(text) && !(saved && text.includes('=')))
    return readProblemLine(text, saved, namedInput);
  // In a list of words, `answer` or `output` may be just one of the words.
  const whole = attempt(() => readProblemLine(text, saved, namedInput));
  return whole instanceof UserError || isNumberRef(whole.ref) ? readCheckLine(text, saved) : whole;
}

function judgeNumbers(request: NamedInput, context: Context): Draft {
  const { ref, input } = request;
  if (input === '')
    return ref.kind === 'saved'
      ? drawSaved.run(ref, context)
      : rulesDraft(puzzleById(ref.id), context);
  const asked = readNumberInput(request);
  return 'task' in asked
    ? solve.run(asked.task, context)
    : solveCases(puzzleById(asked.puzzleId), asked.cases, context, true);
}

/** A problem with no input asks for its rules. An input with a labelled answer is checked. */
export const judge: SolvingCommand<NamedInput | CheckLine> = {
  name: 'judge',
  group: 'solve',
  takesProblem: true,
  example: 'boj-1697 5 17',
  exampleFor: ({ id, example }) => `${id} ${example}`,
  parse,
  run(request, context) {
    if ('typed' in request) return check.run(request, context);
    const problem = waveProblemOf(request.ref);
    if (problem === undefined) return judgeNumbers(request, context);
    if (request.input === '') return waveRulesDraft(problem.listing, context);
    const solved = solveWaveInput(problem, request.input, context.budget);
    return solved ? waveAnswerDraft(problem, solved, context) : waveGaveUpDraft(problem, context);
  },
  suggest: (text, locale) => suggestLines(text, locale, typedOrExample),
};
