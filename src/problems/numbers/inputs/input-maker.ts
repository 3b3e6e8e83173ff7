/** The inputs of a number puzzle, in the form that the judge asks for. */
import type { Budget } from '../../../base/index.js';
import type { InputMaker } from '../../problem.js';
import { pick } from '../../random.js';
import type { Input, NumberProblem } from '../problem.js';
import { aimedCases, trickyCases } from './cases.js';
import { NumberInputs } from './inputs.js';

/** How far above its least value a number of a small random input may be. */
const SMALL_REACH = 60n;
/** How far a number of a nearby input may be from the original. */
const NEAR_REACH = 12n;

export function numberInputMaker(
  problem: NumberProblem,
  seed: number,
  budget: Budget,
): InputMaker<Input> {
  const inputs = new NumberInputs(problem, seed, budget);
  const { draw } = inputs;
  const randomWays = [
    (): Input | undefined => inputs.random(),
    (): Input | undefined => inputs.random(),
    (): Input | undefined => inputs.nearEdge(),
    (): Input | undefined => inputs.random(true),
  ];
  return {
    tricky: () => trickyCases(problem, budget),
    aimed: () => aimedCases(problem, budget),
    small: () => inputs.ascending(),
    countOfAll: () => inputs.every()?.length,
    patterned: () => inputs.patterned(),
    random: (size) =>
      size === 'small' ? inputs.random(false, SMALL_REACH) : pick(randomWays, draw)(),
    near({ numbers, list }): Input | undefined {
      const names = Object.keys(numbers);
      if (names.length === 0) return undefined;
      const name = pick(names, draw);
      const moved = numbers[name] + draw(-NEAR_REACH, NEAR_REACH);
      const input = { numbers: { ...numbers, [name]: moved }, list };
      return inputs.isLegal(input) ? input : undefined;
    },
    manyCases(): Input[] | undefined {
      const length = problem.input.mostCases;
      return length ? Array.from({ length }, () => inputs.random(true) ?? []).flat() : undefined;
    },
  };
}
