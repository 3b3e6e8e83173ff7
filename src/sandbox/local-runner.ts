/** Runs a program on this machine, unconfined. The bot never uses this. */
import { spawnSync } from 'node:child_process';
import {
  accessSync,
  closeSync,
  constants,
  mkdtempSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import type { Signature } from './drivers.js';
import { execute } from './execute.js';
import { LANGUAGES, recipeFor, type Language } from './languages.js';
import {
  BUILD_LIMITS,
  CannotRun,
  firstBuild,
  type Execution,
  type RunLimits,
  type Runner,
  type Source,
} from './runner.js';
import { markedWith } from './usage.js';

/** What compilers and runtimes need of the environment. A source file gets no more. */
const NEEDED =
  /^(PATH(EXT)?|HOME|LANG|LC_\w+|TE?MP(DIR)?|JAVA_HOME|PYENV_\w+|SDKROOT|LD_LIBRARY_PATH|SystemRoot|USERPROFILE|(LOCAL)?APPDATA)$/i;
/** A command may need anything, except numhop's own secrets. */
const SECRET = /^(DISCORD_|DATABASE_URL$)/;
const HAS_SHELL = process.platform !== 'win32';

/** Windows has a `python3` that only offers to install one, so each tool is tried. */
function findTool({ tools }: Language): string {
  for (const tool of tools) {
    // A version manager's `python3` is a script, which would slow every run.
    const asks = tool.startsWith('py')
      ? [['-c', 'import sys; print(sys.executable)']]
      : [['--version'], ['-version']];
    for (const args of asks) {
      const { status, stdout } = spawnSync(tool, args, { encoding: 'utf8' });
      if (status === 0) return tool.startsWith('py') ? stdout.trim() : tool;
    }
  }
  throw new CannotRun('missingTool', tools.slice(0, 2).join(' / '));
}

/** The shell that sets the stack would report a missing program as a crash. */
function checkStartable(name: string): void {
  let reason = 'ENOENT';
  for (const path of name.includes('/')
    ? [name]
    : (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))) {
    try {
      if (!statSync(path).isFile()) continue;
      reason = 'EACCES';
      return accessSync(path, constants.X_OK);
    } catch {
      // The next folder may have it.
    }
  }
  throw new CannotRun('cannotStart', reason);
}

export class LocalRunner implements Runner {
  readonly source?: Source;
  private readonly folder = mkdtempSync(join(tmpdir(), 'numhop-'));
  private readonly env: NodeJS.ProcessEnv;
  private command: (limits: RunLimits) => readonly string[] = () => [];
  private kill?: () => void;

  constructor(
    private readonly program: Source | readonly string[],
    private readonly format?: Signature,
  ) {
    this.source = 'bytes' in program ? program : undefined;
    const kept = Object.entries(process.env).filter(([name]) =>
      this.source ? NEEDED.test(name) : !SECRET.test(name),
    );
    this.env = { ...Object.fromEntries(kept), NUMHOP_RUN: basename(this.folder) };
    // Ctrl-C does not reach a detached child, so it is ended on the way out.
    process.on('exit', this.dispose);
  }

  async prepare(): Promise<void> {
    const { program, folder } = this;
    if (!('bytes' in program)) {
      if (HAS_SHELL) checkStartable(program[0]);
      return void (this.command = (): readonly string[] => program);
    }
    const tool = findTool(LANGUAGES[program.language]);
    const { files, builds = [], command } = recipeFor(program, this.format);
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    await firstBuild(builds, (args) =>
      this.launch([tool, ...args], { ...BUILD_LIMITS, ms: 4 * BUILD_LIMITS.ms }),
    );
    this.command = (limits): string[] =>
      command(tool, limits).map((word) => (word.startsWith('./') ? join(folder, word) : word));
  }

  async run(input: string, limits: RunLimits): Promise<Execution> {
    // A regular file, as judges give: a program may open /dev/stdin, or ask for its size.
    const path = join(this.folder, 'input.txt');
    rmSync(path, { force: true });
    writeFileSync(path, input);
    const stdin = openSync(path, 'r');
    // Where the system allows less stack than the judge, the program gets all that it does allow.
    const stack = `ulimit -s ${1024 * limits.stackMegabytes} 2>/dev/null || ulimit -s "$(ulimit -Hs)"; exec "$@"`;
    return this.launch(
      [...(HAS_SHELL ? ['/bin/sh', '-c', stack, 'sh'] : []), ...this.command(limits)],
      limits,
      stdin,
    ).finally(() => closeSync(stdin));
  }

  async *runMany(inputs: Iterable<string>, limits: RunLimits): AsyncGenerator<Execution> {
    for (const input of inputs) yield await this.run(input, limits);
  }

  variants(sources: readonly Source[]): Promise<(Runner | undefined)[]> {
    const runners = sources.map((source) => new LocalRunner(source, this.format));
    return Promise.all(
      runners.map((one) =>
        one.prepare().then(
          () => one,
          () => void one.dispose(),
        ),
      ),
    );
  }

  readonly dispose = (): void => {
    process.off('exit', this.dispose);
    this.kill?.();
    this.killStrays(0);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  };

  private async launch(
    command: readonly string[],
    limits: RunLimits,
    stdin?: number,
  ): Promise<Execution> {
    let first = 0;
    const onStart = (kill: () => void, pid: number): void =>
      void ([this.kill, first] = [kill, pid]);
    try {
      return await execute(
        { command, stdin, onStart, env: this.env, cwd: this.source && this.folder },
        limits,
      );
    } catch (error) {
      throw new CannotRun('cannotStart', (error as NodeJS.ErrnoException).code ?? String(error));
    } finally {
      this.kill = undefined;
      this.killStrays(first);
    }
  }

  /** A process that has called `setsid` is in no group of ours, but still has our mark. */
  private killStrays(fromPid: number): void {
    for (const pid of markedWith(`NUMHOP_RUN=${this.env.NUMHOP_RUN}`, fromPid)) {
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // It has just ended.
      }
    }
  }
}
