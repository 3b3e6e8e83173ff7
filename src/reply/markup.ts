/** Puts text into Discord's Markdown so that it stays text. */

/** Shortens in the middle, without splitting a surrogate pair. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const half = Math.floor((most - 3) / 2);
  const head = text.slice(0, half).replace(/[\ud800-\udbff]$/, '');
  return `${head}...${text.slice(-half).replace(/^[\udc00-\udfff]/, '')}`;
}

/** A code span, in which nothing is formatted. What could end it, or steer a terminal, goes. */
export function code(text: string | bigint | number): string {
  return `\`${`${text}`.replaceAll('`', "'").replace(/\p{C}/gu, '?') || ' '}\``;
}

/** What a user typed, however long or odd. */
export function quote(text: string | bigint): string {
  return code(clip(`${text}`, 60));
}

export function fenced(lines: readonly string[]): string {
  return ['```', ...lines, '```'].join('\n');
}

export function spoiler(text: string): string {
  return `||${code(text)}||`;
}

/** A judge's lines on one line. */
export function oneLine(output: string): string {
  return output.replaceAll('\n', ' / ');
}

/** For a terminal: no fences, bold marks or spoiler bars, and code blocks indented. */
export function plain(text: string): string {
  return text
    .replace(/^```\n([^]*?)\n```$/gm, (_all, block: string) => block.replace(/^/gm, '  '))
    .replace(/^\*\*(.*)\*\*$/gm, '$1')
    .replace(/\|\|(`[^`]*`)\|\|/g, '$1');
}
