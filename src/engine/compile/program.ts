/**
 * Compiles rules. The code of recently used rules is cached, because V8 has already optimised it.
 */
import type { Meter } from '../../base/index.js';
import {
  printCondition,
  printGiven,
  printMove,
  type Condition,
  type Rules,
} from '../../rules/index.js';
import { js, run, type Code } from './code.js';
import { loopOf, type Inline } from './inline.js';
import { Frame } from './layout.js';
import { MoveWriter, type CodeShape } from './moves.js';

export interface CompiledMoves {
  readonly frame: Frame;
  readonly inline: Inline;
}

export interface GoalTest {
  readonly frame: Frame;
  readonly isGoal: (value: number | bigint) => boolean;
}

const KEPT = 128;
const recent = new Map<string, unknown>();
const printed = new WeakMap<Rules, string>();

function cached<T>(text: string, { layout, whole, counted }: CodeShape, compile: () => T): T {
  let key = `${whole} ${counted}`;
  for (const { base, bits } of layout) key += ` ${base}+${bits}`;
  key += text;
  const value = (recent.get(key) as T | undefined) ?? compile();
  recent.delete(key);
  recent.set(key, value);
  if (recent.size > KEPT) recent.delete(recent.keys().next().value as string);
  return value;
}

function constantsOf(frame: Frame, { helpers }: MoveWriter): object {
  const named = Object.fromEntries(helpers.map((helper, index) => [`helper${index}`, helper]));
  return { frame, limits: frame.limits, cuts: frame.cuts, loopValues: frame.loopValues, ...named };
}

export function compileMoves(rules: Rules, shape: CodeShape, meter: Meter): CompiledMoves {
  const { moves, names, where } = rules;
  const text =
    printed.get(rules) ??
    `(${names.join()}) ${printGiven(rules).join()} ${moves.map((move) => printMove(move, names)).join()} where ${where ? printCondition(where, names) : ''}`;
  printed.set(rules, text);
  return cached(text, shape, () => {
    const frame = new Frame();
    const writer = new MoveWriter(shape, meter);
    const expansion = writer.expansion(rules);
    const inline = {
      setUp: writer.setUp,
      expansion,
      constants: constantsOf(frame, writer),
      weight: Math.ceil(writer.effort),
      mostSuccessors: writer.hasFamilies ? Infinity : moves.length,
      hasLoops: moves.some(({ loops }) => loops.length > 0),
      scattered: writer.scatters && !writer.hasFamilies,
      loops: new Map(),
    };
    return { frame, inline };
  });
}

/**
 * The moves as an ordinary function, for the searches that do not paste them into a generated loop.
 */
export function expanderOf<Expand>(inline: Inline): Expand {
  return loopOf(inline, 'expand', () => {
    const visit = (to: Code, cost: Code, move: number, values: Code[]): Code => js`
      ${values.map((value, at) => js`loopValues[${at}] = ${value};`)}
      if (visit(${to}, ${cost}, ${move})) return;`;
    return [
      js`return (from, visit) => { ${inline.setUp} host.tick(${inline.weight + 2}); ${inline.expansion(visit)} };`,
    ];
  });
}

export function compileGoal(
  goal: Condition,
  rules: Rules,
  shape: CodeShape,
  meter: Meter,
): GoalTest {
  const text = `(${rules.names.join()}) ${printGiven(rules).join()} until ${printCondition(goal, rules.names)}`;
  return cached(text, shape, () => {
    const frame = new Frame();
    const writer = new MoveWriter(shape, meter);
    const test = writer.goalTest(goal);
    const body = js`return (from) => { frame.host.tick(${Math.ceil(writer.effort + 1)}); ${test} };`;
    return { frame, isGoal: run<GoalTest['isGoal']>(body, constantsOf(frame, writer)) };
  });
}
