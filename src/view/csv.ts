/** A table that Excel opens as UTF-8, and in which no text becomes a formula. */
export async function toCsv(rows: (string | number)[][]): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  return stringify(rows, {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
  });
}
