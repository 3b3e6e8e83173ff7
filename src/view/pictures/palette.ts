/** The colours and labels for the numbers of a board or a graph. */
import type { Layer } from '../../problems/index.js';
import { highestOf, regionLetter } from '../diagrams/board-text.js';
import { INK } from './canvas.js';
import { heat, inkOnHeat, scaleEntry, type KeyEntry } from './key.js';

/** Light colours for things that have no order, such as regions. The letters tell them apart too. */
const DISTINCT = [
  '#8dd3c7',
  '#fdb462',
  '#bebada',
  '#b3de69',
  '#fb8072',
  '#80b1d3',
  '#fccde5',
  '#ffed6f',
];
/** The eye cannot tell more shades apart, and each one is a shape to render. */
const SHADES = 48;

export interface Palette {
  fill(value: number): string;
  ink(value: number): string;
  label(value: number): string;
  /** In characters. */
  readonly longestLabel: number;
  readonly key: readonly KeyEntry[];
}

export function paletteOf({ meaning, values }: Layer): Palette {
  if (meaning === 'region' || meaning === 'side') {
    return {
      fill: (value) => DISTINCT[value % DISTINCT.length],
      ink: () => INK.text,
      label: regionLetter,
      longestLabel: 1,
      key: [],
    };
  }
  const highest = highestOf(values);
  const shareOf = (value: number): number =>
    Math.round((SHADES * value) / Math.max(1, highest)) / SHADES;
  return {
    fill: (value) => heat(shareOf(value)),
    ink: (value) => inkOnHeat(shareOf(value)),
    label: (value) => `${value}`,
    longestLabel: `${highest}`.length,
    key: highest > 0 ? [scaleEntry('', 0, highest)] : [],
  };
}
