import { code, counted, grouped, t, type Text } from '../../text.js';

export const explain = {
  tooLarge: (states: number): Text =>
    t`A forward search is too large to finish here: it was stopped after ${grouped(states)} states in whole levels.`,
  levels: (costs: boolean, whole: boolean): Text =>
    t`Values first reached at each ${costs ? 'cost' : 'level'}${whole ? '' : ' (the first few only)'}:`,
  sizes: (states: number): Text => t`Level sizes, ${grouped(states)} states in all:`,
  tree: {
    whole: t`Search tree:`,
    path: t`Search tree, pruned to the winning path:`,
    top: t`Search tree, pruned to its top:`,
  },
  path: t`The winning path:`,
  inPicture: (costs: boolean): Text =>
    t`Each row of the picture has the values that are first reached ${costs ? 'at that cost' : 'in that many moves'}.`,
  signs: {
    '<==': 'winning path',
    '(seen)': 'already seen',
    '(tie)': 'a second shortest way into it',
    '(out)': 'out of range, or not allowed',
    '...': 'branches left out',
  },
};

export const map = {
  from: (start: string, count: number): Text =>
    t`From ${start}, ${counted(count, 'state')} can be reached`,
  to: (goal: string, count: number): Text =>
    t`${goal} can be reached from ${counted(count, 'state')}`,
  gaveUp: (end: string): Text => t`Map of ${end}: the search gave up`,
  complete: (states: number, depth: bigint): Text =>
    t`The levels up to ${depth} are complete, with ${grouped(states)} states.`,
  unreachable: (count: bigint, range: Text, first: Text): Text =>
    t`Unreachable in ${range}: ${count}. The first: ${first}`,
  allReachable: (range: Text): Text => t`Every state in ${range} is reachable.`,
  farthest: (distance: bigint, count: number, states: Text): Text =>
    t`Farthest, at distance ${distance}${count > 1 ? ` (${count} states)` : ''}: ${states}`,
  table: (file: string): Text => t`Every distance is in ${code(file)}.`,
  partOfTable: (file: string, rows: number): Text =>
    t`The table is too long for a file: ${code(file)} has ${grouped(rows)} rows of it.`,
};

/** The words that are drawn in pictures. They are plain strings, as a picture has no Markdown. */
export const pictures = {
  distanceFrom: (start: string): string => `Distance from ${start}`,
  distanceTo: (goal: string): string => `Distance to ${goal}`,
  value: 'value',
  moves: 'moves',
  cost: 'cost',
  reachable: 'reachable',
  unreachable: 'unreachable',
  notDrawn: 'not drawn',
};
