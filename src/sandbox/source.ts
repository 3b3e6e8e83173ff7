/** A program's source file, as bytes for its compiler and as text for people and parsers. */
import { isUtf8 } from 'node:buffer';
import { decode } from '../base/index.js';

export type LanguageName = 'cpp' | 'python' | 'java' | 'c' | 'javascript';

export interface Source {
  readonly language: LanguageName;
  /** The file as it was saved. A Python file may name its own encoding, so it is not decoded. */
  readonly bytes: Uint8Array;
}

/** Python reads a file's encoding from a comment in its first two lines (PEP 263). */
const CODING_LINE = /^((?:[^\n]*\n)?[ \t]*#[^\n]*?coding[:=][ \t]*)[\w.-]+/;

/** A source for code that was pasted or edited. It is stored as UTF-8, so its coding line must say so. */
export function sourceFromText(language: LanguageName, text: string): Source {
  const declared = language === 'python' ? text.replace(CODING_LINE, '$1utf-8') : text;
  return { language, bytes: Buffer.from(declared) };
}

/** True for UTF-8, and for UTF-16, which starts with a byte order mark. */
export function isUnicode(bytes: Uint8Array): boolean {
  return isUtf8(bytes) || (bytes[0] >= 0xfe && bytes[1] >= 0xfe);
}

/** The source as text. What is not Unicode is read as CP949, in which Korean Windows saves files. */
export function textOf({ bytes }: Pick<Source, 'bytes'>): string {
  const text = isUnicode(bytes) ? decode(bytes) : new TextDecoder('euc-kr').decode(bytes);
  // Compilers take a lone carriage return as a line break, and the parsers must count lines alike.
  return text.replace(/\r(?!\n)/g, '\n');
}
