/** Text with structure. It becomes Markdown or plain text only when a front end renders it. */

/** How wide a code block may be, if a phone is to show it without breaking its lines. */
export const PHONE_COLUMNS = 32;

export interface TextSpan {
  /** A `listing` is several lines of fixed width. `user` and `channel` hold an id, and `time` an ISO time and a zone. */
  readonly style: 'code' | 'listing' | 'bold' | 'spoiler' | 'link' | 'user' | 'channel' | 'time';
  readonly text: Text;
}

/**
 * A plain string is rendered as it is, so it must be numhop's own. Whatever a user typed has to go
 * through `code` or `quote`, which keep it from being read as Markdown.
 */
export type Text = string | TextSpan | readonly Text[];

/** Joins the parts of a sentence. In the template's own text, «this» is code. */
export function t(template: TemplateStringsArray, ...parts: (Text | number | bigint)[]): Text {
  const texts: Text[] = [];
  template.forEach((fixed, index) => {
    const part = parts[index] ?? '';
    fixed.split(/[«»]/).forEach((piece, at) => texts.push(at % 2 === 1 ? code(piece) : piece));
    texts.push(typeof part === 'object' ? part : `${part}`);
  });
  return texts;
}

export function code(text: string | number | bigint): TextSpan {
  return { style: 'code', text: `${text}` };
}

export function bold(text: Text): TextSpan {
  return { style: 'bold', text };
}

export function mention(userId: string): TextSpan {
  return { style: 'user', text: userId };
}

/** Discord shows it in each reader's own time. Plain text shows it in `zone`. */
export function moment(isoTime: string, zone: string): TextSpan {
  return { style: 'time', text: `${isoTime} ${zone}` };
}

export function spoiler(text: string): TextSpan {
  return { style: 'spoiler', text: code(text) };
}

export function listing(lines: readonly string[]): TextSpan {
  return { style: 'listing', text: lines.join('\n') };
}

export function joined(texts: readonly Text[], separator = ', '): Text {
  return texts.flatMap((text, at) => (at === 0 ? [text] : [separator, text]));
}

/** Shortens in the middle, without splitting a surrogate pair. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const half = Math.floor((most - 3) / 2);
  const head = text.slice(0, half).replace(/[\ud800-\udbff]$/, '');
  return `${head}...${text.slice(-half).replace(/^[\udc00-\udfff]/, '')}`;
}

/** What a user typed, as code, and shortened in the middle if it is long. */
export function quote(text: string | bigint, most = 60): TextSpan {
  return code(clip(`${text}`, most));
}

export function grouped(count: number | bigint): string {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 move`, `2 moves`. */
export function counted(count: number | bigint, noun: string): string {
  return `${count} ${noun}${`${count}` === '1' ? '' : 's'}`;
}
