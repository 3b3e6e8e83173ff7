/**
 * Puts the edits in the order in which they are tried. The first one that passes is reported, so this
 * order is also what prefers the edit that a person would make to one that works by accident.
 */
import { expectedOutput, type SolvedTest } from '../../problems/index.js';
import type { ChangeKind, Explanation } from '../explanation.js';
import { contains, nameOfFunction, type Outline, type Span } from '../source/outline.js';
import type { Trial } from '../tester.js';
import { applied, type Edit } from './edit.js';
import { conditionEdits } from './edits/conditions.js';
import { nameEdits } from './edits/names.js';
import { numberEdits } from './edits/numbers.js';
import { outputEdits } from './edits/outputs.js';
import { searchEdits } from './edits/searches.js';
import { statementEdits } from './edits/statements.js';
import { wordEdits } from './edits/words.js';

/** An edit that is less likely than this is not tried at all. */
const LEAST_WEIGHT = 0.45;
/** Each further edit of one kind counts for a little less, so that no kind crowds out the others. */
const CROWDING = 0.03;
/** An input with no number above this, and with few characters, is too small to reach any limit. */
const SMALL = 100;

export interface Evidence extends Pick<Explanation, 'symptom' | 'flaw'> {
  readonly failure: Trial;
  /** Every run of the program so far. */
  readonly trials: readonly Trial[];
  /** An edit that mended an earlier failure. The runs above are then those of the edited program. */
  readonly made?: Candidate;
}

/** By how much each kind of edit becomes likelier. `others` is for the kinds that are not listed. */
type Factors = Partial<Record<ChangeKind | 'others', number>>;

const WHEN_SLOW: Factors = {
  lateMark: 4,
  noMark: 4,
  memo: 3,
  listAsSet: 3,
  queueEnd: 1,
  type: 1,
  others: 0.5,
};
const WHEN_NOT_SLOW: Factors = { memo: 0, listAsSet: 0, slowReading: 0 };
const WHEN_SMALL: Factors = { limit: 0.1, type: 0, slowReading: 0 };
const WHEN_BAD_INDEX: Factors = {
  size: 3,
  limit: 2,
  boundsFirst: 3,
  range: 2,
  swappedNames: 2,
  comparison: 1.5,
  condition: 0.3,
  statement: 0,
};
const WHEN_GOOD_INDEX: Factors = { boundsFirst: 0, range: 0.5, size: 0.5 };
const WHEN_ALWAYS_OFF_BY_SAME: Factors = { offByOne: 3, constant: 2, startMark: 2 };

export function isSlow({ run }: Trial): boolean {
  return run.ending === 'timed-out' || run.ending === 'too-large';
}

export function isSmall({ input, solved }: SolvedTest): boolean {
  if (input.length > 3 * SMALL) return false;
  // A row of a maze, such as 101101, is not a large number.
  const numbers = `${input} ${solved.map(({ score }) => score).join(' ')}`.replace(
    /\n[01]+$/gm,
    '',
  );
  return (numbers.match(/\d+/g) ?? []).every((number) => Number(number) < SMALL);
}

function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

function factorsFor({ failure, trials, symptom, flaw }: Evidence): Factors[] {
  const crash = symptom && 'crash' in symptom ? symptom.crash.kind : undefined;
  const failures = trials.filter(({ passed }) => !passed);
  const gaps = failures.map(({ wrong, solved }) => Number(wrong?.score) - Number(solved[0].score));
  const expected = expectedOutput(failure.solved);
  const printsMore = wordsOf(failure.run.stdout).length > wordsOf(expected).length;
  const largest = Math.max(
    ...wordsOf(`${failure.input.slice(0, SMALL)} ${expected.slice(0, SMALL)}`).map(
      (word) => Number(word) || 0,
    ),
  );
  return [
    isSlow(failure) ? WHEN_SLOW : WHEN_NOT_SLOW,
    isSmall(failure) && crash !== 'overflow' ? WHEN_SMALL : {},
    crash === 'index' ? WHEN_BAD_INDEX : WHEN_GOOD_INDEX,
    gaps.every((gap) => gap === gaps[0] && Math.abs(gap) <= 2) ? WHEN_ALWAYS_OFF_BY_SAME : {},
    { type: crash === 'overflow' ? 20 : largest > 2 ** 15 ? 1 : 0.2 },
    { extraPrint: printsMore ? 5 : 0, reset: failure.solved.length > 1 ? 6 : 1 },
    // An edit to a size or a limit cannot be the answer to a program that never passes.
    failures.length === trials.length ? { limit: 0.3 } : {},
    // Once a run has shown the flaw, an edit of another kind that passes only hides it.
    flaw ? { [flaw.kind]: 10, others: isSlow(failure) ? 0.1 : 1 } : {},
    // A recursion that is merely too deep for its language needs no edit to its logic.
    crash === 'recursion' && !isSmall(failure) ? { others: 0 } : {},
  ];
}

/** Functions that nothing calls, such as an earlier attempt that was left in the file. */
function unusedCode(outline: Outline, entry: string | undefined): Span[] {
  return outline.statements.filter((statement) => {
    if (statement.kind === 'import') return true;
    const name = statement.kind === 'function' ? nameOfFunction(statement) : undefined;
    if (
      name === undefined ||
      name === entry ||
      /^(main|compare|__|equals|hash|operator|run)/.test(name)
    )
      return false;
    return outline.all(name).every((use) => contains(statement, use));
  });
}

/** Edits on the line of a crash, or to the variables that it uses, come sooner. */
function nearness({ symptom }: Evidence, outline: Outline): (edit: Edit) => number {
  const number = symptom?.line?.number;
  if (number === undefined) return () => 1;
  const names = outline.tokensOn(number).filter(({ kind }) => kind === 'name');
  const related = new Set(
    names.flatMap(({ text }) => outline.all(text)).map((use) => outline.lineOf(use).number),
  );
  return ({ splices }) => {
    const line = outline.parsed.lineAt(splices[0].from);
    return line === number ? 2.5 : related.has(line) ? 1.3 : 0.7;
  };
}

export interface Candidate extends Edit {
  /** The whole program with the edit made. */
  readonly text: string;
}

/** Both edits as one, which is reported on the first one's line. Undefined if they overlap. */
function following(first: Edit | undefined, second: Edit): Edit | undefined {
  if (first === undefined) return second;
  const overlaps = (one: Span): boolean =>
    first.splices.some(({ from, to }) => one.from <= to && from <= one.to);
  return second.splices.some(overlaps)
    ? undefined
    : { kind: first.kind, weight: second.weight, splices: [...first.splices, ...second.splices] };
}

/** Up to `most` different edits, the likeliest first. `entry` is the function that the judge calls. */
export function rankedEdits(
  outline: Outline,
  evidence: Evidence,
  most: number,
  entry?: string,
): Candidate[] {
  const factors = factorsFor(evidence);
  const near = nearness(evidence, outline);
  const unused = unusedCode(outline, entry);
  const weighed = [numberEdits, wordEdits, nameEdits, conditionEdits, statementEdits, searchEdits]
    .flatMap((editsOf) => [...editsOf(outline)])
    .concat([...outputEdits(outline, evidence.failure)])
    .filter(
      ({ splices }) => splices.length > 0 && !unused.some((span) => contains(span, splices[0])),
    )
    .map((edit) => ({
      ...edit,
      weight: factors.reduce(
        (all, one) => all * (one[edit.kind] ?? one.others ?? 1),
        edit.weight * near(edit),
      ),
    }))
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .sort((a, b) => b.weight - a.weight);

  const counts = new Map<ChangeKind, number>();
  const spread = weighed.map((edit) => {
    const before = counts.get(edit.kind) ?? 0;
    counts.set(edit.kind, before + 1);
    return { ...edit, weight: edit.weight / (1 + CROWDING * before) };
  });

  const byText = new Map<string, Candidate>();
  const edits = spread
    .sort((a, b) => b.weight - a.weight)
    .flatMap((edit) => following(evidence.made, edit) ?? []);
  for (const edit of edits) {
    const text = applied(edit.splices, outline.text);
    if (text !== outline.text && !byText.has(text)) byText.set(text, { ...edit, text });
    if (byText.size === most) break;
  }
  return [...byText.values()];
}
