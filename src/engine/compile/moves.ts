/** Writes the code that tries every move on one packed state. */
import { abs, MAX_MOVES_FROM_A_STATE, SAFE, type Meter } from '../../base/index.js';
import {
  around,
  isPoint,
  type Condition,
  type Move,
  type Rules,
  type ValueSet,
} from '../../rules/index.js';
import { shiftOf } from '../analysis/index.js';
import { js, type Code } from './code.js';
import { ExpressionWriter } from './expressions.js';
import type { OnSuccessor } from './inline.js';
import { CUT_ABOVE, CUT_BELOW, type BitField, type BitLayout } from './layout.js';
import { fitsInt32, type Term } from './term.js';

/**
 * The code of the moves with a gap in it. Each search loop fills the gap with its own handling of a
 * successor.
 */
export type Template = (onSuccessor: OnSuccessor) => Code;

export interface CodeShape {
  readonly layout: BitLayout;
  /**
   * True if the fields can hold the whole range. A value that does not fit has then left the range.
   */
  readonly whole: boolean;
  /**
   * Whether to enforce the limit on the number of moves from one state. Inverse moves are exempt.
   */
  readonly counted: boolean;
}

function fieldBounds({ base, bits }: BitField): { low: bigint; high: bigint } {
  return { low: base, high: base + 2n ** BigInt(bits) - 1n };
}

export class MoveWriter extends ExpressionWriter {
  hasFamilies = false;
  private readonly small: boolean;

  constructor(
    private readonly shape: CodeShape,
    meter: Meter,
  ) {
    super(meter);
    this.small = shape.layout[0].shift + shape.layout[0].bits <= 31;
  }

  /** Declares `low0`, `high0` and so on. */
  get setUp(): Code {
    const limits = this.shape.layout.map((field, part) => {
      const hint = fitsInt32(fieldBounds(field)) ? js`| 0` : js``;
      return js`const low${part} = limits[${2 * part}] ${hint}, high${part} = limits[${2 * part + 1}] ${hint};`;
    });
    return js`const host = frame.host; ${limits}`;
  }

  expansion({ moves, where }: Rules): Template {
    const unpacking = this.unpack();
    const state = this.variables;
    this.hasFamilies = moves.some(({ loops }) => loops.some(({ set }) => !isSingle(set)));
    const templates = moves.map((move, index) => {
      this.variables = [...state];
      return this.family(move, index, where, 0);
    });
    const checked: Template = (onSuccessor) =>
      js`let tried = 0; ${templates.map((one) => one(onSuccessor))}`;
    const all = (where ? undefined : this.awayFromWalls(moves, state, checked)) ?? checked;
    return (onSuccessor) => js`${unpacking} ${all(onSuccessor)}`;
  }

  /**
   * A shortcut for tuples whose moves only add constants. Far enough from the ends of the range,
   * each move is a single addition to the packed state. Near the ends, the code of `otherwise`
   * runs.
   */
  private awayFromWalls(
    moves: readonly Move[],
    state: readonly Term[],
    otherwise: Template,
  ): Template | undefined {
    const plain = ({ loops, condition, cost }: Move): boolean =>
      loops.length === 0 && !condition && cost.kind === 'number' && cost.value <= SAFE;
    const shifts = moves.flatMap((move) => [(plain(move) && shiftOf(move, this.meter)) || []]);
    const fits = (amount: bigint, part: number): boolean =>
      abs(amount) < 2n ** BigInt(this.shape.layout[part].bits);
    if (
      !this.small ||
      state.length === 1 ||
      shifts.some((shift) => shift.length === 0 || !shift.every(fits))
    )
      return undefined;
    const inside = state.map(({ code }, part) => {
      const amounts = shifts.map((shift) => Number(shift[part]));
      return js`&& ${code} + ${Math.min(...amounts)} >= low${part} && ${code} + ${Math.max(...amounts)} <= high${part}`;
    });
    const steps = shifts.map((shift) =>
      shift.reduce(
        (all, amount, part) => all + Number(amount) * 2 ** this.shape.layout[part].shift,
        0,
      ),
    );
    const costs = moves.map((move) => this.value(move.cost).code);
    return (onSuccessor) => js`if (true ${inside}) {
      ${steps.map((step, move) => js`{ ${onSuccessor(js`(from + ${step} | 0)`, costs[move], move, [])} }`)}
    } else { ${otherwise(onSuccessor)} }`;
  }

  goalTest(goal: Condition): Code {
    const unpacking = this.unpack();
    this.onUndefined = js`return false;`;
    this.onInexact = js`return frame.host.isGoalExactly(from);`;
    const holds = this.truth(goal);
    return js`${unpacking} ${this.flush()} return ${holds};`;
  }

  private flush(): Code[] {
    return this.lines.splice(0);
  }

  private unpack(): Code {
    const { layout } = this.shape;
    this.variables = layout.map((field) => ({ code: this.newName(), ...fieldBounds(field) }));
    const lines = layout.map(({ base, bits, shift }, part) => {
      const above = (by: number): Code => (by === 0 ? js`from` : js`Math.floor(from / ${2 ** by})`);
      const stored = this.small
        ? js`(from >> ${shift} & ${2 ** bits - 1})`
        : js`${above(shift)} ${part === 0 ? js`` : js`- ${above(shift + bits)} * ${2 ** bits}`}`;
      const variable = this.variables[part];
      return js`const ${variable.code} = ${stored} + ${Number(base)} ${fitsInt32(variable) ? js`| 0` : js``};`;
    });
    return js`${lines}`;
  }

  /** One loop for each `for` clause from `depth` on, around the move itself. */
  private family(move: Move, index: number, where: Condition | undefined, depth: number): Template {
    const set = move.loops.at(depth)?.set;
    if (set === undefined) return this.candidate(move, index, where);
    const block = this.newName();
    this.onUndefined = js`break ${block};`;
    this.onInexact = js`host.needBigInts();`;
    const ends =
      set.kind === 'computed'
        ? [this.computed(set)]
        : (set.kind === 'list' ? set.items : [set.low, set.high]).map((item) => this.value(item));
    const preparation = this.flush();
    const bounds = around(
      ...ends.flatMap(({ low, high }) => [low, high]),
      ...(ends.length === 0 ? [0n] : []),
    );
    const variable = isSingle(set) ? ends[0] : { code: this.newName(), ...bounds };
    this.variables.push(variable);
    const header = this.loopHeader(set, ends, variable);
    const before = this.effort;
    const body = this.family(move, index, where, depth + 1);
    const tick = isSingle(set) ? js`` : js`host.tick(${Math.ceil(this.effort - before + 1)});`;
    return (onSuccessor) =>
      js`${block}: { ${preparation} ${header} ${tick} ${body(onSuccessor)} } }`;
  }

  private loopHeader(set: ValueSet, ends: Term[], variable: Term): Code {
    const { code } = variable;
    if (isSingle(set)) return js`{`;
    if (set.kind === 'range')
      return js`for (let ${code} = ${ends[0].code}; ${code} <= ${ends[1].code}; ${code}++) {`;
    const items =
      set.kind === 'computed'
        ? ends[0].code
        : ends.every(isPoint)
          ? this.helper(Float64Array.from(ends, ({ low }) => Number(low)))
          : js`[${ends.map((end) => js`${end.code},`)}]`;
    const hint = fitsInt32(variable) ? js`| 0` : js``;
    return js`for (let items = ${items}, at = 0; at < items.length; at++) { const ${code} = items[at] ${hint};`;
  }

  /**
   * The code for one move: its condition, result, cost and range check. Where a double may have
   * been rounded, it jumps out and asks the evaluator.
   */
  private candidate(move: Move, index: number, where: Condition | undefined): Template {
    const loopValues = this.variables.slice(move.result.length).map(({ code }) => code);
    this.onUndefined = js`break candidate;`;
    this.onInexact = js`break inexact;`;
    this.usedInexact = false;
    this.effort += 0.5;
    if (move.condition) this.require(move.condition);
    const result = move.result.map((part) => this.value(part));
    const cost = this.value(move.cost);
    if (cost.low < 0) this.lines.push(js`if (${cost.code} < 0) break candidate;`);
    this.variables = result.map((term, part) => this.keepInRange(term, part));
    if (where) this.require(where);
    const packed = this.pack();
    const lines = this.flush();
    const checked = this.usedInexact;

    const counting = this.hasFamilies && this.shape.counted;
    const count = counting
      ? js`if (++tried > ${MAX_MOVES_FROM_A_STATE}) host.tooManyMoves();`
      : js``;
    return (onSuccessor) => {
      if (!checked)
        return js`candidate: { ${count} ${lines} ${onSuccessor(packed, cost.code, index, loopValues)} }`;
      return js`candidate: {
        ${count} let to, cost;
        computed: {
          inexact: { ${lines} to = ${packed}; cost = ${cost.code}; break computed; }
          to = host.applyExactly(${index}, from, [${loopValues.map((value) => js`${value},`)}]) ${this.small ? js`| 0` : js``};
          if (to < 0) break candidate;
          cost = host.cost;
        }
        ${onSuccessor(js`to`, js`cost`, index, loopValues)}
      }`;
    };
  }

  private require(condition: Condition): void {
    const holds = this.truth(condition);
    this.lines.push(js`if (!${holds}) break candidate;`);
  }

  private keepInRange(term: Term, part: number): Term {
    const { code } = term;
    const kept = { code: this.newName(), ...fieldBounds(this.shape.layout[part]) };
    // Read as an unsigned number, a negative `value - low` is huge, so one comparison tests both
    // ends.
    const outside =
      fitsInt32(term) && fitsInt32(kept)
        ? js`(${code} - low${part} >>> 0) > (high${part} - low${part} >>> 0)`
        : js`${code} > high${part} || ${code} < low${part}`;
    const leave = this.shape.whole
      ? js`cuts[0] |= ${code} > high${part} ? ${CUT_ABOVE} : ${CUT_BELOW};`
      : js`host.leftField(${part}, ${code});`;
    this.lines.push(js`
      if (${outside}) { ${leave} break candidate; }
      const ${kept.code} = ${code} ${fitsInt32(kept) ? js`| 0` : js``};`);
    return kept;
  }

  private pack(): Code {
    const parts = this.shape.layout.map(({ base, shift }, part) => {
      const stored = js`(${this.variables[part].code} - ${Number(base)})`;
      return this.small ? js`| ${stored} << ${shift}` : js`+ ${stored} * ${2 ** shift}`;
    });
    return js`(0 ${parts})`;
  }
}

/** A `for` over a list of one value needs no loop. It only gives the value a name. */
function isSingle(set: ValueSet): boolean {
  return set.kind === 'list' && set.items.length === 1;
}
