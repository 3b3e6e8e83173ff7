/** Replays a user's path by the rules. */
import { LimitReached, min, type Budget } from '../../../base/index.js';
import { shiftOf } from '../../../engine/index.js';
import type { Claim, ClaimedRun, Meaning } from '../claim.js';
import type { Question } from '../question.js';
import {
  isGoal,
  land,
  sameState,
  successors,
  withoutWalls,
  type State,
  type Successor,
} from '../../../rules/index.js';
import type { Fault } from './fault.js';

/**
 * A point on the user's path. It is reached from `before` by one move, or by many repeats of one
 * move that adds a constant.
 */
export interface Stop {
  readonly state: State;
  readonly steps: bigint;
  readonly cost: bigint;
  readonly move?: number;
  readonly before?: Stop;
}

const STOP_BYTES = 250;

export class Walker {
  /**
   * Where the path has got to. A name may stand for several moves, so there may be several such
   * states.
   */
  private stops: Stop[];

  constructor(
    private readonly question: Question,
    private readonly budget: Budget,
  ) {
    this.stops = [{ state: question.task.start, steps: 0n, cost: 0n }];
  }

  /**
   * Follows the path. Gives its end, by the cheapest reading that reaches a goal, or else the first
   * thing that is wrong.
   */
  follow({ values, runs, reading }: Claim): Stop | Fault {
    const { task } = this.question;
    const all = task.rules.moves.map((_, move) => ({ move }));
    const fromStart = values === undefined || sameState(values[0], task.start);
    if (values && !fromStart && reading === 'output')
      return { code: 'wrongStart', value: values[0] };
    // A list of values may leave the start out.
    for (const [index, wanted] of (values ?? []).slice(Number(fromStart)).entries()) {
      const fault = this.step(all, wanted);
      if (fault) return fromStart || index > 0 ? fault : { code: 'wrongStart', value: wanted };
    }
    for (const run of runs ?? []) {
      const fault = this.run(run);
      if (fault) return fault;
    }
    const ends = this.stops.filter(({ state }) => isGoal(task, state, this.budget));
    return ends.length > 0
      ? ends.reduce((a, b) => (b.cost < a.cost ? b : a))
      : { code: 'wrongEnd', value: this.stops[0].state };
  }

  private run({ meanings, times }: ClaimedRun): Fault | undefined {
    for (let left = times - this.jump(meanings, times); left > 0n; left--) {
      const fault = this.step(meanings);
      if (fault) return fault;
    }
    return undefined;
  }

  /**
   * Repeats a move that adds a constant by one multiplication, so that `+1 (10^18 times)` costs no
   * time. It stops at the edge of the range, and returns the number of repeats that it made.
   */
  private jump(meanings: readonly Meaning[], times: bigint): bigint {
    const { task, walled } = this.question;
    const rules = meanings.map(({ move }) => task.rules.moves[move]);
    const shifts = rules.map((rule) =>
      rule.condition || rule.loops.length > 0 ? undefined : shiftOf(rule, this.budget),
    );
    const costs = rules.flatMap(({ cost }) => (cost.kind === 'number' ? cost.value : []));
    const [shift] = shifts;
    const [before] = this.stops;
    const alike =
      shift &&
      shifts.every((other) => other && sameState(other, shift)) &&
      costs.length === rules.length;
    if (times < 2n || !alike || task.rules.where || this.stops.length > 1 || meanings[0].like)
      return 0n;
    const room = shift.map((amount, part) => {
      const wall = task.ranges[part][amount > 0n ? 1 : 0];
      return walled && amount !== 0n ? (wall - before.state[part]) / amount : times;
    });
    const taken = room.reduce(min, times);
    const state = before.state.map((value, part) => value + shift[part] * taken);
    const cost = before.cost + costs.reduce(min) * taken;
    if (taken > 0n)
      this.stops = [{ state, steps: before.steps + taken, cost, move: meanings[0].move, before }];
    return taken;
  }

  private step(meanings: readonly Meaning[], wanted?: State): Fault | undefined {
    const { question, budget } = this;
    const { rules } = question.task;
    const [{ state: from, steps }] = this.stops;
    const step = steps + 1n;
    const next = new Map<string, Stop>();
    let fault: Fault = wanted
      ? { code: 'noSuchMove', step, from, to: wanted }
      : { code: 'doesNotApply', step, from, move: meanings[0].move };

    const task = question.walled ? question.task : withoutWalls(question.task);
    const take = (before: Stop, { move, values, like }: Meaning): void => {
      const alone = { ...task, rules: { ...rules, moves: [rules.moves[move]] } };
      const target = wanted ?? (like && land(like, before.state, budget)?.state);
      const isMeant = ({ choice, state }: Successor): boolean =>
        (values ?? []).every((value, at) => value === choice.values[at]) &&
        (target ? sameState(target, state) : !like);
      for (const { state, cost: price, barred } of successors(
        alone,
        before.state,
        budget,
        isMeant,
      )) {
        const key = state.map((part) => part.toString(32)).join();
        const cost = before.cost + price;
        if (barred)
          fault = {
            code: barred === 'range' ? 'leavesRange' : 'forbidden',
            step,
            from: before.state,
            to: state,
          };
        else if (cost < (next.get(key)?.cost ?? cost + 1n))
          next.set(key, { state, steps: step, cost, move, before });
      }
    };
    for (const before of this.stops) {
      for (const meaning of meanings) {
        try {
          take(before, meaning);
        } catch (error) {
          if (!(error instanceof LimitReached) || error.reason !== 'overflow') throw error;
          fault = { code: 'runsAway', step };
        }
      }
    }
    if (next.size === 0) return fault;
    budget.spend(next.size * STOP_BYTES);
    this.stops = [...next.values()];
    return undefined;
  }
}

export function stopsOf(end: Stop): Stop[] {
  const stops = [];
  for (let stop: Stop | undefined = end; stop; stop = stop.before) stops.push(stop);
  return stops.reverse();
}

/** The walk after so many steps, which may be in the middle of a run. */
export function stopAfter(stops: readonly Stop[], steps: bigint): Pick<Stop, 'state' | 'cost'> {
  const stop = stops.find((one) => one.steps >= steps) as Stop;
  const { before } = stop;
  if (before === undefined || stop.steps === steps) return stop;
  const between = (a: bigint, b: bigint): bigint =>
    a + ((b - a) / (stop.steps - before.steps)) * (steps - before.steps);
  return {
    state: stop.state.map((part, at) => between(before.state[at], part)),
    cost: between(before.cost, stop.cost),
  };
}
