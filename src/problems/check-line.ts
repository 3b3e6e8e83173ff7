import { attempt, tidy, tidyLines, UserError } from '../base/index.js';
import type { Asked } from './asked.js';
import { numberPuzzleCalled } from './catalogue.js';
import { startOf } from './lookup.js';
import { readAnyAsked, type NamedInput } from './named-input.js';
import { namedBy } from './names.js';
import { looksLikeSourceCode } from './numbers/answers/readings.js';
import type { SavedRef } from './reference.js';

export interface CheckLine {
  readonly asked: Asked | NamedInput;
  /** The user's answer. */
  readonly typed: string;
}

/** Reading is tried at no more places than this, which keeps it linear. */
const MOST_ARROWS = 2;

/** As in a list of counterexamples: `5 17 ans: 4`. */
const ANSWER_LABEL =
  /(?<![a-z가-힣])(?:(?:answer|ans|output|expected|correct|정답|답|출력) ?(?:[:=]|-+>)?)(?![a-z가-힣])/gi;

/** Whether a line has an answer after its input, and says so. */
export function hasLabelledAnswer(text: string): boolean {
  return [...tidyLines(text).matchAll(ANSWER_LABEL)].some(({ index }) => index > 0);
}

/** Where the answer may start, the likeliest first: the last `=`, or else a `#` or an arrow. */
function breaksIn(line: string): RegExpExecArray[] {
  const signs = [...line.matchAll(/(?<![=!<>])=(?![=>])/g)];
  const spaced = signs.filter(({ index }) => /\s/.test(line[index - 1] ?? ''));
  const arrows = [...line.matchAll(/#|(?<!-)-+>|=>|→/g)].slice(0, MOST_ARROWS);
  const labels = [...line.matchAll(ANSWER_LABEL)].slice(-1);
  return [...labels, ...new Set([...signs.slice(-1), ...spaced.slice(-1)]), ...arrows];
}

/** Reads `QUESTION = ANSWER`. The answer is read in a worker, as that takes the rules. */
export function readCheckLine(text: string, saved?: SavedRef): CheckLine {
  const named = saved ? undefined : namedBy(startOf(text).words).at(0);
  // A phone types three dots as one character. On a board they are three cells, and not a range.
  const isBoard = named !== undefined && !numberPuzzleCalled(named.listing.id);
  const line = tidyLines(isBoard ? text.replaceAll('…', '...') : text);
  let firstError: UserError | undefined;
  for (const { index, 0: sign } of breaksIn(line)) {
    const typed = line.slice(index + sign.length);
    if (tidy(typed) === '') break;
    const asked = attempt(() => readAnyAsked(line.slice(0, index), saved));
    if ('input' in asked && asked.input === '') continue;
    if (!(asked instanceof UserError)) return { asked, typed };
    if (!/^[#>=→-]{2,}$|^[#→]$/.test(sign)) firstError ??= asked;
  }
  if (looksLikeSourceCode(line))
    throw new UserError({
      code: 'sourceCode',
      puzzle: namedBy(line.split(/\s/, 8)).at(0)?.listing.id ?? '1697',
    });
  throw firstError ?? new UserError({ code: 'missingAnswer' });
}
