import { errorReply, type App } from '../../app/index.js';
import { UserError, type Locale } from '../../base/index.js';
import { DEFAULT_SEED, type ProblemRef } from '../../problems/index.js';
import { languageOf } from '../../sandbox/index.js';
import { MESSAGES } from '../../view/index.js';
import { badInput, type Arguments } from '../arguments.js';
import { problemNamed } from '../problem-named.js';

export interface CaseOptions {
  readonly ref: ProblemRef;
  /** Only if it was given. */
  readonly count?: number;
  readonly seed: number;
  readonly locale: Locale;
}

export interface StressOptions extends CaseOptions {
  /** A source file, or a command with its arguments. */
  readonly program: string | readonly string[];
  /** These two only if they were given. */
  readonly timeoutMs?: number;
  readonly megabytes?: number;
  readonly json: boolean;
}

const NUMBER_FLAGS = {
  cases: { low: 1, high: 100_000, example: '500' },
  seed: { low: 0, high: 2 ** 32 - 1, example: '7' },
  // The floor catches `--timeout 2`, typed for two seconds.
  timeout: { low: 20, high: 600_000, example: '500 (ms), --timeout 2s' },
  memory: { low: 1, high: 1_000_000, example: '256' },
};

function numberFlag(
  flag: keyof typeof NUMBER_FLAGS,
  { flags, locale }: Arguments,
): number | undefined {
  const { low, high, example } = NUMBER_FLAGS[flag];
  const typed = flags.get(flag);
  if (typed === undefined) return undefined;
  const seconds = flag === 'timeout' ? /^([\d.]+)s$/.exec(typed) : null;
  const text = seconds
    ? `${Math.round(Number(seconds[1]) * 1000)}`
    : typed.replace(flag === 'memory' ? /mb$/i : /ms$/, '');
  if (/^\d+$/.test(text) && +text >= low && +text <= high) return +text;
  throw badInput(MESSAGES[locale].terminal.badFlagValue(flag, low, high, example));
}

export async function readCaseOptions(
  words: readonly string[],
  args: Arguments,
  example: string,
  app: App,
): Promise<CaseOptions> {
  const { locale } = args;
  const ref = await problemNamed(words.join(' '), app);
  if (ref instanceof UserError) throw badInput(...errorReply(ref, example, locale).lines);
  return {
    ref,
    locale,
    count: numberFlag('cases', args),
    seed: numberFlag('seed', args) ?? DEFAULT_SEED,
  };
}

export async function readStressOptions(args: Arguments, app: App): Promise<StressOptions> {
  const { words, rest, locale } = args;
  const file = rest.length === 0 ? words.at(-1) : undefined;
  if (!rest[0] && (file === undefined || languageOf(file) === undefined))
    throw badInput(MESSAGES[locale].stress.missingProgram);
  return {
    ...(await readCaseOptions(
      file ? words.slice(0, -1) : words,
      args,
      'numhop stress atob sol.cpp',
      app,
    )),
    program: file ?? rest,
    json: args.flags.has('json'),
    ...readChosenLimits(args),
  };
}

export function readChosenLimits(args: Arguments): Pick<StressOptions, 'timeoutMs' | 'megabytes'> {
  return { timeoutMs: numberFlag('timeout', args), megabytes: numberFlag('memory', args) };
}
