/** How a source file in each language becomes a program in the scratch folder. */
import { extname } from 'node:path';
import {
  cppDriver,
  javaDriver,
  pythonDriver,
  withJavaScriptDriver,
  type Signature,
} from './drivers.js';

export interface Recipe {
  /** By name. */
  readonly files: Readonly<Record<string, string>>;
  /** Arguments for the tool, tried in turn until it succeeds. */
  readonly builds?: readonly (readonly string[])[];
  /** Given the path of the tool. */
  readonly command: (tool: string) => string[];
}

export interface Language {
  /** The first that works is used. */
  readonly tools: readonly string[];
  readonly hasRuntime: boolean;
  /** `code` is the source without its comments and strings. */
  recipe(source: string, code: string, signature?: Signature): Recipe;
}

const BINARY = process.platform === 'win32' ? 'solution.exe' : 'solution';
const AS_JUDGES_DO = ['-O2', '-w', '-DONLINE_JUDGE', '-o', BINARY];

/** The top-level class that holds `main`, and the public one, after which the file must be named. */
function javaClasses(code: string): { main?: string; file?: string } {
  const found: { main?: string; file?: string } = {};
  let [depth, current] = [0, ''];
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
  tools: ['gcc', 'clang', 'cc'],
  hasRuntime: false,
  recipe: (source) => ({
    files: { 'solution.c': source },
    builds: [['solution.c', ...AS_JUDGES_DO, '-lm']],
    command: () => [`./${BINARY}`],
  }),
};

const CPP: Language = {
  tools: ['g++', 'clang++', 'c++'],
  hasRuntime: false,
  recipe: (source, _code, signature) => ({
    files: { 'solution.cpp': source, ...(signature && { 'driver.cpp': cppDriver(signature) }) },
    builds: ['-std=gnu++20', '-std=gnu++17'].map((standard) => [
      signature ? 'driver.cpp' : 'solution.cpp',
      standard,
      ...AS_JUDGES_DO,
    ]),
    command: () => [`./${BINARY}`],
  }),
};

const PYTHON: Language = {
  tools: ['python3', 'python', 'py', 'pypy3'],
  hasRuntime: true,
  recipe: (source, _code, signature) => ({
    // The file is written as UTF-8, whatever its first lines say.
    files: {
      'solution.py': source.replace(/^(#.*coding[:=]\s*)[\w-]+/m, '$1utf-8'),
      ...(signature && { 'driver.py': pythonDriver(signature) }),
    },
    command: (tool) => [tool, signature ? 'driver.py' : 'solution.py'],
  }),
};

const JAVASCRIPT: Language = {
  tools: [process.execPath],
  hasRuntime: true,
  recipe(source, code, signature) {
    const name = /^[ \t]*(?:import[\s{*]|export\s)/m.test(code) ? 'solution.mjs' : 'solution.cjs';
    return {
      files: { [name]: signature ? withJavaScriptDriver(source, signature) : source },
      command: (tool) => [tool, name],
    };
  },
};

const JAVA: Language = {
  tools: ['javac'],
  hasRuntime: true,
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
    const options = ['-Xms16m', '-Xss64m', '-XX:+UseSerialGC', '-cp', '.'];
    return {
      files,
      builds: [['-encoding', 'UTF-8', '-nowarn', ...Object.keys(files)]],
      command: () => ['java', ...options, signature ? 'NumhopDriver' : main],
    };
  },
};

const BY_EXTENSION = new Map(
  Object.entries({
    '.c': C,
    '.cpp': CPP,
    '.cc': CPP,
    '.cxx': CPP,
    '.c++': CPP,
    '.py': PYTHON,
    '.js': JAVASCRIPT,
    '.cjs': JAVASCRIPT,
    '.mjs': JAVASCRIPT,
    '.java': JAVA,
  }),
);

export function languageOf(file: string): Language | undefined {
  return BY_EXTENSION.get(extname(file).toLowerCase());
}

export function withoutComments(source: string, language: Language): string {
  const comment = language === PYTHON ? /#.*/ : /\/\/.*|\/\*[^]*?\*\//;
  return source.replace(
    new RegExp(`${comment.source}|"(?:\\\\.|[^"\\\\\\n])*"|'(?:\\\\.|[^'\\\\\\n])*'`, 'g'),
    ' ',
  );
}
