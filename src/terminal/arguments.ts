import { EXIT, Fatal, localeOf, type Locale } from '../base/index.js';
import { MESSAGES, plain, printable, type Text } from '../view/index.js';

export interface Arguments {
  /** A command's name, or `chat`, `bot` and the like. Empty if there is none. */
  readonly mode: string;
  readonly words: readonly string[];
  /** The command that follows `--` in `numhop stress`. */
  readonly rest: readonly string[];
  readonly flags: ReadonlyMap<string, string>;
  readonly locale: Locale;
}

const TAKES_VALUE = ['locale', 'cases', 'seed', 'timeout', 'memory', 'out', 'csv', 'picture'];
const ALWAYS = ['help', 'version', 'locale'];
const MODE_FLAGS = new Map([
  ['bot', []],
  ['backup', []],
  ['restore', []],
  ['register', ['clear']],
  ['stress', ['cases', 'seed', 'timeout', 'memory', 'json']],
  ['grade', ['cases', 'seed', 'timeout', 'memory', 'json', 'csv', 'trust']],
  ['sandbox', []],
  ['explain', ['json', 'picture']],
  ['maze', ['json', 'picture']],
  ['map', ['json', 'picture']],
  ['cases', ['json', 'cases', 'seed', 'out']],
]);
const NO_INPUT = ['bot', 'register', 'chat', 'start', 'sandbox'];

export function badInput(...lines: readonly Text[]): Fatal {
  return new Fatal(printable(plain(...lines)), EXIT.badInput);
}

function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows has none of these, but Intl is slow to load and so is asked only there.
  const windows =
    process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '';
  return LC_ALL || LC_MESSAGES || LANG || windows;
}

/** Only `--word` is a flag. Node's parseArgs would also take the `-1` in `using -1` for one. */
export function readArguments(argv: readonly string[]): Arguments {
  const split = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const queue = argv.slice(0, split).map((word) => (word === '-h' ? '--help' : word));
  const plain: string[] = [];
  const flags = new Map<string, string>();
  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    const flag = /^--([a-z][a-z-]+)(?:=(.*))?$/i.exec(word);
    if (flag === null) plain.push(word);
    else flags.set(flag[1], flag[2] ?? (TAKES_VALUE.includes(flag[1]) ? queue.shift() : '') ?? '');
  }

  const [mode = '', ...words] = plain;
  const locale = localeOf(flags.get('locale') ?? systemLocale());
  const allowed = [...ALWAYS, ...(MODE_FLAGS.get(mode) ?? ['json'])];
  for (const [name, value] of flags) {
    if (allowed.includes(name) && TAKES_VALUE.includes(name) === (value !== '')) continue;
    throw badInput(MESSAGES[locale].terminal.badFlag(`--${name}`));
  }
  const rest = argv.slice(split + 1);
  // `--` only ends the flags, except in `numhop stress`, where a command to run follows it.
  if (mode !== 'stress') words.push(...rest.splice(0));
  if (NO_INPUT.includes(mode) && words.length > 0) {
    throw badInput(MESSAGES[locale].terminal.takesNoInput(mode));
  }
  return { mode, words, rest, flags, locale };
}
