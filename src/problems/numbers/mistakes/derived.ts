/**
 * Mistakes that are derived mechanically from a puzzle's rules: small changes to the rules,
 * ceilings that are too low, and overflows. There are hundreds, so `/check` and `/cases` leave them
 * out.
 */
import { abs, type Budget } from '../../../base/index.js';
import { answer, isSettled, type Answered } from '../answer.js';
import type { Input, NumberProblem } from '../problem.js';
import {
  commonCost,
  inRange,
  LARGEST,
  printCondition,
  printMove,
  type Condition,
  type Task,
} from '../../../rules/index.js';
import { ceilingsFor, underCeiling } from './ceilings.js';
import { nearMisses, type NearMiss } from './near-misses.js';
import { NO_PATH, UNSOUND, type Mistake, type Score } from '../../mistake.js';
import { rightScore, type Variant } from './variant.js';
import { costsPassInt32, fitsInt32, INT32_MAX } from './variants.js';

const MOST_PRICED_MOVES = 4;

function scoreOn({ question }: Answered, task: Task, budget: Budget): Score | undefined {
  if (!inRange(task, task.start) || !inRange(task, task.goal ?? task.start)) return NO_PATH;
  const result = answer({ ...question, task }, budget);
  return isSettled(result) ? rightScore(result) : undefined;
}

/**
 * Writes the changed part of the rules twice: as it should be, and as the mistaken program has it.
 */
function describe(
  { part }: NearMiss,
  right: Task,
  wrong: Task,
): Pick<Mistake, 'kind' | 'move' | 'instead'> {
  const { names } = right.rules;
  if (part === 'range') {
    const tighter = wrong.ranges.some(
      ([low, high], at) => low > right.ranges[at][0] || high < right.ranges[at][1],
    );
    return { kind: tighter ? 'wallTooNear' : 'wallTooFar' };
  }
  const clause = (word: string, condition?: Condition): string =>
    condition ? `${word} ${printCondition(condition, names)}` : '';
  const print = ({ rules, until, atMost }: Task): string =>
    part === 'atMost'
      ? `at most ${atMost}`
      : part === 'where'
        ? clause(part, rules.where)
        : part === 'until'
          ? clause(part, until)
          : printMove(rules.moves[part], names);
  return print(wrong) === ''
    ? { kind: 'conditionMissed', move: print(right) }
    : { kind: 'ruleOff', move: print(right), instead: print(wrong) };
}

/**
 * Overflows in a common shortcut: a program works out the cost of walking the whole way by one
 * move, as distance times price. That product passes 32 bits long before the answer does.
 */
function overflowingWalks({ rules, goal }: Task): Variant[] {
  if (goal?.length !== 1 || commonCost(rules) === 1n || rules.moves.length > MOST_PRICED_MOVES)
    return [];
  return rules.moves.map((_, at) => ({
    id: `overflowing walk ${at}`,
    kind: 'costsOverflow',
    overflowGives: fitsInt32,
    derived: true,
    run(right): Score {
      const { task } = right.question;
      const cost = task.rules.moves.at(at)?.cost;
      const distance = abs((task.goal ?? task.start)[0] - task.start[0]);
      const overflows =
        cost?.kind === 'number' && cost.value > 1n && cost.value * distance > INT32_MAX;
      return overflows || costsPassInt32(right) ? UNSOUND : rightScore(right);
    },
  }));
}

/**
 * All the derived mistakes of a problem. Where a description quotes a number, it is the one for
 * `example`.
 */
export function derivedVariants(problem: NumberProblem, example: Input): Variant[] {
  const task = problem.taskFor(example);
  const misses = nearMisses(task, !problem.input.list).flatMap((miss, at): Variant[] => {
    const wrong = miss.change(task);
    const run: Variant['run'] = (right, budget) => {
      const other = miss.change(right.question.task);
      return other ? scoreOn(right, other, budget) : rightScore(right);
    };
    // If the statement does not forbid leaving the range, searching a wider one is no mistake.
    const idle = wrong && miss.part === 'range' && !problem.walled;
    if (!wrong || idle) return [];
    const variant = { id: `near miss ${at}`, derived: true, run, ...describe(miss, task, wrong) };
    // Most programs test the values that they move to, and not the one that they start from.
    const unlessStartOutside: Variant['run'] = (right, budget) => {
      const other = miss.change(right.question.task);
      return other && !inRange(other, other.start) ? undefined : run(right, budget);
    };
    return variant.kind === 'wallTooNear'
      ? [variant, { ...variant, id: `${variant.id}, any start`, run: unlessStartOutside }]
      : [variant];
  });
  const ceilings = ceilingsFor(problem, example).map((_, at): Variant => ({
    id: `ceiling ${at}`,
    kind: 'ceilingLow',
    derived: true,
    run(right, budget): Score | undefined {
      const input = right.question.source?.input;
      const cut = input && underCeiling(right, ceilingsFor(problem, input)[at] ?? LARGEST, budget);
      return cut ? scoreOn(right, cut, budget) : rightScore(right);
    },
  }));
  return [...ceilings, ...misses, ...overflowingWalks(task)];
}
