import { MAX_NAME_LENGTH } from '../../base/index.js';
import { isTest } from '../meaning/builtins.js';
import type { Cursor } from './cursor.js';
import type { NamedList } from './tree.js';

export const KEYWORDS = new Set('and or not if cost for in where until using'.split(' '));

/** The numbers and lists that a `given` clause defines, by name. */
export type Definitions = ReadonlyMap<string, bigint | NamedList>;

export const NO_DEFINITIONS: Definitions = new Map();

/** The variables that one clause may use. */
export class Names {
  /** The letter that stands for x here. Where the state is one number, any one letter may. */
  private alias?: string;

  constructor(
    readonly stateNames: readonly string[],
    readonly given = NO_DEFINITIONS,
    /** The `for` variables that may be used so far. The list grows as their clauses are read. */
    public loopNames: readonly string[] = [],
    private readonly reserved: readonly string[] = loopNames,
  ) {}

  get all(): string[] {
    return [...this.stateNames, ...this.loopNames, ...this.given.keys()];
  }

  /** Whether the word could be a part of the state. */
  isState(word: string): boolean {
    if (this.stateNames.includes(word)) return true;
    const taken = this.reserved.includes(word) || this.given.has(word);
    return this.stateNames.length === 1 && /^[a-z]$/.test(word) && !taken;
  }

  /** The slot of a variable, or -1. Two letters in one clause cannot both be x. */
  slotOf(word: string): number {
    const loop = this.loopNames.indexOf(word);
    if (loop >= 0) return this.stateNames.length + loop;
    if (this.stateNames.length > 1) return this.stateNames.indexOf(word);
    return this.isState(word) && (this.alias ??= word) === word ? 0 : -1;
  }
}

/** Reads the name of a new variable. It may be that of a function, which a bracket tells apart. */
export function declare(cursor: Cursor, taken: readonly string[]): string {
  const { text, length } = cursor.name;
  const usable = !KEYWORDS.has(text) && !isTest(text) && !taken.includes(text);
  if (cursor.current.kind !== 'word' || !usable || text.length > MAX_NAME_LENGTH)
    cursor.fail('variable');
  cursor.position += length;
  return text;
}
