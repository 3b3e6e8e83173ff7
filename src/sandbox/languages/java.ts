/** Java. jvm.ts has the command lines, and the helpers that they start are in harness/java. */
import { crashFrom, linesIn, type Crash, type ErrorText } from '../evidence.js';
import type { Launch } from '../host.js';
import type { Build, RunLimits } from '../runner.js';
import type { Call, ParameterType } from '../signature.js';
import { textOf, type Source } from '../source.js';
import { insertion, ParsedSource, type Replacement } from '../syntax.js';
import { caseLine, Jvm } from './jvm.js';
import { errorsOf, type BuildJob, type Built, type Language, type Program } from './language.js';
import { lineMarks, probed } from './probing.js';
import { base64, EDITS_MS, limitsForEdits, SHARED_CASE_MS, SHARED_CASES_MS } from './sharing.js';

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

function editsInOneJvm(jvm: Jvm): Program['shareEdits'] {
  return (edits, input, limits) => ({
    files: Object.fromEntries(
      edits.map(({ files }, at) => [`edit${at}.jar`, files['solution.jar']]),
    ),
    launch: jvm.cases(limitsForEdits(limits), limits.ms, EDITS_MS),
    input: edits
      .map(({ mainClass = '' }, at) => caseLine(`edit${at}.jar`, mainClass, input))
      .join(''),
  });
}

/** `reply` is a line that harness/java/numhop/Build.java printed. */
function programOf(reply: string, jvm: Jvm, build: Build): Built {
  const [result, text = '', canShare, jar] = reply.trim().split(' ');
  if (result !== 'built') return { errors: fromBase64(text).toString().trim() };
  const mainClass = fromBase64(text).toString();
  const files = { 'solution.jar': fromBase64(jar) };
  const launch = (limits: RunLimits): Launch => jvm.program(mainClass, limits);
  if (build === 'probed') return { files, launch: probed(launch) };

  const alone: Program = {
    files,
    mainClass,
    launch,
    launchWithLargerHeap: (limits) => jvm.programWithLargerHeap(mainClass, limits),
  };
  const shareCases: Program['shareCases'] = (inputs, limits) => ({
    files,
    launch: jvm.cases(limits, SHARED_CASE_MS, SHARED_CASES_MS),
    input: inputs.map((input) => caseLine('solution.jar', mainClass, input)).join(''),
  });
  return canShare === 'true' ? { ...alone, shareCases, shareEdits: editsInOneJvm(jvm) } : alone;
}

async function build(job: BuildJob): Promise<Built[]> {
  const { sources, workshop } = job;
  const jvm = await Jvm.on(workshop);
  const programs = sources.map(
    (source, at) => `${textsFor(source, at, job).map(base64).join(' ')}\n`,
  );
  const outcome = await workshop.compile({ programs: programs.join('') }, jvm.compiler());
  const replies = outcome.output.toString().match(/^(?:built|failed) .*\r?\n/gm) ?? [];
  return sources.map((_, at) =>
    at < replies.length ? programOf(replies[at], jvm, job.build) : { errors: errorsOf(outcome) },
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
  makeCaches: async (host) => (await Jvm.on(host)).makeSnapshots(),
  build,
  readCrash,
};
