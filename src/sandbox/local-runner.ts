/** Runs a program on this machine, unconfined. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { InputFormat } from '../puzzles/index.js';
import { signatureIn } from './drivers.js';
import { runProgram, type Execution, type Program } from './execute.js';
import { withoutComments, type Language } from './languages.js';
import { CannotRun, type RunLimits, type Runner } from './runner.js';

const BUILD = { ms: 120_000, megabytes: Infinity };

/** Windows has a `python3` that only offers to install one, so each tool is tried. */
function findTool({ tools }: Language): string {
  const works = (tool: string): boolean =>
    ['--version', '-version'].some(
      (flag) => spawnSync(tool, [flag], { stdio: 'ignore' }).status === 0,
    );
  const found = tools.find(works);
  if (found === undefined) throw new CannotRun('missingTool', tools.slice(0, 2).join(' / '));
  return found;
}

export class LocalRunner implements Runner {
  private program: Program = { command: [], folder: mkdtempSync(join(tmpdir(), 'numhop-')) };

  constructor(
    private readonly given: { language: Language; source: string } | string[],
    private readonly format: InputFormat,
  ) {}

  async prepare(): Promise<void> {
    const {
      given,
      program: { folder },
    } = this;
    if (Array.isArray(given)) return void (this.program = { command: given, folder });
    const { language, source } = given;
    const [tool, code] = [findTool(language), withoutComments(source, language)];
    const {
      files,
      builds = [],
      command,
    } = language.recipe(source, code, signatureIn(code, this.format));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    for (const args of builds) {
      const { ending, stderr } = await runProgram(
        { command: [tool, ...args], folder, cwd: folder },
        '',
        BUILD,
      );
      if (ending === 'finished') break;
      if (args === builds.at(-1)) throw new CannotRun('compileFailed', stderr.trim());
    }
    this.program = {
      command: command(tool).map((word) => (word.startsWith('./') ? join(folder, word) : word)),
      folder,
      cwd: folder,
    };
  }

  run(input: string, limits: RunLimits): Promise<Execution> {
    return runProgram(this.program, input, limits).catch(
      ({ code, message }: NodeJS.ErrnoException) => {
        throw new CannotRun('cannotStart', code ?? message);
      },
    );
  }

  dispose(): void {
    rmSync(this.program.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
