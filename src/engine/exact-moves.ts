import { inBounds, LimitReached, SAFE, type Budget } from '../base/index.js';
import {
  choiceIn,
  forEachChoice,
  isAllowed,
  isGoal,
  land,
  type Choice,
  type Landing,
  type Rules,
  type Scope,
  type Task,
} from '../rules/index.js';
import { CUT_ABOVE, CUT_BELOW, type SearchHooks } from './compile/index.js';
import type { Packing } from './packing.js';
import { Outgrown, type Moves, type Value, type Visitor } from './search/space.js';

/**
 * Runs moves with the exact evaluator. A search on BigInts uses it for every move. A search on
 * doubles uses it, as the `Host` of the compiled code, for the moves that a double would round.
 */
export class ExactMoves implements Moves, SearchHooks {
  cost = 0;
  /** `CUT_ABOVE` and `CUT_BELOW`, once a move has left the range that way. */
  cuts: Int32Array | number[] = [0];
  private scope: Scope = [];

  /** `rules` are the task's own, or their inverse. */
  constructor(
    private readonly task: Task,
    readonly rules: Rules,
    readonly fanOut: number,
    private readonly packing: Packing,
    private readonly budget: Budget,
  ) {}

  expand(from: Value, visit: Visitor): void {
    const { rules, packing } = this;
    const tryMove = (move: number, scope: Scope): boolean | void => {
      const landing = this.admit(move, (this.scope = scope));
      return landing && visit(packing.pack(landing.state), landing.cost, move);
    };
    forEachChoice(
      rules,
      packing.unpack(from),
      this.budget,
      tryMove,
      rules === this.task.rules ? undefined : Infinity,
    );
  }

  choice(move: number): Choice {
    return choiceIn(this.rules, move, this.scope);
  }

  tick(count: number): void {
    this.budget.tick(count);
  }

  applyExactly(move: number, from: number, loopValues: number[]): number {
    this.budget.tick(8);
    const landing = this.admit(move, [...this.packing.unpack(from), ...loopValues.map(BigInt)]);
    if (landing === undefined) return -1;
    if (landing.cost > SAFE) this.needBigInts();
    this.cost = Number(landing.cost);
    return this.packing.pack(landing.state) as number;
  }

  isGoalExactly(value: Value): boolean {
    return isGoal(this.task, this.packing.unpack(value), this.budget);
  }

  leftField(part: number, value: Value): void {
    const [low, high] = this.task.ranges[part];
    if (value >= low && value <= high) throw new Outgrown({ part, value: BigInt(value) });
    this.cuts[0] |= value > high ? CUT_ABOVE : CUT_BELOW;
  }

  needBigInts(): never {
    throw new Outgrown();
  }

  tooManyMoves(): never {
    throw new LimitReached('family');
  }

  /** Where a move leads, if it applies and the search may go there. */
  private admit(move: number, scope: Scope): Landing | undefined {
    const { rules, budget, packing } = this;
    const landing = land(rules.moves[move], scope, budget);
    if (landing === undefined) return undefined;
    const outside = landing.state.findIndex(
      (value, part) => !inBounds(value, packing.limits[part]),
    );
    if (outside >= 0) return void this.leftField(outside, landing.state[outside]);
    return isAllowed(rules, landing.state, budget) ? landing : undefined;
  }
}
