/** Derives from the rules a lower bound on the number of moves from a state to the goal. */
import { abs, max, popcount, type Meter } from '../../../base/index.js';
import {
  BUILTINS,
  isSlot,
  type End,
  type Expression,
  type Move,
  type State,
  type Task,
} from '../../../rules/index.js';
import {
  affineBounds,
  changeOf,
  enclosing,
  scopeBounds,
  shiftOf,
  signedSums,
  slotForm,
  valueAt,
  type VariableRanges,
} from '../../analysis/index.js';
import { domainOf, goalBoxes, reachableBox } from '../../domain.js';

export type Estimate = (state: State) => End;

/**
 * A way to measure how far a state is from the goal (`between`), and the most by which one move can
 * reduce that (`mostOf`). Dividing the first by the second gives a lower bound on the moves.
 */
interface Measure {
  readonly between: (state: State) => bigint;
  readonly mostOf: (move: Move, scope: VariableRanges) => End;
}

const MOST_PARTS_TO_COMBINE = 3;

/** The fewest powers of two, added or taken off, that make the value. */
function signedOnes(value: bigint): bigint {
  return popcount(abs(value) ^ (3n * abs(value)));
}

/** If the move is a call of one of these functions on x, gives the call's other operands. */
function appliedToX(
  { result: [node] }: Move,
  names: readonly string[],
): readonly Expression[] | undefined {
  if (node.kind !== 'call' || !names.includes(node.name)) return undefined;
  const at = node.operands.findIndex((one) => isSlot(one, 0));
  return at === 0 || (at === 1 && node.operands.length === 2)
    ? node.operands.toSpliced(at, 1)
    : undefined;
}

/** Measures that count the bits, or the digits, in which a number differs from the goal. */
function symbolMeasures(goal: bigint, meter: Meter): Measure[] {
  const wanted = [...`${goal}`].reverse();
  return [
    {
      between: ([x]) => popcount(x ^ goal),
      mostOf(move): End {
        const mask = appliedToX(move, ['xor', 'bitor'])?.[0];
        return mask?.kind === 'number' && mask.value >= 0n ? popcount(mask.value) : Infinity;
      },
    },
    {
      between: ([x]) => signedOnes(goal - x),
      mostOf(move): End {
        const mask = appliedToX(move, ['xor', 'bitor'])?.[0];
        if (mask?.kind === 'number' && mask.value >= 0n) return popcount(mask.value);
        const shift = shiftOf(move, meter)?.[0];
        return shift === undefined ? Infinity : signedOnes(shift);
      },
    },
    {
      between([x]): bigint {
        const own = [...`${x}`].reverse();
        return BigInt(
          (own.length > wanted.length ? own : wanted).filter(
            (_, at) => (own[at] ?? '0') !== (wanted[at] ?? '0'),
          ).length,
        );
      },
      mostOf: (move) =>
        appliedToX(move, ['setdigit']) ? 1n : appliedToX(move, ['swap']) ? 2n : Infinity,
    },
  ];
}

/**
 * Measures for moves that all add in the same direction. The digit sum of a total is at most the
 * digit sums of its terms added up.
 */
function digitSumMeasures(goal: bigint, sign: bigint, meter: Meter): Measure[] {
  return [2n, 10n].map((base) => {
    const digitSum = (value: bigint): bigint => BUILTINS.digitsum.exact([value, base], meter) ?? 0n;
    return {
      between: ([x]) => digitSum(goal - x),
      mostOf(move): End {
        const shift = shiftOf(move, meter)?.[0];
        return shift === undefined || shift * sign < 0n ? Infinity : digitSum(shift);
      },
    };
  });
}

/**
 * Measures of how far a sum or difference of the parts is from the values that it has at a goal.
 */
function gapMeasures(goal: VariableRanges, meter: Meter): Measure[] {
  const singles = goal.flatMap((_, part) => [1n, -1n].map((sign) => slotForm(part, sign).terms));
  const mixed = goal.length > MOST_PARTS_TO_COMBINE ? singles : signedSums(goal.length, true);
  return mixed.flatMap((terms): Measure[] => {
    const form = { terms, offset: 0n };
    const { low } = affineBounds(form, goal);
    return typeof low === 'number'
      ? []
      : [
          {
            between: (state) => low - valueAt(form, state),
            mostOf: (move, scope) => changeOf(terms, move, scope, meter).high,
          },
        ];
  });
}

/** A measure that counts the parts in which a tuple differs from the goal. */
function partMeasure(goal: State): Measure {
  return {
    between: (state) => BigInt(state.filter((part, at) => part !== goal[at]).length),
    mostOf: ({ result }) => BigInt(result.filter((node, at) => !isSlot(node, at)).length),
  };
}

/** The best lower bound that the measures give. Undefined if it is too weak to guide a search. */
export function estimateFor(task: Task, meter: Meter): Estimate | undefined {
  const { goal, rules } = task;
  const box = reachableBox(task, domainOf(task), meter);
  const { boxes } = goalBoxes(task, box, meter);
  if (boxes.length === 0) return () => Infinity;
  const measures = [
    ...gapMeasures(enclosing(boxes), meter),
    ...(goal?.length === 1 && box[0].low >= 0 ? symbolMeasures(goal[0], meter) : []),
    ...(goal?.length === 1 ? digitSumMeasures(goal[0], goal[0] - task.start[0], meter) : []),
    ...(goal && goal.length > 1 ? [partMeasure(goal)] : []),
  ];
  const scopes = rules.moves.map((move) => scopeBounds(move, box, meter));
  const bounds = measures.flatMap(({ between, mostOf }) => {
    const most = rules.moves.reduce<End>(
      (all, move, at) => (all < Infinity && scopes[at] ? max(all, mostOf(move, scopes[at])) : all),
      0n,
    );
    return typeof most === 'bigint' ? { between, most } : [];
  });
  const estimate: Estimate = (state) => {
    meter.tick(32 * bounds.length);
    return bounds.reduce<End>((least, { between, most }) => {
      const gap = between(state);
      return gap <= 0n ? least : max<End>(least, most === 0n ? Infinity : (gap + most - 1n) / most);
    }, 0n);
  };
  return estimate(task.start) > 2 ? estimate : undefined;
}
