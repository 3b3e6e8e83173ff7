import type { Locale } from '../locale.js';
import { fenced } from './markup.js';
import type { Attachment, Block, Draft, Part, Reply } from './reply.js';
import { leftOut, UPLOAD_FAILED } from './wording/delivery.js';

const MESSAGE_LIMIT = 2000;
/** Kept free in a message with files, in case it has to go without them. */
const FALLBACK_ROOM = 1 + Math.max(...Object.values(UPLOAD_FAILED).map((text) => text.length));
const GAP = '...';

function isBlock(part: Part): part is Block {
  return typeof part !== 'string' && 'lines' in part;
}

function render({ style }: Block, lines: readonly string[]): string {
  return style === 'prose' ? lines.join('\n') : fenced(lines);
}

function lengthOf(block: Block): number {
  return block.lines.reduce((sum, line) => sum + line.length + 1, render(block, ['']).length - 1);
}

/** Keeps as many lines from both ends as there is room for, and says how many went. */
function shorten(block: Block, room: number, locale: Locale): string {
  const { lines, missing = 0 } = block;
  const note = (kept: number): string => leftOut(block, lines.length + missing - kept)[locale];
  let left = room - render(block, [GAP]).length - note(0).length - 1;
  let head = 0;
  let tail = 0;
  while (head + tail < lines.length - 1) {
    const fromTail = tail < head && (missing === 0 || tail === 0);
    left -= lines[fromTail ? lines.length - 1 - tail : head].length + 1;
    if (left < 0) break;
    if (fromTail) tail++;
    else head++;
  }
  const kept = [...lines.slice(0, head), GAP, ...lines.slice(lines.length - tail)];
  return `${render(block, kept)}\n${note(head + tail)}`;
}

function asFile({ lines, file, missing }: Block): Attachment {
  return { name: file, text: `${(missing ? lines.toSpliced(-1, 0, GAP) : lines).join('\n')}\n` };
}

/** Makes one message of a draft. Its blocks share the room that its fixed lines leave. */
export function fit({ status, parts, facts }: Draft, locale: Locale): Reply {
  const files = parts.filter((part) => typeof part !== 'string' && 'name' in part);
  const shown = parts.filter((part) => typeof part === 'string' || isBlock(part));
  const blocks = shown
    .filter(isBlock)
    .map((block) => ({ block, length: block.missing ? Infinity : lengthOf(block) }))
    .sort((a, b) => a.length - b.length);

  let room = MESSAGE_LIMIT - (shown.length - 1);
  for (const part of shown) if (typeof part === 'string') room -= part.length;
  const wanted = blocks.reduce((sum, { length }) => sum + length, 0);
  if (files.length > 0 || wanted > room) room -= FALLBACK_ROOM;

  const texts = new Map<Part, string>();
  blocks.forEach(({ block, length }, index) => {
    const share = Math.floor(room / (blocks.length - index));
    const text = length <= share ? render(block, block.lines) : shorten(block, share, locale);
    if (length > share) files.push(asFile(block));
    texts.set(block, text);
    room -= text.length;
  });
  const text = shown.map((part) => (typeof part === 'string' ? part : texts.get(part))).join('\n');
  return { status, text, files, facts };
}

/** The same message for when Discord refuses its files. */
export function withoutFiles(reply: Reply, locale: Locale): Reply {
  return { ...reply, text: `${reply.text}\n${UPLOAD_FAILED[locale]}`, files: [] };
}
