/** A search that stops before each of its steps, so that a learner can be asked about it. */
import type { Budget } from '../../base/index.js';
import { successors, type State, type Task } from '../../rules/index.js';
import { tightStateText, type Labels } from '../../view/index.js';

export interface QueueEntry {
  /** The state, as it is shown. */
  readonly name: string;
  readonly state: State;
  readonly distance: bigint;
  readonly parent?: QueueEntry;
}

/** A state that a move leads to from the entry that was just taken. */
export interface Queued extends QueueEntry {
  readonly move: string;
  /**
   * What became of it: it was queued as `new`, or in place of a waiting entry for being `cheaper`, or
   * dropped because it had been `seen` or is ruled `out` by the range or by `where`.
   */
  readonly fate: 'new' | 'cheaper' | 'seen' | 'out';
}

/** The search just before `taken` leaves the queue. */
export interface Moment {
  readonly queue: readonly QueueEntry[];
  readonly seen: readonly QueueEntry[];
  readonly taken: QueueEntry;
  readonly arrivals: readonly Queued[];
}

/** Takes the cheapest entry and, of those, the oldest. Where all moves cost the same, that is BFS. */
export function* momentsOf(task: Task, labels: Labels, budget: Budget): Generator<Moment> {
  const nameOf = (state: State): string => tightStateText(task, state);
  let queue: QueueEntry[] = [{ name: nameOf(task.start), state: task.start, distance: 0n }];
  const seen = new Map(queue.map((entry) => [entry.name, entry]));
  while (queue.length > 0) {
    budget.tick(seen.size);
    const before = { queue, seen: [...seen.values()] };
    const taken = queue.reduce((best, entry) => (entry.distance < best.distance ? entry : best));
    queue = queue.filter((entry) => entry !== taken);
    const arrivals = successors(task, taken.state, budget, () => true).map(
      ({ state, cost, choice, barred }): Queued => {
        const name = nameOf(state);
        const distance = taken.distance + cost;
        const known = seen.get(name);
        const fate = barred
          ? 'out'
          : !known
            ? 'new'
            : distance < known.distance
              ? 'cheaper'
              : 'seen';
        const arrival = {
          name,
          state,
          distance,
          parent: taken,
          move: labels.brief(choice),
          fate,
        } as const;
        budget.spend(300 + 4 * name.length);
        if (fate === 'cheaper') queue = queue.filter((entry) => entry !== known);
        if (fate === 'new' || fate === 'cheaper') seen.set(name, queue[queue.push(arrival) - 1]);
        return arrival;
      },
    );
    yield { ...before, taken, arrivals };
  }
}
