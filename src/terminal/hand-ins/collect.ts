/**
 * Finds what each student handed in. Every program becomes a row of `numhop grade`, and so does
 * every student without one, with the reason. A student is a file, a folder or a zip.
 */
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { decode, Fatal, MAX_SOURCE_BYTES } from '../../base/index.js';
import { languageOf, sourceFromText, type Source } from '../../sandbox/index.js';
import { quote, type Text, type Wording } from '../../view/index.js';
import { badInput } from '../arguments.js';
import {
  BadZip,
  folderOnDisk,
  MOST_ZIP_ENTRIES,
  openZip,
  type FileOrFolder,
  type FileEntry,
  type FolderEntry,
} from './entries.js';

const MOST_HAND_INS = 2000;
const DEEPEST_FOLDER = 32;
const MIB = 2 ** 20;
/** A student's zip is read into memory. A notebook may hold pictures beside its code. */
const LARGEST_INNER_ZIP = 256 * MIB;
const LARGEST_NOTEBOOK = 16 * MIB;
/** These two limits end a zip that was built to unpack without end. */
const MOST_UNPACKED_BYTES = 4096 * MIB;
const MOST_VISITED = 1_000_000;

/** What editors, build tools and operating systems leave beside a student's work. */
const LEFT_BY_TOOLS =
  /^(\..*|__MACOSX|__pycache__|node_modules|venv|site-packages|cmake-build-.*|CMakeFiles|(module|package)-info\.java|Thumbs\.db|desktop\.ini)$/i;
/** The folders of a Python environment. It may have any name, but holds a `pyvenv.cfg`. */
const ENVIRONMENT_FOLDERS = /^(bin|include|lib|lib64|scripts|share|pyvenv\.cfg)$/i;
/** The teacher's own files, such as the table from an earlier run. */
const TEACHERS_FILES = /^readme|\.(csv|xlsx?)$/i;

/** `file` is the path within the folder or zip that the teacher named. */
export type HandIn =
  | { readonly file: string; readonly source: Source }
  | { readonly file: string; readonly reason: Text };

export interface Collected {
  readonly handIns: HandIn[];
  /** The files that are not programs and have no row of their own. */
  readonly skipped: string[];
}

/** What was found in one file or folder. */
interface Found extends Collected {
  readonly path: string;
  readonly isFolder: boolean;
}

const byName = new Intl.Collator('en', { numeric: true });

function studentsWork(folder: FolderEntry): FileOrFolder[] {
  const entries = folder.list();
  const isEnvironment = entries.some(({ name }) => name === 'pyvenv.cfg');
  return entries
    .filter(({ name }) => !LEFT_BY_TOOLS.test(name))
    .filter(({ name }) => !(isEnvironment && ENVIRONMENT_FOLDERS.test(name)))
    .sort((a, b) => byName.compare(a.name, b.name));
}

/**
 * The code of a notebook that has just one cell of plain Python. With more cells, nobody can tell
 * which of them are the program and which are experiments.
 */
function programInNotebook(bytes: Uint8Array): string | undefined {
  try {
    const { cells } = JSON.parse(decode(bytes)) as {
      cells: { cell_type: string; source: string | string[] }[];
    };
    const codes = cells
      .filter((cell) => cell.cell_type === 'code')
      .map((cell) => [cell.source].flat().join(''))
      .filter((code) => code.trim() !== '');
    const isPlain = codes.length === 1 && !/^[%!]/m.test(codes[0]);
    return isPlain && codes[0].length <= MAX_SOURCE_BYTES ? codes[0] : undefined;
  } catch {
    return undefined; // It is not a notebook's JSON.
  }
}

class Collector {
  private visited = 0;
  private unpackedBytes = 0;
  private programs = 0;

  constructor(private readonly say: Wording['say']) {}

  /** `holdsClass`: the folder's entries are known to be students, and not one student's files. */
  async folder(folder: FolderEntry, path: string, holdsClass: boolean): Promise<Collected> {
    const entries = studentsWork(folder);
    // Zipping a class's folder wraps it in one more folder.
    const wraps =
      holdsClass && entries.filter(({ name }) => !TEACHERS_FILES.test(name)).length === 1;
    const found: Found[] = [];
    for (const entry of entries) found.push(await this.entry(entry, path + entry.name, wraps));
    // A folder further down is a class too, if several of its folders have programs.
    const isClass =
      holdsClass || found.filter((one) => one.isFolder && one.handIns.length > 0).length > 1;
    const rows = found.map((one) => (isClass ? this.withRow(one) : one));
    return {
      handIns: rows.flatMap(({ handIns }) => handIns),
      skipped: rows.flatMap(({ skipped }) => skipped),
    };
  }

  whyUnreadable(error: unknown, path: string): Text {
    const { grade, stress } = this.say;
    if (!(error instanceof BadZip))
      return stress.cannotRead(path, (error as NodeJS.ErrnoException).code ?? '');
    return error.why === 'tooManyEntries'
      ? grade.tooManyEntries(MOST_ZIP_ENTRIES)
      : grade.badZip[error.why];
  }

  /** Gives a student who has no program a row that says so. */
  private withRow({ path, isFolder, handIns, skipped }: Found): Collected {
    const { grade } = this.say;
    if (handIns.length > 0 || (!isFolder && TEACHERS_FILES.test(basename(path))))
      return { handIns, skipped };
    const names = skipped.map((file) => file.slice(path.length + 1)).join(', ');
    const reason = isFolder ? grade.noProgram(names && quote(names, 120)) : grade.notAProgram;
    return { handIns: [{ file: path, reason }], skipped: [] };
  }

  private async entry(entry: FileOrFolder, path: string, holdsClass: boolean): Promise<Found> {
    if (++this.visited > MOST_VISITED || this.programs > MOST_HAND_INS)
      throw badInput(this.say.grade.tooManyFiles(MOST_HAND_INS));
    const isFolder = 'list' in entry || /\.zip$/i.test(entry.name);
    const only = (handIn: HandIn): Found => ({ path, isFolder, handIns: [handIn], skipped: [] });
    try {
      if (!isFolder) {
        const handIn = await this.program(entry, path);
        if (handIn === undefined) return { path, isFolder, handIns: [], skipped: [path] };
        this.programs++;
        return only(handIn);
      }
      if (path.split('/').length > DEEPEST_FOLDER)
        return only({ file: path, reason: this.say.grade.tooDeep(DEEPEST_FOLDER) });
      const folder = 'list' in entry ? entry : await this.innerZip(entry);
      if (folder === undefined)
        return only({ file: path, reason: this.say.grade.zipTooLarge(LARGEST_INNER_ZIP / MIB) });
      return { path, isFolder, ...(await this.folder(folder, `${path}/`, holdsClass)) };
    } catch (error) {
      if (error instanceof Fatal) throw error;
      return only({ file: path, reason: this.whyUnreadable(error, path) });
    }
  }

  private async innerZip(file: FileEntry): Promise<FolderEntry | undefined> {
    const bytes = await this.read(file, LARGEST_INNER_ZIP);
    return bytes && openZip(bytes);
  }

  /** Reads one file as a hand-in. Undefined if it is not meant as a program. */
  private async program(entry: FileEntry, file: string): Promise<HandIn | undefined> {
    const { grade, stress } = this.say;
    if (/\.ipynb$/i.test(file)) {
      const bytes = await this.read(entry, LARGEST_NOTEBOOK);
      const code = bytes && programInNotebook(bytes);
      return code
        ? { file, source: sourceFromText('python', code) }
        : { file, reason: grade.notebook };
    }
    // Windows hides extensions, so Notepad saves `sol.py` as `sol.py.txt`.
    const language = languageOf(file.replace(/\.txt$/i, ''));
    if (language === undefined) return undefined;
    const bytes = await this.read(entry, MAX_SOURCE_BYTES);
    return bytes
      ? { file, source: { language, bytes } }
      : { file, reason: stress.sourceTooLong(MAX_SOURCE_BYTES / 1024) };
  }

  /** The file's bytes, or undefined if it is longer than `mostBytes`. */
  private async read(file: FileEntry, mostBytes: number): Promise<Buffer | undefined> {
    const size = file.size();
    if (size > mostBytes) return undefined;
    this.unpackedBytes += size;
    if (this.unpackedBytes > MOST_UNPACKED_BYTES)
      throw badInput(this.say.grade.tooMuch(MOST_UNPACKED_BYTES / MIB));
    return file.read();
  }
}

/** Reads the folder or zip that the teacher named. */
export async function collectHandIns(path: string, { say }: Wording): Promise<Collected> {
  const collector = new Collector(say);
  try {
    const isFolder = statSync(path).isDirectory();
    if (!isFolder && !/\.zip$/i.test(path)) throw badInput(say.grade.needsFolder);
    const root = isFolder ? folderOnDisk(Buffer.from(path)) : await openZip(path);
    const collected = await collector.folder(root, '', true);
    if (collected.handIns.length === 0) throw badInput(say.grade.noFiles(path));
    if (collected.handIns.length > MOST_HAND_INS)
      throw badInput(say.grade.tooManyFiles(MOST_HAND_INS));
    return collected;
  } catch (error) {
    if (error instanceof Fatal) throw error;
    throw badInput(collector.whyUnreadable(error, path), say.grade.needsFolder);
  }
}
