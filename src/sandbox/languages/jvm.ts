/**
 * The JVM's command lines. Starting one costs more than compiling or running a small program, so the
 * helpers in harness/java compile many sources in one JVM, and run many cases in one.
 */
import { execFile } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { packageFile } from '../../base/index.js';
import type { Host, Launch } from '../host.js';
import type { RunLimits } from '../runner.js';
import { existingPart, harnessFile, madePart, type ToolkitPart } from '../toolkit.js';
import { BUILD_LIMITS } from './language.js';
import { base64 } from './sharing.js';

/** Each of the JVM's own threads reserves a stack as large as the program's, which is 512 MB. */
const RESERVED_MEGABYTES = 12 * 1024;
/** About what the JVM uses beside its heap. */
const RUNTIME_MEGABYTES = 48;
const HEAP_MEGABYTES = { least: 48, most: 4096, newObjects: 32 };
const EVERY_JVM = [
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  // The JVM's warnings would land in the program's output. Java 8 does not know this option.
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-Xlog:disable',
];
/** For code that ends too soon to gain from the optimising compiler. */
const QUICK_JIT = '-XX:TieredStopAtLevel=1';

/** A line of input for harness/java/numhop/Cases.java. */
export function caseLine(jar: string, mainClass: string, input: string): string {
  return `${jar} ${base64(mainClass)} ${base64(input)}\n`;
}

export class Jvm {
  private readonly snapshotOptions: Record<'compiler' | 'program', string[]>;

  private constructor(
    private readonly java: string,
    /** The jar of the helpers. */
    private readonly helpers: string,
  ) {
    const using = (folder?: string): string[] =>
      folder ? [`-XX:SharedArchiveFile=${join(folder, 'classes.jsa')}`] : [];
    this.snapshotOptions = {
      compiler: using(existingPart(this.snapshot('compiler'))),
      program: using(existingPart(this.snapshot('program'))),
    };
  }

  /** Compiles the helpers, if they are not in the toolkit yet. */
  static async on(host: Pick<Host, 'tool'>): Promise<Jvm> {
    const javac = host.tool(['javac']);
    // The `java` on the PATH may be a runtime that cannot compile, so the one beside javac comes first.
    const beside = realpathSync(javac).replace(/javac(?=(?:\.exe)?$)/, 'java');
    const java = existsSync(beside) ? beside : host.tool(['java']);
    const names = readdirSync(packageFile('harness/java'), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.java'))
      .sort();
    const folder = await madePart({
      file: 'numhop.jar',
      tool: javac,
      madeFrom: names.map((name) => harnessFile(`java/${name}`)),
      async make(run, draft) {
        const paths = names.map((name) => packageFile('harness/java', name));
        await run('-nowarn', '-XDstringConcat=inline', '-d', '.', ...paths);
        await promisify(execFile)(java, ['-cp', '.', 'numhop.Jar', 'numhop.jar'], { cwd: draft });
      },
    });
    return new Jvm(java, join(folder, 'numhop.jar'));
  }

  async makeSnapshots(): Promise<void> {
    await madePart(this.snapshot('compiler'));
    await madePart(this.snapshot('program'));
  }

  /** Runs Build.java on the file `programs`. */
  compiler(): Launch {
    const options = [
      ...EVERY_JVM,
      ...this.snapshotOptions.compiler,
      QUICK_JIT,
      '-Xmx512m',
      '-Xss16m',
    ];
    const command = [this.java, ...options, '-cp', this.helpers, 'numhop.Build', 'programs'];
    return { command, limits: BUILD_LIMITS, reservedMegabytes: RESERVED_MEGABYTES };
  }

  /** Runs solution.jar. */
  program(
    mainClass: string,
    limits: RunLimits,
    heapMegabytes = limits.megabytes - RUNTIME_MEGABYTES,
  ): Launch {
    return this.start(
      ['-cp', `${this.helpers}${delimiter}solution.jar`, mainClass],
      limits,
      heapMegabytes,
    );
  }

  /** The same, but the heap's part for old objects, where a large array goes, is as large as the limit. */
  programWithLargerHeap(mainClass: string, limits: RunLimits): Launch {
    return this.program(mainClass, limits, limits.megabytes + HEAP_MEGABYTES.newObjects);
  }

  /** Runs Cases.java. It stops a case after `oneMs`, and starts no further one after `allMs`. */
  cases(limits: RunLimits, oneMs: number, allMs: number): Launch {
    const args = [
      QUICK_JIT,
      '-cp',
      this.helpers,
      'numhop.Cases',
      `${Math.ceil(oneMs)}`,
      `${allMs}`,
    ];
    return this.start(args, limits, limits.megabytes - RUNTIME_MEGABYTES);
  }

  private start(args: readonly string[], limits: RunLimits, heapMegabytes: number): Launch {
    const { least, most, newObjects } = HEAP_MEGABYTES;
    const heap = Math.ceil(Math.max(least, Math.min(heapMegabytes, most)));
    // A small first heap, and a small part for new objects, make Java collect its garbage early.
    const memory = ['-Xms16m', `-XX:MaxNewSize=${newObjects}m`, `-Xmx${heap}m`, '-Xss512m'];
    const command = [this.java, ...EVERY_JVM, ...this.snapshotOptions.program, ...memory, ...args];
    return { command, limits, reservedMegabytes: RESERVED_MEGABYTES };
  }

  /** The classes that a JVM loads to compile or run Sample.java, saved so that the next starts sooner. */
  private snapshot(of: 'compiler' | 'program'): ToolkitPart {
    const { java, helpers } = this;
    const job =
      of === 'compiler' ? ['numhop.Build', 'programs'] : ['numhop.Cases', '60000', '60000'];
    return {
      file: 'classes.jsa',
      tool: java,
      madeFrom: [helpers, ...EVERY_JVM, ...job],
      make(run, draft): Promise<unknown> {
        writeFileSync(join(draft, 'programs'), base64(harnessFile('java/numhop/Sample.java')));
        copyFileSync(helpers, join(draft, 'sample.jar'));
        writeFileSync(join(draft, 'input.txt'), caseLine('sample.jar', 'numhop.Sample', '5\n17\n'));
        return run(
          ...EVERY_JVM,
          '-Xmx512m',
          '-XX:ArchiveClassesAtExit=classes.jsa',
          '-cp',
          helpers,
          ...job,
        );
      },
    };
  }
}
