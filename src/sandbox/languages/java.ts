/**
 * Java. Starting a JVM costs more than compiling or running a small program, so the helpers in
 * harness/java compile many sources in one JVM, and run many cases in one.
 */
import { readdirSync, realpathSync, existsSync, writeFileSync } from 'node:fs';
import { execFile } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { packageFile } from '../../base/index.js';
import { crashFrom, linesIn, type Crash, type ErrorText } from '../evidence.js';
import type { Host, Launch } from '../host.js';
import type { Build, RunLimits } from '../runner.js';
import type { Call, ParameterType } from '../signature.js';
import { textOf, type Source } from '../source.js';
import { insertion, ParsedSource, type Replacement } from '../syntax.js';
import { existingPart, harnessFile, madePart, type Part } from '../toolkit.js';
import { BUILD_LIMITS, errorsOf } from './language.js';
import type { BuildJob, Built, Language, Program } from './language.js';
import { lineMarks, probed } from './probing.js';
import { EDITS_MS } from './sharing.js';

/** Each of the JVM's own threads reserves a stack as large as the program's, which is 512 MB. */
const RESERVED_MEGABYTES = 12 * 1024;
/** About what the JVM uses beside its heap. */
const RUNTIME_MEGABYTES = 48;
/** A case that takes longer is run alone, where its time is its own. */
const SHARED_CASE_MS = 400;
/** After this long a JVM hands its results over, so that the judge can stop at a wrong one. */
const SHARED_CASES_MS = 500;
const SMALL_JVM = ['-XX:+UseSerialGC', '-XX:-UsePerfData'];
/** The compiler ends too soon to gain from the optimising JIT. Older JVMs lack some of our options. */
const COMPILER_JVM = [
  ...SMALL_JVM,
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-XX:TieredStopAtLevel=1',
  '-Xlog:disable',
  '-Xmx512m',
  '-Xss16m',
];
/** LeetCode imports these for every solution. */
const USUAL_IMPORTS = [
  'java.util',
  'java.util.function',
  'java.util.stream',
  'java.math',
  'javafx.util',
];

/** The method of harness/java/numhop/Arguments.java that reads each type. */
const READERS: Record<ParameterType, string> = {
  int: 'nextInt',
  long: 'nextLong',
  string: 'nextString',
  'int[]': 'nextInts',
  'int[][]': 'nextIntRows',
  'char[][]': 'nextCharRows',
  'String[]': 'nextStrings',
  'List<String>': 'nextStringList',
};

const ERROR_TEXTS: readonly ErrorText[] = [
  ['index', /OutOfBoundsException: [Ii]ndex:? (?<index>-?\d+)\D+(?<length>\d+)/],
  ['index', /OutOfBoundsException(?:: (?:String index out of range: )?(?<index>-?\d+)$)?/],
  ['null', /NullPointerException(?:.* because "(?<name>[^"]*)" is null)?/],
  ['recursion', /StackOverflowError/],
  ['inputEnded', /NoSuchElementException.* in java\.util\.(?:Scanner|StringTokenizer)/],
  ['inputEnded', /NumberFormatException: (?:null|Cannot parse null string)/],
  ['empty', /NoSuchElementException|EmptyStackException/],
  ['notANumber', /(?:NumberFormat|InputMismatch)Exception(?:: For input string: "(?<text>.*)")?/],
  ['divideByZero', /ArithmeticException: .*by zero/],
  ['overflow', /ArithmeticException: (?<type>\w+) overflow/],
  ['noFile', /(?:FileNotFound|NoSuchFile)Exception: (?<name>\S+)/],
  ['memory', /OutOfMemoryError/],
  ['negativeSize', /NegativeArraySizeException(?:: (?<length>-\d+))?/],
  ['changedInLoop', /ConcurrentModificationException/],
  ['wrongType', /ClassCastException/],
];

/** The last exception is the root cause. */
function readCrash(stderr: string): Crash | undefined {
  const heading = /^(?:Exception in thread "[^"\n]*" |Caused by: )(.*)/gm;
  const exception = Array.from(stderr.matchAll(heading)).at(-1);
  if (exception === undefined) return undefined;
  const trace = stderr.slice(exception.index);
  // An empty queue and an input that has ended throw the same exception. Only the thrower differs.
  const reader =
    /NoSuchElementException.*\n\tat (?:java\.base\/)?(java\.util\.(?:Scanner|StringTokenizer))/.exec(
      trace,
    );
  const message = reader ? `${exception[1]} in ${reader[1]}` : exception[1];
  return crashFrom(message, linesIn(trace, /\(Source\.java:(\d+)\)/g), ERROR_TEXTS);
}

/** The `java` beside the compiler. The one on the PATH may be a runtime that cannot compile. */
function javaOf(host: Pick<Host, 'tool'>): string {
  const beside = realpathSync(host.tool(['javac'])).replace(/javac(?=(?:\.exe)?$)/, 'java');
  return existsSync(beside) ? beside : host.tool(['java']);
}

/** The path of the compiled helpers. */
async function helpersJar(host: Pick<Host, 'tool'>): Promise<string> {
  const names = readdirSync(packageFile('harness/java'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.java'))
    .sort();
  const folder = await madePart({
    file: 'numhop.jar',
    tool: host.tool(['javac']),
    madeFrom: names.map((name) => harnessFile(`java/${name}`)),
    async make(javac, draft) {
      await javac(
        '-nowarn',
        '-XDstringConcat=inline',
        '-d',
        '.',
        ...names.map((name) => packageFile('harness/java', name)),
      );
      await promisify(execFile)(javaOf(host), ['-cp', '.', 'numhop.Jar', 'numhop.jar'], {
        cwd: draft,
      });
    },
  });
  return join(folder, 'numhop.jar');
}

/** A snapshot of the compiler's loaded classes (see "class data sharing"), which halves its start. */
function compilerArchive({ java, helpers: jar }: Runtime): Part {
  return {
    file: 'compiler.jsa',
    tool: java,
    madeFrom: [jar, ...COMPILER_JVM, harnessFile('java/sample.txt')],
    make(run, draft) {
      writeFileSync(join(draft, 'programs'), base64(harnessFile('java/sample.txt')));
      return run(
        ...COMPILER_JVM,
        '-XX:ArchiveClassesAtExit=compiler.jsa',
        '-cp',
        jar,
        'numhop.Build',
        'programs',
      );
    },
  };
}

function base64(text: string): string {
  return Buffer.from(text).toString('base64');
}

function fromBase64(word: string): Buffer {
  return Buffer.from(word, 'base64');
}

/** These judges ignore what a function prints, so that goes to standard error. */
function driver({ name, parameters }: Call): string {
  const values = parameters.map((type) => `values.${READERS[type]}()`);
  return `public class NumhopDriver {
  public static void main(String[] args) throws Throwable {
    numhop.Arguments values = new numhop.Arguments();
    java.io.PrintStream out = System.out;
    System.setOut(System.err);
    out.println(new Solution().${name}(${values.join(', ')}));
  }
}`;
}

/** Hands each new object or array that is given a name to the probe. */
function watches(source: ParsedSource): Replacement[] {
  return source.nodes(/^(?:Object|Array)CreationExpression$/).flatMap((node) => {
    const variable = node.prevSibling?.name === 'AssignOp' ? node.parent?.firstChild : undefined;
    if (!variable || !/^(?:Definition|Identifier|FieldAccess)$/.test(variable.name)) return [];
    const name = JSON.stringify(source.textOf(variable.lastChild ?? variable));
    return [insertion(node.from, `numhop.Probe.watch(${name}, `), insertion(node.to, ')')];
  });
}

/** The files for the compiler. Whatever is added goes on lines that are there, so that none moves. */
function textsFor(source: Source, at: number, { sources, build, call }: BuildJob): string[] {
  // Programs that are compiled together need a package each, and a driver has to be in its solution's.
  const ownPackage = sources.length > 1 ? `package edit${at}; ` : '';
  const text = textOf(source);
  const losesPackage = (ownPackage || call) && text.includes('package');
  let body = text;
  if (build === 'probed' || losesPackage) {
    const parsed = new ParsedSource(source, 'java');
    body = parsed.replaced([
      ...(losesPackage
        ? parsed.nodes(/^PackageDeclaration$/).map((node) => parsed.blanked(node))
        : []),
      ...(build === 'probed' ? [...watches(parsed), ...lineMarks(parsed, 'numhop.Probe.at')] : []),
    ]);
  }
  if (!call) return [ownPackage + body];
  const imports = USUAL_IMPORTS.map((name) => `import ${name}.*; `).join('');
  return [ownPackage + imports + body, ownPackage + driver(call)];
}

/** The paths of `java` and of numhop's helpers. */
interface Runtime {
  readonly java: string;
  readonly helpers: string;
}

function jvm(
  { java }: Runtime,
  limits: RunLimits,
  classPath: string,
  args: string[],
  heapMegabytes = limits.megabytes - RUNTIME_MEGABYTES,
): Launch {
  // A small first heap, and a small space for new objects, make Java collect its garbage early.
  const heap = [
    '-Xms16m',
    '-XX:MaxNewSize=32m',
    `-Xmx${Math.ceil(Math.max(48, Math.min(heapMegabytes, 4096)))}m`,
  ];
  const command = [java, ...SMALL_JVM, ...heap, '-Xss512m', '-cp', classPath, ...args];
  return { command, limits, reservedMegabytes: RESERVED_MEGABYTES };
}

/** A line of input for harness/java/numhop/Cases.java. */
function caseLine(jar: string, mainClass: string, input: string): string {
  return `${jar} ${base64(mainClass)} ${base64(input)}\n`;
}

function editsInOneJvm(runtime: Runtime): Program['shareEdits'] {
  return (edits, input, limits) => ({
    files: Object.fromEntries(
      edits.map(({ files }, at) => [`edit${at}.jar`, files['solution.jar']]),
    ),
    launch: jvm(runtime, { ...limits, ms: limits.ms + EDITS_MS }, runtime.helpers, [
      'numhop.Cases',
      `${Math.ceil(limits.ms)}`,
      `${EDITS_MS / 2}`,
    ]),
    input: edits
      .map(({ mainClass = '' }, at) => caseLine(`edit${at}.jar`, mainClass, input))
      .join(''),
  });
}

/** `reply` is a line that harness/java/numhop/Build.java printed. */
function programOf(reply: string, runtime: Runtime, build: Build): Built {
  const [result, text = '', canShare, jar] = reply.trim().split(' ');
  if (result !== 'built') return { errors: fromBase64(text).toString().trim() };
  const mainClass = fromBase64(text).toString();
  const files = { 'solution.jar': fromBase64(jar) };
  const classPath = `solution.jar${delimiter}${runtime.helpers}`;
  const launch = (limits: RunLimits): Launch => jvm(runtime, limits, classPath, [mainClass]);
  if (build === 'probed') return { files, launch: probed(launch) };

  const alone: Program = {
    files,
    mainClass,
    launch,
    // One array has to fit into the old generation, which is the heap without the space for new objects.
    launchWithLargerHeap: (limits) =>
      jvm(runtime, limits, classPath, [mainClass], limits.megabytes + 32),
  };
  const shareCases: Program['shareCases'] = (inputs, limits) => ({
    files,
    launch: jvm(runtime, limits, runtime.helpers, [
      'numhop.Cases',
      `${SHARED_CASE_MS}`,
      `${SHARED_CASES_MS}`,
    ]),
    input: inputs.map((input) => caseLine('solution.jar', mainClass, input)).join(''),
  });
  return canShare === 'true' ? { ...alone, shareCases, shareEdits: editsInOneJvm(runtime) } : alone;
}

async function build(job: BuildJob): Promise<Built[]> {
  const { sources, workshop } = job;
  const runtime = { java: javaOf(workshop), helpers: await helpersJar(workshop) };
  const archive = existingPart(compilerArchive(runtime));
  const programs = sources.map(
    (source, at) => `${textsFor(source, at, job).map(base64).join(' ')}\n`,
  );
  const command = [
    runtime.java,
    ...COMPILER_JVM,
    ...(archive ? [`-XX:SharedArchiveFile=${join(archive, 'compiler.jsa')}`] : []),
    ...['-cp', runtime.helpers, 'numhop.Build', 'programs'],
  ];
  const launch = { command, limits: BUILD_LIMITS, reservedMegabytes: RESERVED_MEGABYTES };
  const outcome = await workshop.compile({ programs: programs.join('') }, launch);
  const replies = outcome.output.toString().match(/^(?:built|failed) .*\r?\n/gm) ?? [];
  return sources.map((_, at) =>
    at < replies.length
      ? programOf(replies[at], runtime, job.build)
      : { errors: errorsOf(outcome) },
  );
}

export const JAVA: Language = {
  title: 'Java',
  aliases: ['java'],
  grammar: 'java',
  typicalWords: ['java', 'System', 'String', 'public', 'static', 'throws', 'boolean'],
  // The JVM makes its own stacks, whatever the system's limit is.
  allowance: {
    timeFactor: 2,
    extraSeconds: 1,
    memoryFactor: 2,
    extraMegabytes: 16,
    stackMegabytes: 8,
  },
  selfTest:
    'public class Main { public static void main(String[] a) { System.out.println("ok"); } }',
  inputNames: ['in'],
  functionNamedBy: ({ name, parent }) =>
    name === 'Definition' && parent?.name === 'MethodDeclaration' ? parent : undefined,
  makeCaches: async (host) =>
    madePart(compilerArchive({ java: javaOf(host), helpers: await helpersJar(host) })),
  build,
  readCrash,
};
