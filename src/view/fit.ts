/** Turns a draft, which may be of any length, into a reply that fits in one message. */
import type { Locale } from '../base/index.js';
import { MESSAGES } from './messages/wording.js';
import { markdown, plain } from './render.js';
import type { Attachment, Block, Draft, Part, Reply } from './reply.js';
import { joined, listing, type Text } from './text.js';

const MESSAGE_LIMIT = 2000;
/**
 * Characters kept free in a message with files, for the note that is added if Discord refuses them.
 */
const FALLBACK_ROOM = 70;
/** The characters that a shortened block needs at least, for its ``` marks and its note. */
const LEAST_BLOCK_ROOM = 140;
const GAP = '...';

/** A trace with more lines than this would not fit on the screen of a phone. */
const LONGEST_SHORT_TRACE = 40;
const LINES_AT_EACH_END = 10;

function isBlock(part: Part): part is Block {
  return typeof part !== 'string' && 'lines' in part;
}

function isAttachment(part: Part): part is Attachment {
  return typeof part !== 'string' && 'content' in part;
}

function sizeOf(text: Text): number {
  return (typeof text === 'string' ? text : markdown(text)).length + 1;
}

function laidOut({ layout }: Block, lines: readonly Text[]): Text {
  return layout === 'prose' ? joined(lines, '\n') : listing(lines as string[]);
}

function blockSize(block: Block): number {
  if (block.missing || block.lines.length > MESSAGE_LIMIT) return Infinity;
  return block.lines.reduce((sum, line) => sum + sizeOf(line), sizeOf(laidOut(block, [''])) - 1);
}

/** Keeps as many lines from both ends as there is room for, and says how many went. */
function shorten(block: Block, room: number, locale: Locale, mostLines: number): Text {
  const { lines, file, missing = 0 } = block;
  const { leftOut, startInFile, wholeInFile } = MESSAGES[locale].delivery;
  const note = (kept: number): Text => [
    leftOut(lines.length + missing - kept, block.layout === 'trace'),
    ' ',
    (missing ? startInFile : wholeInFile)(file),
  ];
  let left = room - sizeOf(laidOut(block, [GAP])) - sizeOf(note(0));
  let head = 0;
  let tail = 0;
  while (head + tail < Math.min(lines.length - 1, mostLines)) {
    const fromTail = tail < head && (missing === 0 || tail === 0);
    left -= sizeOf(lines[fromTail ? lines.length - 1 - tail : head]);
    if (left < 0) break;
    if (fromTail) tail++;
    else head++;
  }
  return [
    laidOut(block, [...lines.slice(0, head), GAP, ...lines.slice(lines.length - tail)]),
    '\n',
    note(head + tail),
  ];
}

function asFile({ lines, file, missing }: Block): Attachment {
  const texts = lines.map((line) => (typeof line === 'string' ? line : plain(line)));
  return { name: file, content: `${(missing ? texts.toSpliced(-1, 0, GAP) : texts).join('\n')}\n` };
}

/**
 * Plain lines are normally never shortened. If they alone are too long for a message, this turns
 * the longest of them into blocks, which can be.
 */
function withinReach(
  parts: readonly (Text | Block)[],
  keepFree: number,
): readonly (Text | Block)[] {
  const sizes = parts.map((part) =>
    isBlock(part) ? Math.min(blockSize(part), LEAST_BLOCK_ROOM) : sizeOf(part),
  );
  const longest = Math.max(...sizes);
  if (
    sizes.reduce((sum, size) => sum + size, FALLBACK_ROOM + keepFree) <= MESSAGE_LIMIT ||
    longest <= LEAST_BLOCK_ROOM
  )
    return parts;
  const at = sizes.indexOf(longest);
  return withinReach(
    parts.with(at, { lines: [parts[at] as Text], file: `line-${at + 1}.txt`, layout: 'prose' }),
    keepFree,
  );
}

/**
 * Fits a draft into Discord's 2000 characters. The blocks share the room that the plain lines
 * leave, and a block that has to be shortened is also attached whole, as a file.
 */
export function fit(
  { parts, keepFree = 0, ...message }: Draft,
  locale: Locale,
  shortTraces = false,
): Reply {
  const scrolls = ({ layout, lines }: Block): boolean =>
    shortTraces && layout === 'trace' && lines.length > LONGEST_SHORT_TRACE;
  const files = parts.filter(isAttachment);
  const shown = withinReach(
    parts.filter((part) => !isAttachment(part)) as (Text | Block)[],
    keepFree,
  );
  const blocks = shown
    .filter(isBlock)
    .map((block) => ({ block, size: scrolls(block) ? Infinity : blockSize(block) }))
    .sort((a, b) => a.size - b.size);

  let room = shown.reduce(
    (left, part) => (isBlock(part) ? left : left - sizeOf(part)),
    MESSAGE_LIMIT + 1 - keepFree,
  );
  if (files.length > 0 || blocks.reduce((sum, { size }) => sum + size, 0) > room)
    room -= FALLBACK_ROOM;
  const texts = new Map<Block, Text>();
  blocks.forEach(({ block, size }, index) => {
    const share = Math.floor(room / (blocks.length - index));
    const text =
      size <= share
        ? laidOut(block, block.lines)
        : shorten(block, share, locale, scrolls(block) ? 2 * LINES_AT_EACH_END : Infinity);
    if (size > share) files.push(asFile(block));
    texts.set(block, text);
    room -= size <= share ? size : sizeOf(text);
  });
  return {
    lines: shown.map((part) => (isBlock(part) ? (texts.get(part) ?? '') : part)),
    files,
    ...message,
  };
}

/** The same message for when Discord refuses its files. */
export function withoutFiles(reply: Reply, locale: Locale): Reply {
  return { ...reply, lines: [...reply.lines, MESSAGES[locale].delivery.uploadFailed], files: [] };
}
