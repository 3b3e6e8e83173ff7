import { code, listing, type Text } from './text.js';

/** A phone's width of the text, with a mark. Only ASCII keeps a caret on the next line aligned. */
export function pointAt(source: string, at: number): Text {
  const from = Math.max(0, at - 18);
  const [before, after] = [source.slice(from, at), source.slice(at, at + 10)].map((part) =>
    part.replaceAll('\n', ' '),
  );
  const lead = (from > 0 ? '...' : '') + before;
  if (/[^ -_a-~]/.test(lead + after)) return code(`${lead}▶${after}`);
  return listing([lead + after, `${' '.repeat(lead.length)}^`]);
}
