/** Structured text as Discord's Markdown, or as plain text. Either way, what was typed stays text. */
import { dayAt } from '../base/index.js';
import type { TextSpan, Text } from './text.js';

type Styles = Record<TextSpan['style'], (inner: string) => string>;

/**
 * Replaces control characters, direction marks and broken surrogate pairs, with which text could
 * disturb a terminal or a message.
 */
export function printable(text: string): string {
  return text.replace(/[^\P{C}\n\t]|[\u2028\u2029]/gu, '?');
}

const MARKDOWN: Styles = {
  code: (inner) =>
    `\`${
      printable(inner)
        .replaceAll('`', "'")
        .replace(/[\n\t]/g, ' ') || ' '
    }\``,
  listing: (inner) => `\`\`\`\n${inner.replaceAll('`', "'")}\n\`\`\``,
  bold: (inner) => `**${inner}**`,
  spoiler: (inner) => `||${inner}||`,
  // The angle brackets keep Discord from unfolding a preview.
  link: (inner) => `<${inner}>`,
  user: (inner) => `<@${inner}>`,
  channel: (inner) => `<#${inner}>`,
  time(inner) {
    const seconds = Math.floor(Date.parse(inner.split(' ')[0]) / 1000);
    return `<t:${seconds}:F> (<t:${seconds}:R>)`;
  },
};

const asIs = (inner: string): string => inner;
const PLAIN: Styles = {
  ...MARKDOWN,
  listing: (inner) => inner.replace(/^/gm, '  '),
  bold: asIs,
  spoiler: asIs,
  user: asIs,
  time(inner) {
    const [time, timeZone] = inner.split(' ');
    const clock = new Date(time).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
    return `${dayAt(Date.parse(time), timeZone)} ${clock} (${timeZone})`;
  },
};

function render(text: Text, styles: Styles): string {
  if (typeof text === 'string') return text;
  if ('style' in text) return styles[text.style](render(text.text, styles));
  let whole = '';
  for (const part of text) whole += render(part, styles);
  return whole;
}

export function markdown(...lines: readonly Text[]): string {
  return lines.map((line) => render(line, MARKDOWN)).join('\n');
}

export function plain(...lines: readonly Text[]): string {
  return lines.map((line) => render(line, PLAIN)).join('\n');
}

/** A judge's input or output on one line, with a slash for each line break. */
export function oneLine(output: string): string {
  return output.replaceAll('\n', ' / ');
}
