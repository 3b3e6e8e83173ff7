/** Runs a program that the user trusts on their own machine, with no sandbox. The bot never uses this. */
import { spawnSync, type SpawnOptions } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import {
  MOST_BUILT_BYTES,
  MOST_OUTPUT_BYTES,
  type Box,
  type Files,
  type Host,
  type Launch,
  type Outcome,
  type Phase,
} from './host.js';
import type { Program } from './languages/language.js';
import { ProgramRunner } from './program-runner.js';
import { CannotRun } from './runner.js';
import type { Signature } from './signature.js';
import type { Source } from './source.js';
import { INPUT_LINK, Supervisor, supervisorProgram } from './supervisor.js';
import { Unsupervised } from './unsupervised.js';

/** What compilers and runtimes need of the environment. A source file gets no more. */
const NEEDED =
  /^(PATH(EXT)?|HOME|LANG|LC_\w+|TE?MP(DIR)?|JAVA_HOME|PYENV_\w+|SDKROOT|LD_LIBRARY_PATH|SystemRoot|USERPROFILE|(LOCAL)?APPDATA)$/i;
/** A command may need anything, except numhop's own secrets. */
const SECRET = /^(DISCORD_|DATABASE_URL$)/;
const IS_WINDOWS = process.platform === 'win32';

/** The files that a shell would consider for a command's name. */
function filesCalled(name: string): string[] {
  const folders =
    name.includes('/') || isAbsolute(name) ? [''] : (process.env.PATH ?? '').split(delimiter);
  const endings = IS_WINDOWS ? ['', '.exe'] : [''];
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .filter((path) => fs.existsSync(path) && fs.statSync(path).isFile());
}

function isExecutable(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Python is asked for its own path. A version manager's `python3` is a script that would slow every
 * run, and Windows has one that only offers to install Python.
 */
function locate(name: string): string | undefined {
  if (!name.startsWith('py')) return filesCalled(name).find(isExecutable);
  const ask = ['-c', 'import sys; print(sys.executable)'];
  const { status, stdout } = spawnSync(name, ask, { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** The path of the supervisor program, or undefined where it cannot be built or run. */
async function usableSupervisor(): Promise<string | undefined> {
  const compiler = locate('gcc') ?? locate('clang') ?? locate('cc');
  if (process.platform !== 'linux' || compiler === undefined) return undefined;
  const path = await supervisorProgram(compiler).catch(() => undefined);
  return path && isExecutable(path) ? path : undefined;
}

/** A temporary folder. */
class LocalBox implements Box {
  private readonly folder = fs.mkdtempSync(join(tmpdir(), 'numhop-'));
  private readonly starter: Supervisor | Unsupervised;

  /** With no `files` the program is a command, which runs in the user's own folder. */
  constructor(
    private readonly phase: Phase,
    files: Files | undefined,
    supervisor: string | undefined,
  ) {
    const { folder } = this;
    process.on('exit', this.close);
    for (const [name, bytes] of Object.entries(files ?? {}))
      fs.writeFileSync(join(folder, name), bytes, { mode: 0o755 });
    // This link lets a program read its input as `dev/stdin`, with no leading slash, as it can on
    // Baekjoon.
    if (!IS_WINDOWS) fs.symlinkSync('/dev', join(folder, 'dev'));
    if (supervisor) fs.symlinkSync(INPUT_LINK, join(folder, 'input.txt'));
    const settings = Object.entries(process.env).filter(([name]) =>
      files ? NEEDED.test(name) : !SECRET.test(name),
    );
    const options: SpawnOptions = { cwd: files && folder, env: Object.fromEntries(settings) };
    this.starter = supervisor
      ? new Supervisor([supervisor], options)
      : new Unsupervised(options, join(folder, 'input.txt'));
  }

  get isUsable(): boolean {
    return this.starter.isUsable;
  }

  async run(launch: Launch, input: string): Promise<Outcome> {
    const outputBytes = this.phase === 'build' ? MOST_BUILT_BYTES : MOST_OUTPUT_BYTES;
    const outcome = await this.starter.run(launch, { outputBytes }, input);
    if (launch.product === undefined || outcome.ending !== 'finished') return outcome;
    return { ...outcome, output: fs.readFileSync(join(this.folder, launch.product)) };
  }

  readonly close = (): void => {
    process.off('exit', this.close);
    this.starter.close();
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  };
}

class LocalHost implements Host {
  private readonly tools = new Map<string, string | undefined>();
  private supervisor?: Promise<string | undefined>;

  constructor(private readonly runsCommand: boolean) {}

  tool(names: readonly string[]): string {
    for (const name of names) {
      if (!this.tools.has(name)) this.tools.set(name, locate(name));
      const path = this.tools.get(name);
      if (path) return path;
    }
    throw new CannotRun('missingTool', names.slice(0, 2).join(' / '));
  }

  async open(phase: Phase, files: Files): Promise<Box> {
    const supervisor = await (this.supervisor ??= usableSupervisor());
    return new LocalBox(phase, this.runsCommand ? undefined : files, supervisor);
  }
}

export class LocalRunner extends ProgramRunner {
  private readonly command?: readonly string[];

  /** The program is a source file, or a command with its arguments. */
  constructor(program: Source | readonly string[], signature?: Signature) {
    const source = 'bytes' in program ? program : undefined;
    const command = 'bytes' in program ? undefined : program;
    const ready: Program | undefined = command && {
      files: {},
      launch: (limits): Launch => ({ command, limits }),
    };
    super(new LocalHost(command !== undefined), source, signature, ready);
    this.command = command;
  }

  /** A command that cannot be started is reported here. Later it would look like a crash. */
  override async prepare(): Promise<void> {
    if (this.command === undefined || IS_WINDOWS) return super.prepare();
    const files = filesCalled(this.command[0]);
    if (!files.some(isExecutable))
      throw new CannotRun('cannotStart', files.length > 0 ? 'EACCES' : 'ENOENT');
  }
}
