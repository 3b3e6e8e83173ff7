/** A small edit to a program, and the ways to make one. */
import type { Outline, Span, Statement } from '../source/outline.js';
import type { Change, ChangedLine, ChangeKind } from '../explanation.js';

/** One replacement in a student's program: the characters from `from` up to `to` become `text`. */
export interface Splice extends Span {
  readonly text: string;
}

export interface Edit {
  readonly kind: ChangeKind;
  /** How readily a person would make it, from about 1 to 20, before any evidence is weighed. */
  readonly weight: number;
  /** The first splice is on the line that is reported. */
  readonly splices: readonly Splice[];
}

export function edit(kind: ChangeKind, weight: number, ...splices: (Splice | Splice[])[]): Edit {
  return { kind, weight, splices: splices.flat() };
}

/** The span of one token or statement, or of a run of them. */
function spanOf(part: Span | readonly Span[]): Span {
  return 'from' in part ? part : { from: part[0].from, to: part[part.length - 1].to };
}

export function replace(part: Span | readonly Span[], text: string): Splice {
  const { from, to } = spanOf(part);
  return { from, to, text };
}

export function prepend(part: Span | readonly Span[], text: string): Splice {
  const { from } = spanOf(part);
  return { from, to: from, text };
}

export function append(part: Span | readonly Span[], text: string): Splice {
  const { to } = spanOf(part);
  return { from: to, to, text };
}

export function swap(a: readonly Span[], b: readonly Span[], outline: Outline): Splice[] {
  return [replace(a, outline.textOf(b)), replace(b, outline.textOf(a))];
}

function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

/** The white space before a statement, or undefined if something else comes before it on its line. */
export function indentOf({ from }: Span, { text }: Outline): string | undefined {
  const before = text.slice(lineStart(text, from), from);
  return before.trim() === '' ? before : undefined;
}

/** Puts a new statement beside another. `code` gets a semicolon where the language needs one. */
export function insert(
  code: string,
  side: 'before' | 'after',
  statement: Statement,
  outline: Outline,
): Splice[] {
  const whole = outline.isPython || /[;}]$/.test(code) ? code : `${code};`;
  if (statement.isBare && !outline.isPython)
    return side === 'before'
      ? [prepend(statement, `{ ${whole} `), append(statement, ' }')]
      : [prepend(statement, '{ '), append(statement, ` ${whole} }`)];
  const indent = indentOf(statement, outline);
  const gap = indent === undefined ? (outline.isPython ? '; ' : ' ') : `\n${indent}`;
  if (side === 'before') return [prepend(statement, whole + gap)];
  // A comment at the end of the line stays with its own statement.
  const end = lineEnd(outline.text, statement.to);
  const isLast =
    indent !== undefined && /^\s*($|#|\/\/)/.test(outline.text.slice(statement.to, end));
  return [append(isLast ? { from: end, to: end } : statement, gap + whole)];
}

export function remove(statement: Statement, outline: Outline): Splice {
  const { text, isPython } = outline;
  if (isPython ? statement.block.length === 1 : statement.isBare)
    return replace(statement, isPython ? 'pass' : ';');
  const end = lineEnd(text, statement.to);
  const isAlone =
    indentOf(statement, outline) !== undefined &&
    /^\s*($|#|\/\/)/.test(text.slice(statement.to, end));
  return isAlone
    ? { from: lineStart(text, statement.from), to: Math.min(text.length, end + 1), text: '' }
    : replace(statement, isPython ? 'pass' : '');
}

function inOrder(splices: readonly Splice[]): Splice[] {
  return splices.toSorted((a, b) => a.from - b.from || a.to - b.to);
}

/** The text with the splices made. With `within`, only that part of it. */
export function applied(
  splices: readonly Splice[],
  text: string,
  within: Span = { from: 0, to: text.length },
): string {
  let result = '';
  let done = within.from;
  for (const splice of inOrder(splices)) {
    result += text.slice(done, splice.from) + splice.text;
    done = splice.to;
  }
  return result + text.slice(done, within.to);
}

/** The lines that splices on neighbouring lines take out and put in. */
function changedLines(splices: readonly Splice[], { text, parsed }: Outline): ChangedLine[] {
  const from = lineStart(text, splices[0].from);
  const to = lineEnd(text, splices[splices.length - 1].to);
  const linesOf = (part: string): string[] => part.split('\n').map((line) => line.trimEnd());
  const old = linesOf(text.slice(from, to));
  const now = linesOf(applied(splices, text, { from, to }));
  let first = parsed.lineAt(from);
  for (; old.length > 0 && old[0] === now[0]; first++) [old, now].forEach((all) => all.shift());
  while (old.length > 0 && old.at(-1) === now.at(-1)) [old, now].forEach((all) => all.pop());
  return [
    ...old.map((line, at) => ({ sign: '-' as const, number: first + at, text: line })),
    ...now.map((line, at) => ({ sign: '+' as const, number: first + at, text: line })),
  ].filter((line) => line.text !== '');
}

/** An edit as it is shown to the student. */
export function describe({ kind, splices }: Edit, outline: Outline): Change {
  const { parsed } = outline;
  const groups: Splice[][] = [];
  for (const splice of inOrder(splices)) {
    const before = groups.at(-1)?.at(-1);
    if (before && parsed.lineAt(before.to) >= parsed.lineAt(splice.from))
      groups[groups.length - 1].push(splice);
    else groups.push([splice]);
  }
  return {
    kind,
    line: outline.lineOf(splices[0]),
    lines: groups.flatMap((group) => changedLines(group, outline)),
  };
}
