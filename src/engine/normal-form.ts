/**
 * One spelling for lines that mean the same, so that a method has to recognise only that one.
 *
 * `1 until x==10^9 using x+k for k in 1..2, x-x/2 if x>0 and even` becomes
 * `1 1000000000 using x+1, x+2, x/2 if even`. The moves keep their order and every state keeps the
 * moves that lead on from it, so the best path, its tie-break and the count of ways stay the same.
 */
import { max, type Meter } from '../base/index.js';
import {
  binary,
  choiceIn,
  constant,
  firstWindow,
  forEachChoice,
  isPoint,
  rewriteCondition,
  rewriteSet,
  variable,
  withRange,
  type Choice,
  type Condition,
  type Loop,
  type Move,
  type Rules,
  type Task,
} from '../rules/index.js';
import {
  affineForm,
  boundsOf,
  boxesWhere,
  changeBounds,
  conjunction,
  conjuncts,
  enclosing,
  folder,
  memberOf,
  slotForm,
  slotsIn,
  testedDivisor,
  type VariableRanges,
} from './analysis/index.js';
import { confinedTo, domainOf, goalBoxes, inBox } from './domain.js';
import type { Solution } from './method.js';

export interface NormalForm {
  readonly task: Task;
  /**
   * For each move of the normal form, the typed move and `for` values that it came from. Absent if
   * the moves are unchanged.
   */
  readonly choices?: readonly Choice[];
}

/** The most moves that families are written out into. It is enough for ±2^k up to 10^300. */
const MOST_MEMBERS = 2048;

/**
 * Respells a move as `x/k` if its condition says that k divides x and its result equals x/k there,
 * as `x-x/2 if even` does.
 */
function plainDivision(move: Move, meter: Meter): Move {
  const divisor =
    move.result.length === 1
      ? conjuncts(move.condition)
          .map((part) => testedDivisor(part, meter))
          .find((one) => one !== undefined && one > 1n)
      : undefined;
  const form = divisor && affineForm(move.result[0], meter, [slotForm(0, divisor)]);
  return form && form.terms[0] === 1n && form.offset === 0n
    ? { ...move, result: [binary(variable(0), '/', constant(divisor))] }
    : move;
}

/**
 * Writes out every member of every family as a move of its own. Undefined if they are too many, or
 * depend on the state.
 */
function unrolled(rules: Rules, meter: Meter): { moves: Move[]; choices: Choice[] } | undefined {
  const readsState = ({ set }: Loop): boolean =>
    [...slotsIn((look) => rewriteSet(set, look))].some((slot) => slot < rules.names.length);
  if (rules.moves.some(({ loops }) => loops.some(readsState))) return undefined;
  const all: Choice[] = [];
  forEachChoice(
    rules,
    rules.names.map(() => 0n),
    meter,
    (move, scope) => all.push(choiceIn(rules, move, scope)) > MOST_MEMBERS,
  );
  if (all.length > MOST_MEMBERS) return undefined;
  const members = all.flatMap((choice) => {
    const move = memberOf(rules.moves[choice.move], choice.values, meter);
    return move ? { move: plainDivision(move, meter), choice } : [];
  });
  return members.length === 0
    ? undefined
    : { moves: members.map(({ move }) => move), choices: members.map(({ choice }) => choice) };
}

/**
 * Whether a part of a move's condition can be dropped: wherever it is false, the move would leave
 * the range or change nothing anyway.
 */
function isIdle(part: Condition, move: Move, domain: VariableRanges, meter: Meter): boolean {
  const { boxes, exact } = boxesWhere({ kind: 'not', inner: part }, domain, meter);
  return (
    exact &&
    boxes.every((box) => {
      const result = move.result.map((one) => boundsOf(one, box, meter));
      const leaves = result.some(
        ({ low, high }, at) => low > domain[at].high || high < domain[at].low,
      );
      return (
        leaves ||
        result.every(
          ({ low, high }, at) => low === high && low === box[at].low && low === box[at].high,
        )
      );
    })
  );
}

/**
 * The range without the values that have overshot the goal for good, in a part that moves only one
 * way.
 */
function usefulBox(task: Task, meter: Meter): VariableRanges {
  const domain = domainOf(task);
  const { goal, rules } = task;
  if (goal === undefined || rules.moves.some(({ loops }) => loops.length > 0)) return domain;
  return domain.map(({ low, high }, part) => {
    const [change] = enclosing(
      rules.moves.map((move) => [changeBounds(move, part, domain, meter)]),
    );
    return { low: change.high <= 0 ? goal[part] : low, high: change.low >= 0 ? goal[part] : high };
  });
}

/**
 * Drops conditions that the range or the goal already enforces, such as the one in `x-1 if x>0`.
 */
function withoutIdleConditions(task: Task, meter: Meter): Task {
  if (task.rules.moves.every(({ condition }) => condition === undefined)) return task;
  const domain = usefulBox(task, meter);
  const moves = task.rules.moves.map((move) => {
    const parts = conjuncts(move.condition);
    const needed =
      move.loops.length > 0 ? parts : parts.filter((part) => !isIdle(part, move, domain, meter));
    return needed.length === parts.length ? move : { ...move, condition: conjunction(needed) };
  });
  return moves.every((move, at) => move === task.rules.moves[at])
    ? task
    : { ...task, rules: { ...task.rules, moves } };
}

/** Turns a `where` that only bounds the parts, such as `where x<=100`, into a range. */
function withWhereAsRange(task: Task, meter: Meter): Task {
  if (task.rules.where === undefined) return task;
  const {
    boxes: [box, second],
    exact,
  } = boxesWhere(task.rules.where, domainOf(task), meter);
  if (!exact || !box || second || !inBox(task.start, box) || !inBox(task.goal ?? task.start, box))
    return task;
  const rules = { ...task.rules, where: undefined };
  if (box.every(({ low, high }) => typeof low === 'bigint' && typeof high === 'bigint'))
    return { ...confinedTo(task, box), rules };
  const [{ low }] = box;
  const onlyFloor =
    typeof low === 'bigint' &&
    low >= 0n &&
    box.every((own) => own.low === low && own.high === Infinity);
  return onlyFloor ? { ...withRange(task, [low, task.ranges[0][1]]), rules } : task;
}

/** Turns an `until` that only one state meets, such as `until x==9`, into a goal. */
function withUntilAsGoal(task: Task, meter: Meter): Task {
  if (task.until === undefined) return task;
  const { boxes, exact } = goalBoxes(task, domainOf(task), meter);
  if (!exact || boxes.length === 0 || !enclosing(boxes).every(isPoint)) return task;
  const goal = boxes[0].map(({ low }) => BigInt(low));
  const aimed = { ...task, goal, until: undefined };
  if (!task.open) return aimed;
  const [low, high] = firstWindow([...task.start, ...goal]);
  return withRange(aimed, [task.ranges[0][0] < 0n ? -high : max(low, task.ranges[0][0]), high]);
}

const known = new WeakMap<Rules, Pick<NormalForm, 'choices'> & { rules: Rules }>();

export function normalForm(typed: Task, meter: Meter): NormalForm {
  let form = known.get(typed.rules);
  if (form === undefined) {
    const { moves = typed.rules.moves, choices } = unrolled(typed.rules, meter) ?? {};
    const where = typed.rules.where && rewriteCondition(typed.rules.where, folder(meter));
    const same =
      choices?.length === typed.rules.moves.length &&
      choices.every(({ move, values }, at) => move === at && values.length === 0);
    known.set(
      typed.rules,
      (form = { rules: { ...typed.rules, moves, where }, choices: same ? undefined : choices }),
    );
  }
  const ranged = withWhereAsRange({ ...typed, rules: form.rules }, meter);
  return {
    task: withoutIdleConditions(withUntilAsGoal(ranged, meter), meter),
    choices: form.choices,
  };
}

/** A solution of the normal form, in the moves as they were typed. */
export function asTyped(solution: Solution, { choices }: NormalForm): Solution {
  if (choices === undefined || solution.kind !== 'found') return solution;
  return { ...solution, path: solution.path.renamed(({ move }) => choices[move]) };
}
