/** Further inputs for a program that has failed, which are solved only as they are needed. */
import { type Budget } from '../../base/index.js';
import {
  writeCase,
  writeCases,
  type Answered,
  type Input,
  type NumberProblem,
} from '../../problems/index.js';
import { aimedCases, trickyCases } from '../../problems/numbers/inputs/cases.js';
import { exactAnswer } from '../../problems/numbers/inputs/find-tricky.js';
import { Inputs, pick } from '../../problems/numbers/inputs/inputs.js';
import type { Tester } from '../tester.js';

const SIZE = 220;
const TICKS = 30e6;

export class Pool {
  private readonly inputs: Input[];
  private readonly solved: (Answered | undefined)[] = [];

  /** `near` is an input on which the program failed. Its neighbours are likelier to fail too. */
  constructor(
    private readonly problem: NumberProblem,
    near: Input,
    private readonly budget: Budget,
  ) {
    const inputs = new Inputs(problem, 0, budget);
    const aimed = [
      ...trickyCases(problem, budget).map(({ cases }) => cases[0]),
      ...aimedCases(problem, budget),
    ];
    const small = inputs.small(SIZE / 4);
    const neighbour = (): Input | undefined => {
      const name = pick(['', ...Object.keys(near.numbers)], inputs.draw);
      const input = name
        ? {
            ...near,
            numbers: { ...near.numbers, [name]: near.numbers[name] + inputs.draw(-12n, 12n) },
          }
        : near;
      return inputs.isLegal(input) ? input : undefined;
    };
    const draws = [
      (): Input | undefined => aimed.shift(),
      (): Input | undefined => small.shift(),
      (): Input | undefined => inputs.random(false, 60n),
      (): Input | undefined => aimed.shift(),
      neighbour,
      (): Input | undefined => inputs.random(),
    ];
    const drawn = [
      ...Array.from({ length: SIZE }, (_, at) => draws[at % draws.length]() ?? []).flat(),
      ...aimed,
      ...inputs.extreme(),
    ];
    this.inputs = [...new Map(drawn.map((input) => [writeCase(problem, input), input])).values()];
  }

  /** The inputs that the program has not been given yet, until the budget has ticked up to `stop`. */
  *fresh({ trials }: Tester, stop: number): Generator<Answered> {
    const { problem, budget, solved } = this;
    for (const [at, input] of this.inputs.entries()) {
      if (budget.ticks > stop) return;
      if (trials.has(writeCases(problem, [input]))) continue;
      if (!(at in solved))
        solved[at] = budget.attempt(TICKS, () => exactAnswer(problem, input, budget));
      if (solved[at]) yield solved[at];
    }
  }
}
