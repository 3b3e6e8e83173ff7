/** A stock of further inputs for a program that has failed. Each is solved only when it is needed. */
import type { Solved } from '../../problems/index.js';
import type { Tester } from '../tester.js';

const SIZE = 220;
const SEED = 0;
/** An input that takes more work than this to solve is left out. */
const SOLVING_TICKS = 30e6;

export class Pool {
  private readonly inputs: Map<string, unknown>;
  private readonly solved = new Map<string, Solved | undefined>();

  /** `failing` is an input on which the program failed. Inputs near it are likelier to fail too. */
  constructor(
    private readonly tester: Tester,
    failing: unknown,
  ) {
    const { problem, budget } = tester;
    const maker = problem.inputs(SEED, budget);
    const chosen = [...maker.tricky().map(({ cases }) => cases[0]), ...maker.aimed()];
    const small = maker.small()[Symbol.iterator]();
    const sources: (() => unknown)[] = [
      (): unknown => chosen.shift(),
      (): unknown => small.next().value,
      (): unknown => maker.random('small'),
      (): unknown => chosen.shift(),
      (): unknown => maker.near(failing),
      (): unknown => maker.random('any'),
    ];
    const drawn = Array.from({ length: SIZE }, (_, turn) => sources[turn % sources.length]());
    const inputs = [...drawn, ...chosen].filter((input) => input !== undefined);
    this.inputs = new Map(inputs.map((input) => [problem.write([input]), input]));
  }

  /** The inputs that the program has not been given yet, until the budget has ticked up to `stop`. */
  *fresh(stop: number): Generator<Solved> {
    const { problem, budget, trials } = this.tester;
    for (const [text, input] of this.inputs) {
      if (budget.ticks > stop) return;
      if (trials.has(text)) continue;
      if (!this.solved.has(text))
        this.solved.set(
          text,
          budget.attempt(SOLVING_TICKS, () => problem.solve([input], budget))?.[0],
        );
      const solved = this.solved.get(text);
      if (solved) yield solved;
    }
  }
}
