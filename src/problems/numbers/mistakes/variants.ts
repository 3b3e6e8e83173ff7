/**
 * The known mistakes of a number puzzle: those that can be made with any rules, and those that its
 * entry in the catalogue lists.
 */
import { abs, max, type Budget } from '../../../base/index.js';
import { simulate, solve, type Habits } from '../../../engine/index.js';
import { allowedPathOf, pathOf, type Answered } from '../answer.js';
import { cataloguedAs, questionOf, type Question } from '../question.js';
import { exampleOf } from '../judge-input.js';
import { puzzleFrom, type OwnMistake, type Puzzle } from '../puzzle.js';
import {
  aimless,
  binary,
  commonCost,
  constant,
  inRange,
  leastCosts,
  printResult,
  sameState,
  withRange,
  type Move,
  type Task,
} from '../../../rules/index.js';
import { greedily } from './greedy.js';
import { CRASHES, HANGS, NO_PATH, UNSOUND, type MistakeKind, type Score } from '../../mistake.js';
import { rightScore, scoreOf, type Variant } from './variant.js';

type Prediction = Variant['run'];
/** A variant before it is given its id. */
type Unnamed = Omit<Variant, 'id'>;

export const INT32_MAX = 2n ** 31n - 1n;
const MOST_MOVES_TO_REORDER = 4;

function solved(question: Question, task: Task, budget: Budget): Score | undefined {
  if (!inRange(task, task.start) || !inRange(task, task.goal ?? task.start)) return NO_PATH;
  const result = solve(task, budget, question.output.has('ways'));
  return result.kind === 'limit'
    ? undefined
    : scoreOf(question, result.kind === 'found' ? result : undefined, task);
}

/** A mistake that searches correctly, but by changed rules. */
function changed(
  kind: MistakeKind,
  change: (task: Task, question: Question) => Task,
  move?: string,
): Unnamed {
  return {
    kind,
    move,
    run: ({ question }, budget) => solved(question, change(question.task, question), budget),
  };
}

function withMoves(task: Task, change: (moves: readonly Move[]) => Move[]): Task {
  return { ...task, rules: { ...task.rules, moves: change(task.rules.moves) } };
}

function cutAt(task: Task, ceiling: bigint): Task {
  return { ...withRange(task, [task.ranges[0][0], ceiling]), open: false };
}

function simulated(
  kind: MistakeKind,
  habits: Habits,
  change = (task: Task): Task => task,
): Unnamed {
  const run: Prediction = ({ question }, budget) => {
    const task = change(question.task);
    return scoreOf(question, simulate(task, habits, budget).found, task);
  };
  return { kind, run };
}

function unsoundIf(kind: MistakeKind, test: (right: Answered, budget: Budget) => boolean): Unnamed {
  return { kind, run: (right, budget) => (test(right, budget) ? UNSOUND : rightScore(right)) };
}

function offBy(kind: MistakeKind, error: bigint): Unnamed {
  const run: Prediction = (right) => {
    const found = allowedPathOf(right);
    return !found
      ? NO_PATH
      : scoreOf(
          { ...right.question, moveLimit: undefined },
          { ...found, cost: found.cost + error },
          aimless(right.question.task),
        );
  };
  return { kind, run };
}

function orders(count: number): number[][] {
  if (count === 0) return [[]];
  return orders(count - 1).flatMap((order) =>
    Array.from({ length: count }, (_, at) => order.toSpliced(count - 1 - at, 0, count - 1)),
  );
}

function wrapped(move: Move): Move {
  const half = constant(INT32_MAX + 1n);
  const wrap = binary(
    binary(binary(move.result[0], '+', half), '%', constant(2n ** 32n)),
    '-',
    half,
  );
  return { ...move, result: [wrap] };
}

function own(puzzle: Puzzle, { kind, cost, ...rules }: OwnMistake): Unnamed {
  if (cost === undefined) {
    const wrong = puzzleFrom({ ...puzzle, rules: { ...puzzle.rules, ...rules } });
    return changed(kind, (task, { source }) => (source ? wrong.taskFor(source.input) : task));
  }
  const run: Prediction = ({ question }) => {
    const found =
      question.source && cost(question.source.input.numbers, question.source.input.list);
    return found === undefined
      ? HANGS
      : scoreOf(question, found < 0n ? undefined : { cost: found });
  };
  return { kind, run };
}

/**
 * Whether a program that keeps costs in 32 bits may overflow on this case. It also adds up
 * candidates that cost a move or two more than the best.
 */
export function costsPassInt32(right: Answered): boolean {
  const dearest = leastCosts(right.question.task.rules).reduce(max);
  return (pathOf(right)?.cost ?? 0n) + 2n * dearest > INT32_MAX;
}

/** A program that keeps its costs in 32 bits cannot print a larger number than they hold. */
export function fitsInt32(score: Score = ''): boolean {
  return !/^-?\d+$/.test(score) || abs(BigInt(score)) <= INT32_MAX + 1n;
}

function fromAnyRules(question: Question): Unnamed[] {
  const { task, output } = question;
  const { moves, names } = task.rules;
  const listed = cataloguedAs(question)?.rules.moves;
  // Moves that depend on the input have a different label for each input, so they cannot be named
  // by label.
  const fixed = typeof listed !== 'function';
  const asListed = fixed && listed?.length === moves.length ? listed : undefined;
  const labels = moves.map(
    (move) => move.name ?? (asListed ? move.written : printResult(move, names)),
  );
  const dear = labels.filter(
    (_, at) =>
      commonCost({ names, moves: [moves[at]] }) !== 1n || asListed?.[at].includes(' cost '),
  );
  const counts = output.has('cost', 'count+1');
  const unit = (move: Move): Move => ({ ...move, cost: constant(1n) });
  return [
    ...(counts ? [offBy('oneTooLow', -1n), offBy('oneTooHigh', 1n)] : []),
    ...(commonCost(task.rules) === 1n
      ? []
      : [
          changed(
            'costsIgnored',
            (one) => withMoves(one, (all) => all.map(unit)),
            dear.length === 1 ? dear[0] : undefined,
          ),
        ]),
    ...(fixed && moves.length > 1 ? labels : []).map((label, at) =>
      changed('forgotMove', (one) => withMoves(one, (all) => all.toSpliced(at, 1)), label),
    ),
    ...(commonCost(task.rules) === undefined && !task.optimum
      ? [{ ...unsoundIf('costsOverflow', costsPassInt32), overflowGives: fitsInt32 }]
      : []),
    ...(task.optimum ? [] : [unsoundIf('equalEnds', (right) => pathOf(right)?.path.length === 0n)]),
  ];
}

function fromOneNumber(question: Question): Unnamed[] {
  const { task, output, source } = question;
  const { moves } = task.rules;
  const goalOf = (one: Task): readonly bigint[] => one.goal ?? one.start;
  const ends = source ? [...source.problem.ends.start, ...source.problem.ends.goal] : [];
  const bounds = ends.flatMap((end) =>
    typeof end === 'string' && source ? source.problem.input.fields[end][1] : [],
  );
  const largest = bounds.length > 0 ? bounds.reduce(max) : undefined;
  const swapped = (one: Task): Task => ({ ...one, start: goalOf(one), goal: one.start });
  const counts = !output.has('ways') && !output.firstOnly;
  const greedy = (rule: 'nearest' | 'first'): Unnamed => ({
    kind: 'greedy',
    run: (right, budget) => scoreOf(right.question, greedily(right.question.task, rule, budget)),
  });
  const common = [
    ...(bounds.length === 2 || !cataloguedAs(question)
      ? [
          changed('endsSwapped', (one) => (one.start[0] > goalOf(one)[0] ? swapped(one) : one)),
          changed('endsSwapped', swapped),
        ]
      : []),
    changed('cutAtEnds', (one) => cutAt(one, max(one.start[0], goalOf(one)[0]))),
    ...(largest === undefined ? [] : [changed('cutAtLargest', (one) => cutAt(one, largest))]),
    // The first member of a family is its smallest step, which no greedy program would prefer.
    ...(counts ? [greedy('nearest'), ...(moves[0].loops.length > 0 ? [] : [greedy('first')])] : []),
  ];
  if (
    (largest ?? task.ranges[0][1]) > INT32_MAX ||
    task.ranges[0][0] < 0n ||
    moves.some(({ loops }) => loops.length > 0)
  )
    return common;

  const reordered = (moves.length <= MOST_MOVES_TO_REORDER ? orders(moves.length) : []).map(
    (order) =>
      (one: Task): Task =>
        withMoves(one, (all) => order.map((at) => all[at])),
  );
  const free = moves.some(({ cost }) => cost.kind === 'number' && cost.value === 0n);
  const inRanges = reordered.flatMap((reorder) => [
    reorder,
    (one: Task): Task => cutAt(reorder(one), 2n * one.ranges[0][1]),
  ]);
  const wraps = (one: Task): Task => withMoves(one, (all) => all.map(wrapped));
  const overflows = ({ question: { task: one } }: Answered, budget: Budget): boolean =>
    one.ranges[0][1] > 1000n && simulate(one, { overshoots: true }, budget).largest > INT32_MAX;
  return [
    ...common,
    ...(commonCost(task.rules) === undefined
      ? inRanges.map((change) => simulated('plainQueue', {}, change))
      : []),
    ...(free ? inRanges.map((change) => simulated('markedEarly', { deque: true }, change)) : []),
    ...(output.firstOnly
      ? [
          ...reordered.slice(1).map((reorder) => changed('tieBreak', reorder)),
          simulated('valueOrder', { sorted: true }),
        ]
      : []),
    ...(output.has('ways') ? [simulated('waysMerged', { mergesWays: true })] : []),
    ...(commonCost(task.rules) === 1n && counts
      ? (['endsWhenMade', 'endsWhenTaken', 'skipsMoves'] as const)
      : []
    ).map((above) => simulated('stopsEarly', { above })),
    ...(commonCost(task.rules) === 1n && counts
      ? inRanges.map((change) => simulated('wrongEnd', { stack: true }, change))
      : []),
    changed('wraps', wraps),
    ...(largest === undefined
      ? []
      : [
          changed('wraps', (one) => cutAt(wraps(one), largest)),
          unsoundIf('arrayShort', ({ question: { task: one } }) =>
            [one.start, goalOf(one)].some((end) => sameState(end, [largest])),
          ),
          unsoundIf(
            'arrayShort',
            ({ question: { task: one } }, budget) =>
              one.ranges[0][1] >= largest && simulate(one, {}, budget).visited(largest),
          ),
        ]),
    {
      ...unsoundIf('overflowBreaks', overflows),
      overflowGives: (score) => score === CRASHES || score === HANGS,
    },
  ];
}

/**
 * The known mistakes, the more specific ones first. The list is the same for every input of a
 * puzzle.
 */
export function variantsOf(asked: Question): Variant[] {
  // Build the list from the puzzle's example. Costs may come from the input, and an input whose
  // costs are all 1 would otherwise lose the mistakes about costs.
  const puzzle = cataloguedAs(asked);
  const question = puzzle ? questionOf(puzzle, exampleOf(puzzle)) : asked;
  const { task } = question;
  if (question.summarise) return [];
  const all = [
    ...(puzzle?.tests?.mistakes?.map((mistake) => own(puzzle, mistake)) ?? []),
    ...fromAnyRules(question),
    ...(task.goal?.length === 1 ? fromOneNumber(question) : []),
  ];
  return all.map((variant, at) => {
    const number = all.slice(0, at).filter(({ kind }) => kind === variant.kind).length;
    return { ...variant, id: `${variant.kind} ${number}` };
  });
}
