import { code, listing, type Text } from './text.js';

/**
 * Shows the text around a syntax error, and marks the place. A caret on the next line would not
 * line up under wide letters, so it is used only for ASCII.
 */
export function pointAt(source: string, at: number): Text {
  const from = Math.max(0, at - 18);
  const [before, after] = [source.slice(from, at), source.slice(at, at + 10)].map((part) =>
    part.replaceAll('\n', ' '),
  );
  const lead = (from > 0 ? '...' : '') + before;
  if (/[^ -_a-~]/.test(lead + after)) return code(`${lead}▶${after}`);
  return listing([lead + after, `${' '.repeat(lead.length)}^`]);
}
