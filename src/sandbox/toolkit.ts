/**
 * A folder of things that are compiled once and used for every program: the supervisor, the Java
 * helpers and the precompiled headers. They are made from numhop's own files in harness/, never from
 * a submission, and the sandbox sees them read-only. Whatever is missing is made again.
 */
import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { digest, packageFile } from '../base/index.js';
import { CannotRun } from './runner.js';

export function harnessFile(name: string): string {
  return fs.readFileSync(packageFile('harness', name), 'utf8');
}

/** Anyone can make a folder of this name first. Its programs are run, so it has to be our own. */
function isOurs(folder: string): boolean {
  try {
    if (!fs.existsSync(folder)) fs.mkdirSync(folder, 0o755);
  } catch {
    // Another process has just made it, or it cannot be made. The test below tells which.
  }
  const stat = fs.lstatSync(folder, { throwIfNoEntry: false });
  if (!stat?.isDirectory()) return false;
  if (process.getuid === undefined) return true;
  if (stat.uid !== process.getuid() || (stat.mode & 0o022) !== 0) return false;
  // Under root the sandbox runs as another user, who has to read it.
  fs.chmodSync(folder, 0o755);
  return true;
}

export function toolkitFolder(): string {
  const name = `numhop-toolkit-${process.getuid?.() ?? 'user'}`;
  const folders = ['/var/tmp', tmpdir()].map((parent) => join(parent, name));
  const folder = folders.find(isOurs);
  if (folder === undefined) throw new CannotRun('cannotStart', `EACCES ${folders[1]}`);
  return folder;
}

export interface ToolkitPart {
  /** The name of the file that `make` leaves. */
  readonly file: string;
  /** The program that makes it. When that is updated, the part is made anew. */
  readonly tool: string;
  /** Everything else that it depends on, such as source code and options. */
  readonly madeFrom: readonly string[];
  /** `run` runs the tool in the folder. */
  make(run: (...args: string[]) => Promise<unknown>, folder: string): Promise<unknown>;
}

function folderOf({ file, tool, madeFrom }: ToolkitPart): string {
  const { size, mtimeMs } = fs.statSync(tool);
  const origin = JSON.stringify([file, fs.realpathSync(tool), size, mtimeMs, madeFrom]);
  return join(toolkitFolder(), digest(origin).slice(0, 16));
}

/** The part's folder, if it has been made. */
export function existingPart(part: ToolkitPart): string | undefined {
  const folder = folderOf(part);
  return fs.existsSync(join(folder, part.file)) ? folder : undefined;
}

/** The part's folder. It is made under another name and then renamed, so nobody sees it half done. */
export async function madePart(part: ToolkitPart): Promise<string> {
  const folder = folderOf(part);
  if (existingPart(part)) return folder;
  const draft = fs.mkdtempSync(`${folder}-`);
  const stop = new AbortController();
  // If numhop is interrupted, neither the tool nor its unfinished files may stay behind.
  const cleanUp = (): void => {
    stop.abort();
    fs.rmSync(draft, { recursive: true, force: true, maxRetries: 3 });
  };
  process.on('exit', cleanUp);
  try {
    const options = { cwd: draft, signal: stop.signal };
    await part.make((...args) => promisify(execFile)(part.tool, args, options), draft);
    for (const name of ['', ...fs.readdirSync(draft, { recursive: true, encoding: 'utf8' })])
      fs.chmodSync(join(draft, name), 0o755);
    if (existingPart(part)) return folder;
    // A cleaner of temporary files may have emptied the folder and left it there.
    fs.rmSync(folder, { recursive: true, force: true });
    fs.renameSync(draft, folder);
  } catch (error) {
    // Another process may have been quicker to make the same part.
    if (!existingPart(part)) throw new CannotRun('cannotStart', String(error));
  } finally {
    process.off('exit', cleanUp);
    cleanUp();
  }
  return folder;
}
