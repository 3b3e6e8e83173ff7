/** The levels of a forward search, in ASCII. */
import type { Level } from '../search/survey.js';

const PHONE_COLUMNS = 32;
const MOST_BARS = 12;
const BAR_COLUMNS = 12;
const MOST_LISTED_LEVELS = 12;

/** The values first reached at each level, on a line each, as far as the line has room. */
export function levelValues(levels: readonly Level[]): { lines: string[]; whole: boolean } {
  const listed = levels.slice(0, MOST_LISTED_LEVELS);
  const width = `${listed.at(-1)?.cost}`.length;
  let whole = listed.length === levels.length;
  const lines = listed.map(({ cost, size, sample }) => {
    const line = (count: number): string => {
      const more = count < size ? ` (+${size - count})` : '';
      return `${`${cost}`.padStart(width)}: ${sample.slice(0, count).join(' ')}${more}`;
    };
    let count = sample.length;
    while (count > 1 && line(count).length > PHONE_COLUMNS) count--;
    whole &&= count === size;
    return line(count);
  });
  return { lines, whole };
}

/** How many values each level has. Many levels share a bar. */
export function levelBars(levels: readonly Level[]): string[] {
  const perBar = Math.ceil(levels.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(levels.length / perBar) }, (_, index) => {
    const group = levels.slice(index * perBar, (index + 1) * perBar);
    const label = group.length > 1 ? `${group[0].cost}-${group.at(-1)?.cost}` : `${group[0].cost}`;
    return { label, size: group.reduce((sum, level) => sum + level.size, 0) };
  });
  const width = Math.max(...bars.map(({ label }) => label.length));
  const largest = Math.max(...bars.map(({ size }) => size));
  return bars.map(({ label, size }) => {
    const bar = '#'.repeat(Math.ceil((size / largest) * BAR_COLUMNS));
    return `${label.padStart(width)} ${bar} ${size}`;
  });
}
