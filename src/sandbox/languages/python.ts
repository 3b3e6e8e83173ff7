/** Python. Its driver and its probe are in harness/python. */
import { crashFrom, linesIn, type Crash, type ErrorText } from '../evidence.js';
import type { Files, Launch } from '../host.js';
import type { RunLimits } from '../runner.js';
import type { Call } from '../signature.js';
import { sourceFromText, textOf, type Source } from '../source.js';
import { harnessFile } from '../toolkit.js';
import { BUILD_LIMITS, buildEach, errorsOf } from './language.js';
import type { BuildJob, Built, Language, Program } from './language.js';
import { probed } from './probing.js';
import { base64, EDITS_MS, limitsForEdits, SHARED_CASE_MS, SHARED_CASES_MS } from './sharing.js';

const TOOLS = ['python3', 'python', 'py', 'pypy3'];
const CHECK_SYNTAX = 'compile(open("solution.py", "rb").read(), "solution.py", "exec")';
/** `compile` overlooks undecodable bytes in a comment, but Python refuses to run a file that has them. */
const CHECK_ENCODING = 'import tokenize; tokenize.open("solution.py").read()';

const ERROR_TEXTS: readonly ErrorText[] = [
  ['empty', /^(?:IndexError: pop from (?:an )?empty|KeyError: 'pop from an empty|_?queue\.Empty)/],
  ['empty', /^ValueError: (?:min|max)\(\) .*empty/],
  ['index', /^IndexError/],
  ['key', /^KeyError: (?<name>.*)/],
  ['recursion', /^RecursionError/],
  ['inputEnded', /^EOFError/],
  ['notANumber', /^ValueError: invalid literal for int\(\) with base \d+: b?['"](?<text>.*)['"]/],
  ['unpack', /^ValueError: .* to unpack \(expected (?<expected>\d+)(?:, got (?<got>\d+))?/],
  ['divideByZero', /^ZeroDivisionError/],
  ['undefinedName', /^(?:NameError|UnboundLocalError): [^']*'(?<name>[^']*)'/],
  ['null', /^(?:TypeError|AttributeError): .*NoneType/],
  ['wrongType', /^(?:TypeError|AttributeError)/],
  ['noFile', /^FileNotFoundError: [^']*'(?<name>.*)'/],
  ['noModule', /^ModuleNotFoundError: [^']*'(?<name>[^']*)'/],
  ['memory', /^MemoryError/],
  ['changedInLoop', /^RuntimeError: .* during iteration/],
];

/** A traceback lists the outermost call first, and its first line that is not indented is the error. */
function readCrash(stderr: string): Crash | undefined {
  const start = stderr.lastIndexOf('Traceback (most recent call last):');
  const trace = stderr.slice(start);
  const message = /\n(\S.*)/.exec(trace)?.[1];
  if (start < 0 || message === undefined) return undefined;
  return crashFrom(message, linesIn(trace, /solution\.py", line (\d+)/g).reverse(), ERROR_TEXTS);
}

/** harness/python/cases.py starts Python once, and forks a process for each run. */
function sharing(
  python: string,
  bytes: Uint8Array,
  call?: Call,
): Pick<Program, 'shareCases' | 'shareEdits'> {
  const helpers = (): Files => ({
    'numhop_cases.py': harnessFile('python/cases.py'),
    'numhop_call.py': harnessFile('python/call.py'),
  });
  const command = (oneMs: number, allMs: number): string[] => [
    python,
    'numhop_cases.py',
    `${oneMs}`,
    `${allMs}`,
    ...(call ? [call.name] : []),
  ];
  return {
    shareCases: (inputs, limits) => ({
      phase: 'forking',
      files: { ...helpers(), 'solution.py': bytes },
      launch: { command: command(SHARED_CASE_MS, SHARED_CASES_MS), limits },
      input: inputs.map((input) => `solution.py ${base64(input)}\n`).join(''),
    }),
    shareEdits: (edits, input, limits) => ({
      phase: 'forking',
      files: {
        ...helpers(),
        ...Object.fromEntries(edits.map(({ files }, at) => [`edit${at}.py`, files['solution.py']])),
      },
      launch: { command: command(limits.ms, EDITS_MS), limits: limitsForEdits(limits) },
      input: edits.map((_, at) => `edit${at}.py ${base64(input)}\n`).join(''),
    }),
  };
}

function programOf(bytes: Uint8Array, { build, call, workshop }: BuildJob): Program {
  const python = workshop.tool(TOOLS);
  const files: Record<string, string | Uint8Array> = { 'solution.py': bytes };
  if (call) files['numhop_call.py'] = harnessFile('python/call.py');
  if (build === 'probed') files['numhop_probe.py'] = harnessFile('python/probe.py');
  const script = call ? ['numhop_call.py', call.name] : ['solution.py'];
  const command = [python, ...(build === 'probed' ? ['numhop_probe.py'] : []), ...script];
  const launch = (limits: RunLimits): Launch => ({ command, limits });
  if (build === 'probed') return { files, launch: probed(launch) };
  const alone = { files, launch };
  // Sharing needs fork and memfd_create.
  return process.platform === 'linux' ? { ...alone, ...sharing(python, bytes, call) } : alone;
}

/**
 * Python gets the file as it was saved, and reads its coding line. If it refuses that, it gets the text
 * in UTF-8, as it would if the student pasted the code into a judge's page.
 */
async function buildOne(source: Source, job: BuildJob): Promise<Built> {
  const retyped = sourceFromText('python', textOf(source)).bytes;
  if (job.build === 'quick') return programOf(retyped, job);
  let errors = '';
  for (const bytes of Buffer.compare(retyped, source.bytes) ? [source.bytes, retyped] : [retyped]) {
    const script = bytes === retyped ? CHECK_SYNTAX : `${CHECK_ENCODING}; ${CHECK_SYNTAX}`;
    const command = [job.workshop.tool(TOOLS), '-S', '-c', script];
    const check = await job.workshop.compile(
      { 'solution.py': bytes },
      { command, limits: BUILD_LIMITS },
    );
    if (check.ending === 'finished') return programOf(bytes, job);
    errors = errorsOf(check);
  }
  // The traceback starts with the lines of the check itself.
  return { errors: errors.replace(/^Traceback.*\n.*"<string>".*\n(?: {4}.*\n)*/, '').trim() };
}

export const PYTHON: Language = {
  title: 'Python',
  aliases: ['py', 'python', 'python3', 'py3', 'pypy', 'pypy3'],
  grammar: 'python',
  typicalWords: [
    'def',
    'print',
    'input',
    'range',
    'elif',
    'sys',
    'from',
    'not',
    'len',
    'None',
    'True',
  ],
  allowance: { timeFactor: 3, extraSeconds: 2, memoryFactor: 2, extraMegabytes: 32 },
  selfTest: 'print("ok")',
  inputNames: ['input', 'stdin', 'open'],
  functionNamedBy({ parent, prevSibling, nextSibling }) {
    const isLambda = nextSibling?.nextSibling?.name === 'LambdaExpression';
    return prevSibling?.name === 'def' || isLambda ? (parent ?? undefined) : undefined;
  },
  build: (job) => buildEach(job.sources, (source) => buildOne(source, job)),
  readCrash,
};
