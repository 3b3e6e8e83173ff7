/** Builds and runs a program on a host. ConfinedRunner and LocalRunner differ only in their host. */
import { setImmediate } from 'node:timers/promises';
import type { Box, Files, Host, Launch, Outcome, Phase } from './host.js';
import { LANGUAGES, parseSource } from './languages/index.js';
import type { Built, Program, SharedProcess, Workshop } from './languages/language.js';
import { sharedRuns } from './languages/sharing.js';
import { CannotRun, type Build, type Execution, type RunLimits, type Runner } from './runner.js';
import { callIn, type Signature } from './signature.js';
import type { Source } from './source.js';

/** A box stays open for this long after a run, because making one costs more than a quick case. */
const IDLE_MS = 500;
/** The most that one shared process is given. */
const BATCH = { inputs: 80, edits: 40, characters: 1_000_000 };
/** What runtimes print when they are refused memory. */
const OUT_OF_MEMORY =
  /std::bad_alloc|^MemoryError|java\.lang\.OutOfMemoryError|heap out of memory|Array buffer allocation failed/m;

export class ProgramRunner implements Runner {
  private box?: Box;
  private boxFiles?: Files;
  private boxPhase?: Phase;
  private idleTimer?: NodeJS.Timeout;
  /** The last run that was asked for. A box takes one at a time, so the next waits for it. */
  private lastRun: Promise<unknown> = Promise.resolve();
  /** Compilers at work, and variants. They end when this runner does. */
  private readonly dependants = new Set<{ dispose(): void }>();
  private isDisposed = false;
  /** Set once a batch has given no result. That program's cases are then run one by one. */
  private cannotShare = false;

  constructor(
    private readonly host: Host,
    readonly source: Source | undefined,
    private readonly signature?: Signature,
    private program?: Program,
  ) {}

  async prepare(): Promise<void> {
    if (this.program || !this.source) return;
    const [built] = await this.build([this.source], 'judged');
    if ('errors' in built) throw new CannotRun('compileFailed', built.errors);
    this.program = built;
  }

  async run(input: string, limits: RunLimits): Promise<Execution> {
    return this.runAlone(this.prepared, input, limits);
  }

  async *runMany(inputs: Iterable<string>, limits: RunLimits): AsyncGenerator<Execution> {
    const upcoming = inputs[Symbol.iterator]();
    const waiting: string[] = [];
    for (;;) {
      const shareCases = this.cannotShare ? undefined : this.prepared.shareCases;
      takeInputs(upcoming, waiting, shareCases ? BATCH.inputs : 1);
      if (waiting.length === 0) return;
      if (shareCases && waiting.length > 1) {
        const shared = await this.runShared(shareCases(waiting, limits));
        // There is no telling which case took too much memory or left a file, so then none counts.
        const isSpoilt = shared.ending === 'too-large' || !this.box?.isUsable;
        const runs = isSpoilt ? [] : sharedRuns(shared, waiting.length);
        const failedAt = runs.findIndex(({ ending }) => ending !== 'finished');
        const finished = failedAt < 0 ? runs : runs.slice(0, failedAt);
        this.cannotShare = finished.length === 0;
        waiting.splice(0, finished.length);
        yield* finished;
        if (failedAt < 0 && !this.cannotShare) continue;
      }
      // This is also how a case that failed among others shows what it really does.
      const run = this.run(waiting.shift() ?? '', limits);
      // While the program runs on one core, the next input is made on another.
      const nextInput = setImmediate().then(() => takeInputs(upcoming, waiting, 1));
      yield (await Promise.all([run, nextInput]))[0];
    }
  }

  async *runEach(
    variants: readonly Runner[],
    input: string,
    limits: RunLimits,
  ): AsyncGenerator<Execution> {
    const waiting = variants.map((variant) => (variant as ProgramRunner).prepared);
    const most = Math.min(BATCH.edits, BATCH.characters / input.length);
    while (waiting.length > 0) {
      const { shareEdits } = waiting[0];
      const end = waiting.findIndex((edit, at) => !edit.shareEdits || at >= most);
      const group = end < 0 ? waiting : waiting.slice(0, end);
      const shared =
        shareEdits && group.length > 1 && (await this.runShared(shareEdits(group, input, limits)));
      const runs = shared ? sharedRuns(shared, group.length) : [];
      if (runs.length === 0) runs.push(await this.runAlone(waiting[0], input, limits));
      waiting.splice(0, runs.length);
      yield* runs;
    }
  }

  async variants(
    sources: readonly Source[],
    build: Build = 'judged',
  ): Promise<(Runner | undefined)[]> {
    if (sources.length === 0) return [];
    return (await this.build(sources, build)).map((built, at) => {
      if ('errors' in built || this.isDisposed) return undefined;
      const variant = new ProgramRunner(this.host, sources[at], this.signature, built);
      this.dependants.add(variant);
      return variant;
    });
  }

  dispose(): void {
    this.isDisposed = true;
    this.closeBox();
    for (const dependant of this.dependants) dependant.dispose();
  }

  private get prepared(): Program {
    if (this.program === undefined) throw new Error('prepare() has to come before a run');
    return this.program;
  }

  /** The sources are edits of one program, so the first tells the language and whether it needs a driver. */
  private build(sources: readonly Source[], build: Build): Promise<Built[]> {
    const { signature, host } = this;
    const language = LANGUAGES[sources[0].language];
    const call = signature && callIn(parseSource(sources[0]), language, signature);
    const workshop: Workshop = {
      tool: (names) => host.tool(names),
      compile: (files, launch) => this.compile(files, launch),
    };
    return language.build({ sources, build, call, workshop });
  }

  private async compile(files: Files, launch: Launch): Promise<Outcome> {
    const box = await this.host.open('build', files);
    const compiler = { dispose: (): void => box.close() };
    this.dependants.add(compiler);
    try {
      this.checkNotDisposed();
      return await box.run(launch, '');
    } finally {
      this.dependants.delete(compiler);
      box.close();
    }
  }

  private async runAlone(
    { files, launch, launchWithLargerHeap }: Program,
    input: string,
    limits: RunLimits,
  ): Promise<Execution> {
    const run = await this.execute(files, launch(limits), input);
    const wasRefused = run.ending === 'too-large' && run.megabytes <= limits.megabytes;
    if (!wasRefused || !launchWithLargerHeap) return run;
    // The runtime gave up below the limit. With more room, the memory that is really used decides.
    const again = await this.execute(files, launchWithLargerHeap(limits), input);
    return again.ending === 'too-large' ? run : again;
  }

  private runShared({ files, launch, input, phase }: SharedProcess): Promise<Execution> {
    return this.execute(files, launch, input, phase);
  }

  private execute(
    files: Files,
    launch: Launch,
    input: string,
    phase: Phase = 'run',
  ): Promise<Execution> {
    const execution = this.lastRun.then(async (): Promise<Execution> => {
      clearTimeout(this.idleTimer);
      if (!this.box?.isUsable || files !== this.boxFiles || phase !== this.boxPhase)
        this.closeBox();
      this.boxFiles = files;
      this.boxPhase = phase;
      try {
        this.box ??= await this.host.open(phase, files);
        this.checkNotDisposed();
        const { output, ...run } = await this.box.run(launch, input);
        const isOutOfMemory = run.ending === 'crashed' && OUT_OF_MEMORY.test(run.stderr);
        return {
          ...run,
          ending: isOutOfMemory ? 'too-large' : run.ending,
          stdout: output.toString(),
        };
      } finally {
        if (this.isDisposed) this.closeBox();
        else this.idleTimer = setTimeout(() => this.closeBox(), IDLE_MS).unref();
      }
    });
    this.lastRun = execution.catch(() => undefined);
    return execution;
  }

  private checkNotDisposed(): void {
    if (this.isDisposed) throw new CannotRun('cannotStart', 'ECANCELED');
  }

  private closeBox(): void {
    clearTimeout(this.idleTimer);
    this.box?.close();
    this.box = undefined;
  }
}

/** Fills `waiting` up to `most` inputs, or to the size of a batch. */
function takeInputs(upcoming: Iterator<string>, waiting: string[], most: number): void {
  let characters = waiting.reduce((sum, input) => sum + input.length, 0);
  while (waiting.length < most && characters < BATCH.characters) {
    const next = upcoming.next();
    if (next.done) return;
    waiting.push(next.value);
    characters += next.value.length;
  }
}
