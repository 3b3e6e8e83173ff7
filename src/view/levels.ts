/** The levels of a forward search, in ASCII. */
import type { Survey } from '../engine/index.js';
import { tightStateText } from './shapes.js';
import { PHONE_COLUMNS } from './text.js';

const MOST_BARS = 12;
const BAR_COLUMNS = 12;
const MOST_LISTED_LEVELS = 12;

/** The values first reached at each level, on a line each, as far as the line has room. */
export function levelValues({ levels, task }: Survey): { lines: string[]; whole: boolean } {
  const listed = levels.slice(0, MOST_LISTED_LEVELS);
  const width = `${listed.at(-1)?.distance}`.length;
  let whole = listed.length === levels.length;
  const lines = listed.map(({ distance, size, sample: states = [] }) => {
    const sample = states.map((state) => tightStateText(task, state));
    const line = (count: number): string => {
      const more = count < size ? ` (+${size - count})` : '';
      return `${`${distance}`.padStart(width)}: ${sample.slice(0, count).join(' ')}${more}`;
    };
    let count = sample.length;
    while (count > 1 && line(count).length > PHONE_COLUMNS) count--;
    whole &&= count === size;
    return line(count);
  });
  return { lines, whole };
}

/**
 * A bar chart of how many states each level has. If `count` levels are too many for a bar each,
 * neighbouring levels share one.
 */
export class LevelBars {
  private readonly bars: { first: bigint | number; last: bigint | number; size: number }[] = [];
  private readonly perBar: number;
  private levels = 0;

  constructor(count: number) {
    this.perBar = Math.ceil(count / MOST_BARS);
  }

  /** Distances must come in rising order. */
  add(distance: bigint | number, size: number): void {
    const isNew = this.bars.at(-1)?.last !== distance;
    if (isNew && this.levels++ % this.perBar === 0)
      this.bars.push({ first: distance, last: distance, size: 0 });
    const bar = this.bars[this.bars.length - 1];
    bar.last = distance;
    bar.size += size;
  }

  get lines(): string[] {
    const labels = this.bars.map(({ first, last }) =>
      first === last ? `${first}` : `${first}-${last}`,
    );
    const width = Math.max(...labels.map(({ length }) => length));
    const largest = Math.max(...this.bars.map(({ size }) => size));
    return this.bars.map(
      ({ size }, at) =>
        `${labels[at].padStart(width)} ${'#'.repeat(Math.ceil((size / largest) * BAR_COLUMNS))} ${size}`,
    );
  }
}
