/** What C and C++ share: running the compiler, and reading the sanitizer's reports. */
import { crashFrom, linesIn, type Crash, type ErrorText } from '../evidence.js';
import type { Files, Launch } from '../host.js';
import type { Build, RunLimits } from '../runner.js';
import { isUnicode, textOf, type Source } from '../source.js';
import { harnessFile } from '../toolkit.js';
import { BUILD_LIMITS, errorsOf, type Built, type Program, type Workshop } from './language.js';
import { probed } from './probing.js';

export const BINARY = process.platform === 'win32' ? 'solution.exe' : 'solution';
export const AS_JUDGES_DO = ['-w', '-DONLINE_JUDGE', '-pipe'];
/** With this, the containers of C++ check their indexes. */
export const UNOPTIMISED = ['-O0', '-D_GLIBCXX_ASSERTIONS'];
/** Only faults that can change an answer. Others, such as a shift of a negative number, seldom do. */
const SANITIZER = [
  '-fsanitize=address,signed-integer-overflow,bounds,null,integer-divide-by-zero,vla-bound,return',
  '-fno-sanitize-recover=all',
  '-g1',
  // With this macro defined, GCC would not use the precompiled header.
  '-U__SANITIZE_ADDRESS__',
  // With some kernels, a program at a random address collides with the sanitizer's own memory.
  ...(process.platform === 'linux' ? ['-no-pie'] : []),
];
const SANITIZER_SETTINGS = {
  ASAN_OPTIONS:
    'detect_leaks=0:handle_abort=1:quarantine_size_mb=8:malloc_context_size=0:print_legend=0:alloc_dealloc_mismatch=0',
  UBSAN_OPTIONS: 'print_stacktrace=1',
};

export const OPTIONS: Record<Build, readonly string[]> = {
  judged: ['-O2'],
  quick: UNOPTIMISED,
  sanitized: [...UNOPTIMISED, ...SANITIZER],
  probed: ['-O2'],
};

/** The compiler takes any bytes in comments and strings, but not UTF-16 or an old Ctrl-Z at the end. */
export function bytesOf(source: Source): string | Uint8Array {
  return isUnicode(source.bytes) ? textOf(source) : source.bytes.filter((byte) => byte !== 0x1a);
}

export function probeFiles(): Files {
  return { 'probe.h': harnessFile('c/probe.h'), 'probe.c': harnessFile('c/probe.c') };
}

function programOf(binary: Uint8Array, build: Build): Program {
  const plain = (limits: RunLimits): Launch => ({ command: [`./${BINARY}`], limits });
  // The sanitizer reserves terabytes of address space. The memory that it touches is still limited.
  const sanitized = (limits: RunLimits): Launch => ({
    ...plain(limits),
    env: SANITIZER_SETTINGS,
    reservedMegabytes: Infinity,
  });
  const launches = { judged: plain, quick: plain, sanitized, probed: probed(plain) };
  return { files: { [BINARY]: binary }, launch: launches[build] };
}

/** Tries each command in turn. If none works, the errors of the first are reported. */
export async function compile(
  workshop: Workshop,
  files: Files,
  commands: readonly (readonly string[])[],
  build: Build,
): Promise<Built> {
  let errors: string | undefined;
  for (const command of commands) {
    const launch = { command: [...command, '-o', BINARY], limits: BUILD_LIMITS, product: BINARY };
    const outcome = await workshop.compile(files, launch);
    if (outcome.ending === 'finished') return programOf(outcome.output, build);
    errors ??= errorsOf(outcome);
    // A build that was too slow or too large would be so again.
    if (outcome.ending !== 'crashed') break;
  }
  return { errors: errors ?? '' };
}

const ERROR_TEXTS: readonly ErrorText[] = [
  ['overflow', /overflow: (?<operation>.*) cannot be represented in type '(?<type>[^']*)'/],
  [
    'index',
    /index (?<index>-?\d+) out of bounds for type '(?<type>[^'[]*(?:\[(?<length>\d+)\])?[^']*)'/,
  ],
  ['index', /\(which is (?<index>\d+)\) >= .*\(which is (?<length>\d+)\)/],
  ['empty', /Assertion '!(?:this->)?empty\(\)'/],
  ['index', /Assertion '[^']*size\(\)'|buffer-(?:over|under)flow/],
  ['key', /map::at/],
  ['notANumber', /invalid_argument.*sto\w+/],
  ['divideByZero', /division by zero|FPE/],
  ['null', /null pointer/],
  ['negativeSize', /non-positive value (?<length>-?\d+)/],
  ['noReturn', /end of a value-returning function/],
  ['recursion', /stack-overflow/],
  ['memory', /bad_alloc|length_error|out of memory|allocation size|too large for the stack/],
  ['badAddress', /SEGV|use-after|double-free/],
];
/** A stack that overflows with fewer calls than this on it was filled by one large array. */
const LEAST_RECURSION = 20;

/** The message is from the C++ library if it has one, since the sanitizer then only sees an abort. */
export function readCrash(stderr: string): Crash | undefined {
  const message =
    /runtime error: .*/.exec(stderr)?.[0] ??
    /Assertion ['`].*/.exec(stderr)?.[0] ??
    /terminate called after throwing an instance of (.*\n.*)/
      .exec(stderr)?.[1]
      .replace(/\s+/g, ' ') ??
    /AddressSanitizer: .*?(?= on | \(|$)/m.exec(stderr)?.[0];
  if (message === undefined) return undefined;
  // A report may go on to say where the memory was allocated. Only its first stack trace is the crash.
  const trace = /^ +#0 .*\n(?: +#\d+ .*\n)*/m.exec(stderr)?.[0] ?? '';
  const stated = linesIn(stderr, /solution\.c(?:pp)?:(\d+):\d+: runtime error/g);
  const frames = linesIn(trace, /solution\.c(?:pp)?:(\d+)/g);
  const lines = stated.length > 0 ? [stated[0], ...frames.slice(1)] : frames;
  const isOneArray = message.includes('stack-overflow') && frames.length < LEAST_RECURSION;
  return crashFrom(
    isOneArray ? 'a local variable is too large for the stack' : message,
    lines,
    ERROR_TEXTS,
  );
}
