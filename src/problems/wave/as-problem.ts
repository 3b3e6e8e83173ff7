/** A grid or graph problem, behind the interface that every problem has. */
import { unlessLimit, UserError, type Budget } from '../../base/index.js';
import { CRASHES, HANGS, NO_PATH, UNSOUND, type KnownMistake } from '../mistake.js';
import type { Solved, Trait } from '../problem.js';
import type { Definition, WaveCase, WaveEntry, WaveProblem } from './definition.js';
import { legalOnes, waveInputMaker } from './input-maker.js';
import { checkOutput, scoreOf } from './output.js';
import { readWholeInput, writeOnOneLine, writeWholeInput } from './whole-input.js';

/** A case to answer by hand is the most telling of this many random ones. */
const DRAWS_FOR_HAND = 12;

function solveCase<Input>(
  definition: Definition<Input>,
  input: Input,
  budget: Budget,
  previous?: Input,
): WaveCase<Input> {
  budget.beginSearch();
  const expected = String(definition.solve(input, budget));
  return { input, expected, score: scoreOf(definition, input, expected), previous };
}

function knownMistakes<Input>(definition: Definition<Input>): KnownMistake<WaveCase<Input>>[] {
  return definition.mistakes.map((mistake, at) => ({
    kind: mistake.kind,
    id: `${mistake.kind}-${at}`,
    overflowGives:
      mistake.endings &&
      ((score): boolean => mistake.endings?.some((one) => one === score) === true),
    run(right, budget): string {
      budget.beginSearch();
      const output = String(mistake.run(right.input, budget, right));
      const isEnding = [HANGS, CRASHES, UNSOUND].includes(output);
      return isEnding ? output : scoreOf(definition, right.input, output);
    },
  }));
}

function answerTraits<Input>(definition: Definition<Input>, { expected, score }: Solved): Trait[] {
  if (definition.asksForWay && definition.impossible !== undefined)
    return [{ kind: score === NO_PATH ? 'noPath' : 'hasPath' }];
  const isSpecial = ['0', '1', definition.impossible].includes(expected);
  return isSpecial ? [{ kind: 'answerIs', answer: expected }] : [];
}

/** Prefers an answer that is no good guess, and then an input on which many mistakes show. */
function mostTelling<Input>(
  definition: Definition<Input>,
  cases: readonly WaveCase<Input>[],
  budget: Budget,
): WaveCase<Input> {
  const mistakes = knownMistakes(definition).filter((mistake) => !mistake.overflowGives);
  const worth = (right: WaveCase<Input>): number => {
    const isGuessable = ['0', '1', '2', definition.impossible].includes(right.expected);
    const shown = mistakes.filter((mistake) => mistake.run(right, budget) !== right.score);
    return (isGuessable ? 0 : mistakes.length + 1) + shown.length;
  };
  const worths = cases.map(worth);
  return cases[worths.indexOf(Math.max(...worths))];
}

export function asWaveProblem(entry: WaveEntry): WaveProblem {
  const { define, ...listing } = entry;
  const definition = define();
  const { inputs } = definition;
  const { format } = inputs;
  const mistakes = knownMistakes(definition);

  function read(text: string): unknown[] {
    try {
      const cases = readWholeInput(text, format);
      for (const input of cases) inputs.validate(input);
      return cases;
    } catch (error) {
      if (error instanceof UserError) error.about = listing.id;
      throw error;
    }
  }

  return {
    name: listing.id,
    listing,
    signature: format.call && {
      name: format.call.name,
      parameters: Object.values(format.call.parameters),
    },
    hasSeveralCases: format.several !== undefined,
    read,
    write: (cases) => writeWholeInput(cases, format),
    lineFor: ({ input }) => `${listing.id} ${writeOnOneLine([input], format)}`,
    inputs: (seed) => waveInputMaker(listing, inputs, seed),
    sizeOf: (input) => inputs.sizeOf(input),
    *smallerThan({ input }): Generator<unknown> {
      const size = inputs.sizeOf(input);
      for (const other of legalOnes(inputs, inputs.smaller(input)))
        if (inputs.sizeOf(other) < size) yield other;
    },
    solve: (cases, budget) =>
      unlessLimit(() => cases.map((one, at) => solveCase(definition, one, budget, cases[at - 1]))),
    check: (solved, output) => checkOutput(definition, solved, output),
    mistakes: () => mistakes,
    traitsOf: (solved) => [...answerTraits(definition, solved), ...inputs.traitsOf(solved.input)],
    diagrams({ input }, budget): ReturnType<WaveProblem['diagrams']> {
      budget.beginSearch();
      return definition.diagrams(input, budget);
    },
    byHand(seed, budget): WaveCase {
      const maker = waveInputMaker(listing, inputs, seed);
      const drawn = Array.from({ length: DRAWS_FOR_HAND }, () => maker.random('small'));
      const legal = drawn.filter((input) => input !== undefined);
      const cases = legal.map((input) => solveCase(definition, input, budget));
      return mostTelling(definition, cases, budget);
    },
    asBoard: (input) => inputs.asBoard?.(input),
  };
}
