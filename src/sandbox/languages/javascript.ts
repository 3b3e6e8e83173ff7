/** JavaScript, on the same Node that runs numhop. Its driver and its probe are in harness/javascript. */
import { crashFrom, linesIn, type Crash, type ErrorText } from '../evidence.js';
import type { Launch } from '../host.js';
import type { RunLimits } from '../runner.js';
import type { Call } from '../signature.js';
import { textOf, type Source } from '../source.js';
import { insertion, ParsedSource } from '../syntax.js';
import { harnessFile } from '../toolkit.js';
import { BUILD_LIMITS, buildEach, errorsOf } from './language.js';
import type { BuildJob, Built, Language } from './language.js';
import { lineMarks, probed } from './probing.js';

/** Newer versions of Node reserve tens of gigabytes of address space as they start. */
const RESERVED_MEGABYTES = 48 * 1024;

const ERROR_TEXTS: readonly ErrorText[] = [
  ['recursion', /^RangeError: Maximum call stack/],
  ['null', /^TypeError: Cannot (?:read|set) properties of \w+ \(\w+ '(?<name>.*)'\)/],
  ['null', /^TypeError: (?:undefined is not iterable|Cannot destructure .* (?:undefined|null))/],
  ['undefinedName', /^ReferenceError: (?<name>\S+) is not defined/],
  ['notANumber', /^SyntaxError: Cannot convert (?<text>.*) to a BigInt/],
  ['divideByZero', /^RangeError: Division by zero/],
  ['noFile', /^Error: ENOENT: [^']*'(?<name>.*)'/],
  ['noModule', /Cannot find (?:module|package) '(?<name>[^']*)'/],
  ['memory', /allocation failed|maximum size exceeded/],
  ['wrongType', /^TypeError/],
];

function readCrash(stderr: string): Crash | undefined {
  const error = Array.from(stderr.matchAll(/^\w*Error\b.*/gm)).at(-1);
  if (error === undefined) return undefined;
  const lines = linesIn(stderr.slice(error.index), /solution\.[cm]js:(\d+)/g);
  return crashFrom(error[0], lines, ERROR_TEXTS);
}

/** Node has to be told, by the file's extension, that a program uses `import`. */
function isModule(source: Source): boolean {
  const text = textOf(source);
  if (!text.includes('import') && !text.includes('export')) return false;
  return new ParsedSource(source, 'javascript').nodes(/^(?:Import|Export)Declaration$/).length > 0;
}

/**
 * The code that calls a solution's function. It goes after the student's code, so that no line
 * moves.
 */
function driver({ name, isMethod }: Call): string {
  const method = `(...values) => new Solution().${name}(...values)`;
  return `\n;numhopCall(${isMethod ? method : name});\n`;
}

function withProbeCalls(source: Source): string {
  const parsed = new ParsedSource(source, 'javascript');
  const watches = parsed.nodes(/^VariableDefinition$/).flatMap((node) => {
    const { parent } = node;
    const mayBeContainer = /^(?:Array|New|Call)Expression$/.test(
      node.nextSibling?.nextSibling?.name ?? '',
    );
    const isStatement =
      parent?.name === 'VariableDeclaration' &&
      /^(?:Block|Script)$/.test(parent.parent?.name ?? '');
    const name = parsed.textOf(node);
    return isStatement && mayBeContainer
      ? [insertion(parent.to, `;numhopWatch("${name}", () => ${name});`)]
      : [];
  });
  return parsed.replaced([...watches, ...lineMarks(parsed, 'numhopAt')]);
}

async function buildOne(source: Source, { build, call, workshop }: BuildJob): Promise<Built> {
  const node = workshop.tool([process.execPath]);
  const name = isModule(source) ? 'solution.mjs' : 'solution.cjs';
  const text = build === 'probed' ? withProbeCalls(source) : textOf(source);
  if (build !== 'quick') {
    const check = await workshop.compile(
      { [name]: text },
      {
        command: [node, '--check', name],
        limits: BUILD_LIMITS,
        reservedMegabytes: RESERVED_MEGABYTES,
      },
    );
    if (check.ending !== 'finished')
      return {
        errors: errorsOf(check)
          .replace(/^ +at .*node:.*\n|^Node\.js v.*/gm, '')
          .trim(),
      };
  }
  const helpers = [...(call ? ['call.cjs'] : []), ...(build === 'probed' ? ['probe.cjs'] : [])];
  const files = { [name]: call ? text + driver(call) : text };
  for (const helper of helpers) files[helper] = harnessFile(`javascript/${helper}`);
  const command = [
    node,
    '--stack-size=65536',
    ...helpers.map((helper) => `--require=./${helper}`),
    name,
  ];
  const launch = (limits: RunLimits): Launch => ({
    command,
    limits,
    reservedMegabytes: RESERVED_MEGABYTES,
  });
  return { files, launch: build === 'probed' ? probed(launch) : launch };
}

export const JAVASCRIPT: Language = {
  title: 'JavaScript',
  aliases: ['js', 'cjs', 'mjs', 'javascript', 'node'],
  grammar: 'javascript',
  typicalWords: ['console', 'require', 'function', 'let', 'const', 'var', 'process'],
  // Node is told that it has 64 MB of stack, as on Baekjoon, and needs a little more than that.
  allowance: {
    timeFactor: 3,
    extraSeconds: 2,
    memoryFactor: 2,
    extraMegabytes: 0,
    stackMegabytes: 80,
  },
  selfTest: 'console.log("ok")',
  inputNames: ['stdin', 'readFileSync'],
  functionNamedBy: ({ name, parent }) =>
    name.endsWith('Definition') ? (parent ?? undefined) : undefined,
  build: (job) => buildEach(job.sources, (source) => buildOne(source, job)),
  readCrash,
};
