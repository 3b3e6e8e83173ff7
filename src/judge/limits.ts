/** The time, memory and stack that a judge gives each language. */
import { USUAL_LIMITS, type Problem } from '../problems/index.js';
import { LANGUAGES, type LanguageName, type RunLimits } from '../sandbox/index.js';

/** Node alone would come near the smallest limit in the catalogue. */
const LEAST_WITH_RUNTIME_MB = 128;
/** This is not the judge's machine, so a program fails only if it is clearly too slow. */
const MARGIN = { factor: 1.5, ms: 50 };
const NEAR_SHARE = 0.8;

export interface JudgeLimits extends RunLimits {
  /** The name of the language that these limits are for. Empty for a command, whose language is not known. */
  readonly language: string;
  /** The judge's own time for this language. `ms` is where a run is stopped, and fails. */
  readonly statedMs: number;
  /** A run that takes longer gets a warning. */
  readonly warnMs: number;
  /** How many times as long as C++ this language is allowed, on a problem of two seconds. */
  readonly languageFactor: number;
}

/** Limits that the user gave with `--timeout` and `--memory`. */
export interface ChosenLimits {
  readonly timeoutMs?: number;
  readonly megabytes?: number;
}

/** A command's language is not known, so it gets the most that any has. What the user chose wins. */
export function limitsFor(
  { listing }: Problem,
  language: LanguageName | undefined,
  chosen: ChosenLimits = {},
): JudgeLimits {
  const [seconds, megabytes] = listing?.limits ?? USUAL_LIMITS;
  const { timeFactor, extraSeconds, memoryFactor, extraMegabytes, stackMegabytes } =
    LANGUAGES[language ?? 'python'].allowance;
  const statedMs = 1000 * (seconds * timeFactor + extraSeconds);
  // Only Baekjoon is known to give slow languages more. Elsewhere, using the extra gets a warning.
  const strict = listing?.limits && !listing.url?.includes('acmicpc.net');
  const memory =
    chosen.megabytes ??
    Math.max(
      megabytes * memoryFactor + extraMegabytes,
      memoryFactor > 1 ? LEAST_WITH_RUNTIME_MB : 0,
    );
  return {
    language: language ? LANGUAGES[language].title : '',
    ms: chosen.timeoutMs ?? statedMs * MARGIN.factor + MARGIN.ms,
    statedMs: chosen.timeoutMs ?? (strict ? 1000 * seconds : statedMs),
    warnMs: chosen.timeoutMs ?? NEAR_SHARE * (strict ? 1000 * seconds : statedMs),
    languageFactor: timeFactor + extraSeconds / 2,
    megabytes: memory,
    stackMegabytes: stackMegabytes ?? Math.min(memory, 1024),
  };
}
