/** A number puzzle, or a user's own rules, behind the interface that every problem has. */
import type { Budget } from '../../base/index.js';
import { writeSolveLine } from '../../rules/index.js';
import type { Signature } from '../../sandbox/index.js';
import { showsAnswer, type OutputFault } from '../output-fault.js';
import type { Problem, Solved, WrongOutput } from '../problem.js';
import { answerAll, gaveUp, isSettled, type Answered } from './answer.js';
import { outputFaultOf } from './answers/output-fault.js';
import { firstRejection } from './answers/verdict.js';
import { numberInputMaker } from './inputs/input-maker.js';
import { sizeOf } from './inputs/inputs.js';
import { smallerInputs } from './inputs/shrink.js';
import { readCases, writeCaseInline, writeCases } from './judge-input.js';
import { derivedVariants } from './mistakes/derived.js';
import { claimedScore, rightScore } from './mistakes/variant.js';
import { variantsOf } from './mistakes/variants.js';
import { readOutputs } from './output.js';
import type { Input, InputFormat, NumberProblem } from './problem.js';
import { isPuzzle } from './puzzle.js';
import { questionsFor } from './question.js';
import { numberTraits } from './traits.js';

/** A solved case that also holds its rules and its best path. */
export interface NumberCase extends Solved<Input>, Answered {}

export function isNumberCase(solved: Solved): solved is NumberCase {
  return 'question' in solved;
}

function signatureOf({ call, fields, list, stringDigits }: InputFormat): Signature | undefined {
  if (call === undefined) return undefined;
  const singles = Object.keys(fields).map(() => (stringDigits ? 'string' : 'int'));
  const lists = list ? [stringDigits ? ('String[]' as const) : ('int[]' as const)] : [];
  return { name: call, parameters: [...lists, ...singles] };
}

function solve(
  problem: NumberProblem,
  cases: readonly Input[],
  budget: Budget,
): NumberCase[] | undefined {
  const answers = answerAll(questionsFor(problem, cases), () => budget);
  if (gaveUp(answers) || !answers.every(isSettled)) return undefined;
  return answers.map((one, at) => ({ input: cases[at], score: rightScore(one), ...one }));
}

function check(
  solved: readonly NumberCase[],
  output: string,
  budget: Budget,
): WrongOutput | undefined {
  const questions = solved.map(({ question }) => question);
  const readings = readOutputs(questions, output).map((claim) => [claim]);
  const rejection = firstRejection(solved, readings, budget);
  if (rejection === undefined) return undefined;
  const { question, expected } = rejection.answered;
  const { caseNumber } = question;
  let fault: OutputFault = outputFaultOf(rejection);
  const wordCount = output.match(/\S+/g)?.length ?? 0;
  if (wordCount <= (caseNumber - 1) * question.output.parts.length) fault = { code: 'missingCase' };
  else if (fault.code === 'format' && !showsAnswer(output, expected))
    fault = { code: 'wrongOutput' };
  return { caseNumber, fault, score: claimedScore(question, rejection.claim) };
}

export function asProblem(problem: NumberProblem): Problem<Input, NumberCase> {
  return {
    name: problem.name,
    listing: isPuzzle(problem) ? problem : undefined,
    signature: signatureOf(problem.input),
    hasSeveralCases: problem.input.mostCases !== undefined,
    read: (text) => readCases(problem, text),
    write: (cases) => writeCases(problem, cases),
    lineFor: ({ input, question }) =>
      isPuzzle(problem)
        ? `${problem.id} ${writeCaseInline(problem, input)}`
        : writeSolveLine(question.task),
    inputs: (seed, budget) => numberInputMaker(problem, seed, budget),
    sizeOf,
    smallerThan: (solved, budget) => smallerInputs(problem, solved.input, solved, budget),
    solve: (cases, budget) => solve(problem, cases, budget),
    check,
    mistakes: ({ question, input }) => [
      ...variantsOf(question),
      ...derivedVariants(problem, input),
    ],
    traitsOf: (solved) => numberTraits(problem, solved.input, solved),
  };
}
