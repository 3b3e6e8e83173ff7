/** How a source file in each language becomes a program in the scratch folder. */
import { delimiter, extname } from 'node:path';
import {
  cppDriver,
  javaDriver,
  pythonDriver,
  signatureIn,
  withJavaScriptDriver,
  type Driven,
  type Signature,
} from './drivers.js';
import { textOf } from './source.js';
import type { RunLimits, Source } from './runner.js';

export interface Recipe {
  /** By name. */
  readonly files: Readonly<Record<string, string>>;
  /** Arguments for the tool, tried in turn until it succeeds. For a script they check its syntax. */
  readonly builds?: readonly (readonly string[])[];
  /** The one file that a build leaves, and the shell command that packs it if it is several. */
  readonly built?: { readonly name: string; readonly pack?: string };
  readonly command: (tool: string, limits: RunLimits) => string[];
}

export interface Language {
  readonly title: string;
  /** File extensions, and the tags of a code block. */
  readonly aliases: readonly string[];
  /** The first that works is used. */
  readonly tools: readonly string[];
  /** Address space that its runtime sets aside, and mostly never touches. */
  readonly reservedMegabytes?: number;
  /** `code` is the source without its comments and strings. */
  recipe(source: string, code: string, signature?: Driven): Recipe;
}

const BINARY = process.platform === 'win32' ? 'solution.exe' : 'solution';
const AS_JUDGES_DO = ['-O2', '-w', '-DONLINE_JUDGE', '-o', BINARY];

/** The top-level class that holds `main`, and the public one, after which the file must be named. */
function javaClasses(code: string): { main?: string; file?: string } {
  const found: { main?: string; file?: string } = {};
  let depth = 0;
  let current = '';
  for (const [token, open, name] of code.matchAll(
    /[{}]|\b(public\s+)?(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+([\p{L}\w$]+)|\bvoid\s+main\s*\(/gu,
  )) {
    if (token === '{' || token === '}') depth += token === '{' ? 1 : -1;
    else if (name === undefined) found.main ??= current;
    else if (depth === 0) [current, found.file] = [name, open ? name : found.file];
  }
  return found;
}

const C: Language = {
  title: 'C',
  aliases: ['c'],
  tools: ['gcc', 'clang', 'cc'],
  recipe: (source) => ({
    files: { 'solution.c': source },
    builds: ['11', '89'].map((year) => ['solution.c', `-std=gnu${year}`, ...AS_JUDGES_DO, '-lm']),
    built: { name: BINARY },
    command: () => [`./${BINARY}`],
  }),
};

const CPP: Language = {
  title: 'C++',
  aliases: ['cpp', 'cc', 'cxx', 'c++'],
  tools: ['g++', 'clang++', 'c++'],
  recipe: (source, _code, signature) => ({
    files: { 'solution.cpp': source, ...(signature && { 'driver.cpp': cppDriver(signature) }) },
    built: { name: BINARY },
    // Judges offer all of these, and each refuses programs that another takes.
    builds: ['17', '2b', '14', '11', '20', '98'].map((year) => [
      signature ? 'driver.cpp' : 'solution.cpp',
      `-std=gnu++${year}`,
      ...AS_JUDGES_DO,
    ]),
    command: () => [`./${BINARY}`],
  }),
};

const PYTHON: Language = {
  tools: ['python3', 'python', 'py', 'pypy3'],
  title: 'Python',
  aliases: ['py', 'python', 'python3', 'py3', 'pypy', 'pypy3'],
  recipe: (source, _code, signature) => ({
    // The file is written as UTF-8, whatever its first lines say.
    files: {
      'solution.py': source.replace(/^(#.*coding[:=]\s*)[\w-]+/m, '$1utf-8'),
      ...(signature && { 'driver.py': pythonDriver(signature) }),
    },
    builds: [['-c', 'compile(open("solution.py", "rb").read(), "solution.py", "exec")']],
    command: (tool) => [tool, signature ? 'driver.py' : 'solution.py'],
  }),
};

const JAVASCRIPT: Language = {
  tools: [process.execPath],
  title: 'JavaScript',
  aliases: ['js', 'cjs', 'mjs', 'javascript', 'node'],
  recipe(source, code, signature) {
    const name = /^[ \t]*(?:import[\s{*]|export\s)/m.test(code) ? 'solution.mjs' : 'solution.cjs';
    return {
      files: { [name]: signature ? withJavaScriptDriver(source, signature) : source },
      builds: [['--check', name]],
      command: (tool) => [tool, '--stack-size=65536', name],
    };
  },
};

const JAVA_RUNTIME_MEGABYTES = 48;
const QUICK_TO_START = ['-J-XX:+UseSerialGC', '-J-XX:TieredStopAtLevel=1', '-J-XX:-UsePerfData'];

const JAVA: Language = {
  tools: ['javac'],
  title: 'Java',
  aliases: ['java'],
  // Each of the runtime's own threads gets a stack as large as the program's.
  reservedMegabytes: 6144,
  recipe(source, code, signature) {
    const { main = 'Main', file = 'Source' } = javaClasses(code);
    const unpackaged = source.replace(/^[ \t]*package\s+[^;]+;/m, '');
    const files = signature
      ? {
          [`${file}.java`]: `import java.util.*; ${unpackaged}`,
          'NumhopDriver.java': javaDriver(signature),
        }
      : { [`${file}.java`]: unpackaged };
    // A small first heap makes Java collect its garbage, as it has to on a judge.
    const options = [
      '-Xms16m',
      '-Xss512m',
      '-XX:+UseSerialGC',
      '-XX:-UsePerfData',
      '-cp',
      `.${delimiter}solution.jar`,
    ];
    const heap = ({ megabytes }: RunLimits): string =>
      `-Xmx${Math.max(32, Math.min(megabytes, 4096) - JAVA_RUNTIME_MEGABYTES)}m`;
    return {
      files,
      builds: [
        [
          ...QUICK_TO_START,
          '-J-Xmx512m',
          '-encoding',
          'UTF-8',
          '-nowarn',
          '-proc:none',
          ...Object.keys(files),
        ],
      ],
      built: {
        name: 'solution.jar',
        pack: `jar ${QUICK_TO_START.join(' ')} -J-Xmx64m -c0Mf solution.jar *.class`,
      },
      command: (_, limits) => ['java', heap(limits), ...options, signature ? 'NumhopDriver' : main],
    };
  },
};

export const LANGUAGES = { cpp: CPP, python: PYTHON, java: JAVA, c: C, javascript: JAVASCRIPT };
export type LanguageName = keyof typeof LANGUAGES;
export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as LanguageName[];

export function languageCalled(alias: string): LanguageName | undefined {
  return LANGUAGE_NAMES.find((name) => LANGUAGES[name].aliases.includes(alias.toLowerCase()));
}

export function languageOf(file: string): LanguageName | undefined {
  return languageCalled(extname(file).slice(1));
}

/** A comment or string that is never closed runs to the end, which keeps this linear. */
export function withoutComments(source: Source): string {
  const { language } = source;
  const text = textOf(source);
  const comment = language === 'python' ? /#.*/ : /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
  return text.replace(
    new RegExp(`${comment.source}|"(?:\\\\.|[^"\\\\\\n])*"?|'(?:\\\\.|[^'\\\\\\n])*'?`, 'g'),
    ' ',
  );
}

export function recipeFor(source: Source, format?: Signature): Recipe {
  const code = withoutComments(source);
  return LANGUAGES[source.language].recipe(textOf(source), code, signatureIn(code, format));
}
