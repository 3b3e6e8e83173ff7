/** Reads a list of moves, by name or formula. */
import { attempt, UserError, type Meter } from '../../../base/index.js';
import type { ClaimedRun, Meaning } from '../claim.js';
import { parseRules, printResult, type Move, type Rules } from '../../../rules/index.js';

/**
 * What may follow a move's name: the values of its variables, as in `[i=1 d=7]`, and then a number
 * of repeats, as in `(5 times)` or `(5번)`.
 */
const SUFFIX =
  /(?:\[((?:[\p{L}\d]{1,24}=)?-?\d{1,1001}(?:[ ,]{1,2}(?:[\p{L}\d]{1,24}=)?-?\d{1,1001}){0,7})\])?(?:\((\d{1,200})(?:times?|번|회)\))?/uy;

function spelling(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('×', '*')
    .replaceAll('÷', '/')
    .replace(/(?<![\d\s]) +| +(?![\d\s\p{L}-]*(?:=|\]))/gu, '');
}

/**
 * Maps every name that a move may be called by to that move's index. If one move's label is
 * another's formula, the label wins.
 */
function namesOf({ moves, names }: Rules): Map<string, number[]> {
  const byFormula = (move: Move, index: number): string[] => {
    const formula = printResult(move, names);
    const implied = /^x([-+*/%^][^x]+)$/.exec(formula)?.[1] ?? formula;
    return [move.shorthand, formula, implied, implied.replace(/^\*/, 'x'), `#${index + 1}`];
  };
  const known = new Map<string, number[]>();
  for (const callsOf of [byFormula, (move: Move): string[] => [move.label]]) {
    const spelled = moves.map((move, index) =>
      callsOf(move, index).map((name) => spelling(name).replaceAll(' ', '')),
    );
    for (const name of spelled.flat())
      known.set(
        name,
        [...moves.keys()].filter((index) => spelled[index].includes(name)),
      );
  }
  return known;
}

/** Splits at separators that are not inside brackets. */
function split(text: string, separator: RegExp): string[] {
  const pieces = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number('(['.includes(character)) - Number(')]'.includes(character));
    if (depth <= 0 && separator.test(character)) pieces.push('');
    else pieces[pieces.length - 1] += character;
  }
  return pieces.filter((piece) => piece.trim() !== '');
}

export class MoveListReader {
  /** The names of the moves, longest first, so that `+10` is tried before `+1`. */
  private readonly names: [string, number[]][];

  constructor(
    private readonly rules: Rules,
    private readonly meter: Meter,
  ) {
    this.names = [...namesOf(rules)].sort(([a], [b]) => b.length - a.length);
  }

  /**
   * Reads the moves, or gives undefined if the text is not a list of moves. In a list without
   * commas, spaces separate the moves, as in the move language: `*10 +1` is two moves.
   */
  read(typed: string): ClaimedRun[] | undefined {
    const text = typed.replaceAll('->', ',').replace(/ \((?=\d+ ?(?:times?|번|회)\))/g, '(');
    const pieces = split(text, /[→,;\n]/);
    const runs = pieces.map((piece) => {
      const whole = this.glued(piece);
      if (pieces.length > 1 && whole?.length === 1) return whole;
      const words = split(piece, / /).map((word) => this.glued(word) ?? this.formula(word));
      return words.every((word) => word !== undefined)
        ? words.flat()
        : (whole ?? this.formula(piece));
    });
    return runs.length > 0 && runs.every((run) => run !== undefined) ? runs.flat() : undefined;
  }

  /**
   * Reads names with nothing between them, as in `+*+`. At each place the longest name that fits is
   * taken.
   */
  private glued(typed: string): ClaimedRun[] | undefined {
    const text = split(spelling(typed), / /).join('');
    const runs = [];
    for (let at = 0; at < text.length; at = SUFFIX.lastIndex) {
      this.meter.tick(this.names.length);
      const [name, moves] = this.names.find(([one]) => text.startsWith(one, at)) ?? [];
      if (name === undefined || moves === undefined) return undefined;
      SUFFIX.lastIndex = at + name.length;
      const [, given, times = '1'] = SUFFIX.exec(text) ?? [];
      const values = given?.match(/-?\d+(?![\p{L}\d]*=)/gu)?.map(BigInt);
      runs.push({
        meanings: moves.map((move): Meaning => ({ move, values })),
        times: BigInt(times),
      });
    }
    return runs;
  }

  /** Reads one member of a family of moves, written with its values filled in: `+4` for `x+k`. */
  private formula(text: string): ClaimedRun[] | undefined {
    const { moves, names } = this.rules;
    if (moves.every(({ loops }) => loops.length === 0) || /^[\d\s(),]*$/.test(text))
      return undefined;
    this.meter.tick(100 * text.length);
    const parsed = attempt(() => parseRules(text, names).rules.moves);
    if (parsed instanceof UserError || parsed.length > 1 || parsed[0].loops.length > 0)
      return undefined;
    return [{ meanings: moves.map((_, move) => ({ move, like: parsed[0] })), times: 1n }];
  }
}
