/** Folders on disk and zip files, behind one interface. Nothing is ever unpacked to disk. */
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import type { Entry as ZipEntry, ZipFile } from 'yauzl';
import { textOf } from '../../sandbox/index.js';

/** For one zip. A Python environment, which students zip by accident, has some thousands. */
export const MOST_ZIP_ENTRIES = 200_000;
const UNICODE_NAME_FIELD = 0x7075;
/** Names are left as bytes, because yauzl would read a Korean name as the American code page 437. */
const ZIP_OPTIONS = { decodeStrings: false, autoClose: false };

export interface FileEntry {
  readonly name: string;
  size(): number;
  read(): Promise<Buffer>;
}

export interface FolderEntry {
  readonly name: string;
  list(): readonly FileOrFolder[];
}

export type FileOrFolder = FileEntry | FolderEntry;

/** Why a zip, or a file in one, cannot be read. */
export class BadZip extends Error {
  constructor(readonly why: 'damaged' | 'locked' | 'tooManyEntries') {
    super(why);
  }
}

/** Korean Windows saves names as CP949, and macOS splits each Hangul syllable into its letters. */
function nameFrom(bytes: Uint8Array): string {
  return textOf({ bytes }).normalize('NFC');
}

function fileOnDisk(path: Buffer, name: string): FileEntry {
  const size = (): number => {
    const stats = statSync(path);
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) throw Object.assign(new Error('Not a file'), { code: 'EINVAL' });
    return stats.size;
  };
  return { name, size, read: () => Promise.resolve(readFileSync(path)) };
}

/** The path is kept as bytes, because a name that is not UTF-8 cannot be opened as a string. */
export function folderOnDisk(path: Buffer, name = ''): FolderEntry {
  const list = (): FileOrFolder[] =>
    readdirSync(path, { encoding: 'buffer' }).map((bytes) => {
      const inner = Buffer.concat([path, Buffer.from(sep), bytes]);
      return (isFolder(inner) ? folderOnDisk : fileOnDisk)(inner, nameFrom(bytes));
    });
  return { name, list };
}

/** A link to a folder is not followed, as it might lead in a circle. */
function isFolder(path: Buffer): boolean {
  return lstatSync(path).isDirectory();
}

function fileInZip(zip: ZipFile, entry: ZipEntry, name: string): FileEntry {
  const read = async (): Promise<Buffer> => {
    if (entry.isEncrypted()) throw new BadZip('locked');
    // yauzl stops a file that turns out longer than its stated size, so that size can be trusted.
    // These are loaded only here, as they would slow every command's start.
    const { buffer } = await import('node:stream/consumers');
    const { crc32 } = await import('node:zlib');
    const bytes = await zip
      .openReadStreamPromise(entry)
      .then(buffer)
      .catch(() => undefined);
    if (bytes === undefined || crc32(bytes) !== entry.crc32) throw new BadZip('damaged');
    return bytes;
  };
  return { name, size: () => entry.uncompressedSize, read };
}

/** A folder within a zip. A zip lists only whole paths, so its folders are put together from those. */
class FolderInZip implements FolderEntry {
  readonly files: FileEntry[] = [];
  private readonly folders = new Map<string, FolderInZip>();

  constructor(readonly name: string) {}

  folder(name: string): FolderInZip {
    const folder = this.folders.get(name) ?? new FolderInZip(name);
    this.folders.set(name, folder);
    return folder;
  }

  list(): FileOrFolder[] {
    return [...this.folders.values(), ...this.files];
  }
}

/**
 * Reads the list of a zip's files, from a path or from memory.
 * @throws BadZip
 */
export async function openZip(source: string | Buffer, name = ''): Promise<FolderEntry> {
  const yauzl = await import('yauzl');
  const root = new FolderInZip(name);
  try {
    const zip = await (typeof source === 'string'
      ? yauzl.openPromise(source, ZIP_OPTIONS)
      : yauzl.fromBufferPromise(source, ZIP_OPTIONS));
    if (zip.entryCount > MOST_ZIP_ENTRIES) throw new BadZip('tooManyEntries');
    for await (const entry of zip.eachEntry()) {
      const { generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
      const path = extraFields.some(({ id }) => id === UNICODE_NAME_FIELD)
        ? yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false)
        : nameFrom(fileNameRaw);
      const folders = path.normalize('NFC').split(/[/\\]/);
      const file = folders.pop();
      const parent = folders
        .filter((part) => !/^\.{0,2}$/.test(part))
        .reduce((outer, part) => outer.folder(part), root);
      if (file) parent.files.push(fileInZip(zip, entry, file));
    }
  } catch (error) {
    throw error instanceof BadZip ? error : new BadZip('damaged');
  }
  return root;
}
