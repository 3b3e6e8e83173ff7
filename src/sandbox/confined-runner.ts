/** Compiles and runs a program inside the sandbox of policy.ts. */
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { isAbsolute } from 'node:path';
import type { Signature } from './drivers.js';
import { execute } from './execute.js';
import { LANGUAGES, recipeFor } from './languages.js';
import {
  BUBBLEWRAP_ENV,
  confined,
  filterRules,
  MOST_BUILT_BYTES,
  MOST_THREADS,
  type Phase,
} from './policy.js';
import {
  BUILD_LIMITS,
  CannotRun,
  firstBuild,
  type Execution,
  type RunLimits,
  type Runner,
  type Source,
} from './runner.js';
import { seccompFilter } from './seccomp.js';

/** bubblewrap reports a signal as an exit code, as a shell does. */
function signalOf(how: string | number): string | number {
  return Object.entries(constants.signals).find(([, number]) => how === 128 + number)?.[0] ?? how;
}

export class ConfinedRunner implements Runner {
  private files: Record<string, string | Uint8Array> = {};
  private command: (limits: RunLimits) => string[] = () => [];
  private kill?: () => void;

  constructor(
    readonly source: Source,
    private readonly format?: Signature,
  ) {}

  async prepare(): Promise<void> {
    const { tools } = LANGUAGES[this.source.language];
    const tool = tools.find((name) => isAbsolute(name) || existsSync(`/usr/bin/${name}`));
    if (tool === undefined) throw new CannotRun('missingTool', tools[0]);
    const { files, builds = [], built, command } = recipeFor(this.source, this.format);
    this.files = files;
    this.command = (limits): string[] => command(tool, limits);
    const handOver = built ? `&& ${built.pack ?? 'true'} && cat ${built.name}` : '';
    const script = `cp ./* /tmp && cd /tmp && "$@" >&2 ${handOver}`;
    const result = await firstBuild(builds, (args) =>
      this.launch('build', ['sh', '-c', script, 'sh', tool, ...args], '', BUILD_LIMITS),
    );
    if (built) this.files = { [built.name]: result?.bytes ?? '' };
  }

  run(input: string, limits: RunLimits): Promise<Execution> {
    return this.launch('run', this.command(limits), input, limits);
  }

  async *runMany(inputs: Iterable<string>, limits: RunLimits): AsyncGenerator<Execution> {
    for (const input of inputs) yield await this.run(input, limits);
  }

  variants(sources: readonly Source[]): Promise<(Runner | undefined)[]> {
    const runners = sources.map((source) => new ConfinedRunner(source, this.format));
    return Promise.all(
      runners.map((one) =>
        one.prepare().then(
          () => one,
          () => void one.dispose(),
        ),
      ),
    );
  }

  dispose(): void {
    this.kill?.();
  }

  private async launch(
    phase: Phase,
    command: string[],
    input: string,
    limits: RunLimits,
  ): ReturnType<typeof execute> {
    const files = { ...this.files, 'input.txt': input };
    const launch = {
      command: confined(
        phase,
        command,
        Object.keys(files),
        limits,
        LANGUAGES[this.source.language].reservedMegabytes,
      ),
      env: BUBBLEWRAP_ENV,
      feeds: [seccompFilter(filterRules(phase)), ...Object.values(files)],
      mostBytes: phase === 'build' ? MOST_BUILT_BYTES : undefined,
      mostThreads: MOST_THREADS,
      onStart: (kill: () => void): void => void (this.kill = kill),
    };
    const result = await execute(launch, limits).finally(() => (this.kill = undefined));
    return {
      ...result,
      how: signalOf(result.how),
      ending:
        result.ending === 'crashed' && signalOf(result.how) === 'SIGXCPU'
          ? 'timed-out'
          : result.ending,
    };
  }
}
