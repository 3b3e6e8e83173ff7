import { availableParallelism, cpus } from 'node:os';

export function printMachine() {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}\n`);
}

/** Three significant digits, which is more than a shared machine repeats. */
export function figure(value) {
  return value === undefined
    ? '-'
    : Number(value.toPrecision(3)).toLocaleString('en-US', { maximumFractionDigits: 4 });
}

/** A Markdown table, ready for docs/benchmarks.md. One with no rows is left out. */
export function printTable(header, rows) {
  if (rows.length === 0) return;
  const table = [header, ...rows].map((row) => row.map(String));
  const widths = header.map((_, column) => Math.max(...table.map((row) => row[column].length)));
  table.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const row of table)
    console.log(`| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`);
  console.log();
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}
