import type { Problem, Step } from '../search/problem.js';
import { abs, apply } from './evaluate.js';
import { generate } from './generate.js';
import { invert } from './invert.js';
import { SAFE } from './magnitude.js';
import { parseMoves } from './parse.js';
import type { Formula, Move } from './tree.js';

/**
 * How a search holds its values. `hopeful` is doubles in a range too wide for them: most
 * searches never get near its ends, and one that does throws Outgrown.
 */
export type Arithmetic = 'double' | 'hopeful' | 'bigint';

export class Outgrown extends Error {}

type Machinery = Pick<Problem, 'costs' | 'steps' | 'inverse'>;

function compile(formula: Formula, arithmetic: Arithmetic): Step {
  if (arithmetic === 'bigint') return (x) => apply(formula, x as bigint) ?? NaN;
  return generate(formula, (x) => {
    const result = apply(formula, BigInt(x));
    if (result === undefined) return NaN;
    if (arithmetic === 'hopeful' && abs(result) > SAFE) throw new Outgrown();
    // A result too large to convert exactly is out of range either way.
    return Number(result);
  });
}

/** A list of moves, with the code that runs them. */
class Rules {
  private readonly compiled = new Map<Arithmetic, Machinery>();

  constructor(readonly moves: readonly Move[]) {}

  get weighted(): boolean {
    return this.moves.some((move) => move.cost !== 1);
  }

  machinery(arithmetic: Arithmetic): Machinery {
    const machinery = this.compiled.get(arithmetic) ?? {
      costs: this.moves.map((move) => move.cost),
      steps: this.moves.map((move) => compile(move, arithmetic)),
      inverse: this.inverse(arithmetic),
    };
    this.compiled.set(arithmetic, machinery);
    return machinery;
  }

  /** Conditions play no part here: the search tries each candidate forwards. */
  private inverse(arithmetic: Arithmetic): Machinery['inverse'] {
    const sources = this.moves.map((move) => invert(move.expression));
    if (!sources.every((source) => source !== undefined)) return undefined;
    const unsteps = sources.map(({ first, last }) => ({
      first: compile({ expression: first }, arithmetic),
      last: compile({ expression: last }, arithmetic),
    }));
    return { unsteps, fanIn: sources.reduce((sum, source) => sum + source.width, 0) };
  }
}

const KEPT_RULES = 64;
const recent = new Map<string, Rules>();

/** Parses a list of moves. Recent lists are kept, since V8 has already optimised their code. */
export function rulesOf(text: string): Rules {
  const rules = recent.get(text) ?? new Rules(parseMoves(text));
  recent.delete(text);
  recent.set(text, rules);
  if (recent.size > KEPT_RULES) recent.delete(recent.keys().next().value as string);
  return rules;
}
