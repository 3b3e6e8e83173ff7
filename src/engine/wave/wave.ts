/**
 * Breadth-first search over states that are numbered 0, 1, 2, ...: the cells of a grid, the nodes
 * of a graph, or either with some extra state. Every grid and graph problem runs on this one loop.
 *
 * The search for numbers (../search/side.ts) cannot serve here. It is fast only with moves that are
 * compiled from the move language, it has one start, and it keeps no distance for each state,
 * because its states may be any of 10^18 values. Here all states fit in an array, so the array of
 * distances is also the visited set.
 */
import type { Budget } from '../../base/index.js';

/** The distance of a state that the search has not reached. */
export const UNREACHED = -1;

/** What a graph tells the search about the moves out of a state. */
export interface Frontier {
  /** Whether the state has been reached already. Asking first can save a costly test. */
  has(state: number): boolean;
  /** Puts the state in the queue, unless it has been reached already. */
  reach(state: number): void;
}

/** The arrays that a search fills. */
export interface WaveArrays {
  /** The fewest moves from a start to each state, or `UNREACHED`. */
  readonly distance: Int32Array;
  /** Every state that was reached, in order of discovery. Nothing is ever removed from it. */
  readonly queue: Int32Array;
  /** For each place in the queue, the place of the state that it was reached from. */
  readonly parentPlace: Int32Array;
}

export interface StateGraph {
  /** The states are the numbers from 0 to `size - 1`. */
  readonly size: number;
  /** Calls `frontier.reach` for each state that is one move away, in the order that breaks ties. */
  expand(state: number, frontier: Frontier): void;
  /**
   * An optional, faster way to expand the states in the queue from `first` up to `end`. It must
   * leave the arrays just as `expand` would, with `depth` as the distance of each new state.
   * `queued` is the length of the queue, and the result is its new length.
   */
  expandMany?(
    arrays: WaveArrays,
    first: number,
    end: number,
    queued: number,
    depth: number,
  ): number;
  /** The moves that cost nothing, if there are any. See `withFreeMoves`. */
  readonly free?: StateGraph;
}

/** The connected parts of a graph, numbered from 0 in the order of their lowest states. */
export interface Components {
  readonly count: number;
  readonly sizes: readonly number[];
  /** The number of each state's component, or `UNREACHED` for a state that is in none. */
  labels(): Int32Array;
  /** The states of one component, in order of discovery. */
  members(component: number): Int32Array;
}

const NO_PARENT = -1;
const TICKS_PER_STATE = 8;
const STATES_PER_BATCH = 1024;

/** A graph for 0-1 BFS: the moves of `paid` cost 1, and those of `free` cost nothing. */
export function withFreeMoves(paid: StateGraph, free: StateGraph): StateGraph {
  return { size: paid.size, expand: (state, frontier) => paid.expand(state, frontier), free };
}

/**
 * The memory for searching one graph, and the result of the latest search. Each search forgets the
 * one before and allocates nothing, so a simulation makes one wave and searches with it many times.
 */
export class Wave implements Frontier, WaveArrays {
  readonly distance: Int32Array;
  readonly queue: Int32Array;
  readonly parentPlace: Int32Array;
  private queued = 0;
  /** The place of the state that is being expanded, and the distance that its moves lead to. */
  private from = NO_PARENT;
  private depth = 0;

  constructor(
    readonly graph: StateGraph,
    private readonly budget: Budget,
  ) {
    const { size } = graph;
    budget.spend(3 * Int32Array.BYTES_PER_ELEMENT * size);
    budget.tick(size >> 2);
    this.distance = new Int32Array(size).fill(UNREACHED);
    this.queue = new Int32Array(size);
    this.parentPlace = new Int32Array(size);
  }

  /** The states that were reached, in order of discovery. The next search overwrites it. */
  get order(): Int32Array {
    return this.queue.subarray(0, this.queued);
  }

  /** How many states were reached, the starts included. */
  get reached(): number {
    return this.queued;
  }

  /** The distance of the last state that was reached, or 0 if there was no start. */
  get farthest(): number {
    return this.queued === 0 ? 0 : this.distance[this.queue[this.queued - 1]];
  }

  has(state: number): boolean {
    return this.distance[state] !== UNREACHED;
  }

  reach(state: number): void {
    if (this.distance[state] !== UNREACHED) return;
    this.distance[state] = this.depth;
    this.parentPlace[this.queued] = this.from;
    this.queue[this.queued++] = state;
  }

  /** Finds the distance of every state from the nearest of the starts. */
  spread(starts: ArrayLike<number>): this {
    this.clear();
    this.run(starts);
    return this;
  }

  /** Searches until it meets a goal. Gives the nearest goal, or undefined if none can be reached. */
  find(starts: ArrayLike<number>, isGoal: (state: number) => boolean): number | undefined {
    this.clear();
    return this.run(starts, isGoal);
  }

  /**
   * Searches from each member that no earlier search has reached. The graph's moves must be two-way
   * and lead only to members. A state's distance is then from the first state of its component.
   * The result holds until the next search.
   */
  components(isMember: (state: number) => boolean = () => true): Components {
    this.clear();
    this.budget.tick(this.graph.size);
    const sizes: number[] = [];
    const firstPlaces: number[] = [];
    for (let state = 0; state < this.graph.size; state++) {
      if (this.has(state) || !isMember(state)) continue;
      const first = this.queued;
      this.run([state]);
      firstPlaces.push(first);
      sizes.push(this.queued - first);
    }
    const members = (component: number): Int32Array =>
      this.queue.subarray(firstPlaces[component], firstPlaces[component] + sizes[component]);
    return { count: sizes.length, sizes, members, labels: () => this.labels() };
  }

  /**
   * The states from a start to `state`, both included, or none if it was not reached. A tie goes
   * to the start that is listed first, and then to the moves that are listed first.
   * With free moves it is just one of the cheapest.
   */
  pathTo(state: number): number[] {
    const path = [];
    for (let place = this.order.indexOf(state); place >= 0; place = this.parentPlace[place]) {
      path.push(this.queue[place]);
    }
    return path.reverse();
  }

  /** The state that each state was reached from. It is `UNREACHED` for the starts too. */
  parents(): Int32Array {
    const parents = this.newColumn();
    for (let place = 0; place < this.queued; place++) {
      const from = this.parentPlace[place];
      if (from !== NO_PARENT) parents[this.queue[place]] = this.queue[from];
    }
    return parents;
  }

  /** The search itself. It expands one whole level, all states of one distance, at a time. */
  private run(starts: ArrayLike<number>, isGoal?: (state: number) => boolean): number | undefined {
    const { graph, budget } = this;
    const first = this.queued;
    this.from = NO_PARENT;
    this.depth = 0;
    for (let index = 0; index < starts.length; index++) this.reach(starts[index]);

    let goal: number | undefined;
    let levelStart = first;
    while (levelStart < this.queued) {
      if (graph.free) this.addFreeMoves(graph.free, levelStart);
      const levelEnd = this.queued;
      goal = isGoal && this.goalAmong(levelStart, levelEnd, isGoal);
      if (goal !== undefined) break;
      this.depth++;
      // A level can be huge, so it is expanded in batches, and the budget is asked between them.
      for (let head = levelStart; head < levelEnd; head += STATES_PER_BATCH)
        this.expand(head, Math.min(head + STATES_PER_BATCH, levelEnd));
      levelStart = levelEnd;
    }
    budget.tick(TICKS_PER_STATE);
    budget.states += this.queued - first;
    return goal;
  }

  private goalAmong(
    first: number,
    end: number,
    isGoal: (state: number) => boolean,
  ): number | undefined {
    const { queue } = this;
    for (let place = first; place < end; place++) if (isGoal(queue[place])) return queue[place];
    return undefined;
  }

  /** Queues the new neighbours of the states that stand in the queue from `first` up to `end`. */
  private expand(first: number, end: number): void {
    const { graph, queue } = this;
    if (graph.expandMany) this.queued = graph.expandMany(this, first, end, this.queued, this.depth);
    else for (this.from = first; this.from < end; this.from++) graph.expand(queue[this.from], this);
    this.budget.tick(TICKS_PER_STATE * (end - first));
  }

  /**
   * Adds to the level all that its free moves reach, before any paid move is tried. This does the
   * job of the deque in the usual 0-1 BFS, and a state's first distance is already its least.
   */
  private addFreeMoves(free: StateGraph, levelStart: number): void {
    for (this.from = levelStart; this.from < this.queued; this.from++) {
      free.expand(this.queue[this.from], this);
      this.budget.tick(TICKS_PER_STATE);
    }
  }

  /** Forgets the last search, in time that depends only on how much that search reached. */
  private clear(): void {
    for (let place = 0; place < this.queued; place++) this.distance[this.queue[place]] = UNREACHED;
    this.queued = 0;
  }

  /** The queue holds one component after another, and only the first state of each has no parent. */
  private labels(): Int32Array {
    const labels = this.newColumn();
    let component = -1;
    for (let place = 0; place < this.queued; place++) {
      if (this.parentPlace[place] === NO_PARENT) component++;
      labels[this.queue[place]] = component;
    }
    return labels;
  }

  private newColumn(): Int32Array {
    this.budget.spend(Int32Array.BYTES_PER_ELEMENT * this.graph.size);
    this.budget.tick(this.graph.size);
    return new Int32Array(this.graph.size).fill(UNREACHED);
  }
}
