/** Puts the explanation of a failure into words: first the line at fault, and then the cause. */
import type { Change, Explanation, Observation, SourceLine, Symptom } from '../judge/index.js';
import type { MistakeKind, Trait } from '../problems/index.js';
import { mistakeWords } from './fault.js';
import type { Wording } from './messages/wording.js';
import { grouped, joined, quote, t, type Text } from './text.js';

const LONGEST_CODE = 120;
const MOST_CHANGED_LINES = 3;
/** These mistakes are seen directly. The others are inferred, from a program that acts like them. */
const SEEN_DIRECTLY: readonly MistakeKind[] = [
  'absentLine',
  'debugPrints',
  'ignoresInput',
  'ownFile',
  'printedNothing',
  'recursionLimit',
];

function codeOf({ text }: SourceLine): Text {
  return quote(text.trim(), LONGEST_CODE);
}

/** Indentation is part of a line's meaning only in Python, whose lines do not end in these signs. */
function isSameCode(a: SourceLine, b: SourceLine): boolean {
  return /[;{}]$/.test(a.text) ? a.text.trim() === b.text.trim() : a.text === b.text;
}

/** For a change that only puts some neighbouring lines after the ones that follow them. */
function moveStep({ lines }: Change, { say: { diagnosis } }: Wording): Text | undefined {
  const [old, now] = ['-', '+'].map((wanted) => lines.filter(({ sign }) => sign === wanted));
  if (old.length < 2 || old.length !== now.length) return undefined;
  const first = old[0].number;
  const last = old[old.length - 1].number;
  if (last - first !== old.length - 1) return undefined;
  const moved = old.findIndex(
    (_, count) =>
      count > 0 && now.every((line, at) => isSameCode(line, old[(at + count) % old.length])),
  );
  return moved < 0 ? undefined : diagnosis.moved(first, first + moved - 1, last);
}

/** One phrase for each line that a change replaces, removes or adds. */
function changeSteps({ lines }: Change, { say: { diagnosis } }: Wording): Text[] {
  const has = (sign: string, number: number): boolean =>
    lines.some((line) => line.sign === sign && line.number === number);
  return lines.flatMap((line, at): Text[] => {
    const { sign, number } = line;
    if (sign === '-') return has('+', number) ? [] : [diagnosis.removed(number)];
    if (has('-', number)) return [t`${diagnosis.replaced(number)} ${codeOf(line)}`];
    const before = lines[at - 1] as typeof line | undefined;
    if (before?.sign === '+' && before.number === number - 1) return [codeOf(line)];
    return [t`${number > 1 ? diagnosis.added(number - 1) : diagnosis.addedFirst} ${codeOf(line)}`];
  });
}

function changeText(change: Change, wording: Wording): Text {
  const { diagnosis } = wording.say;
  const move = moveStep(change, wording);
  const steps = move ? [move] : changeSteps(change, wording);
  const more = steps.length - MOST_CHANGED_LINES;
  const shown = [
    ...steps.slice(0, MOST_CHANGED_LINES),
    ...(more > 0 ? [diagnosis.moreLines(more)] : []),
  ];
  return diagnosis.change({ style: 'spoiler', text: joined(shown, '. ') });
}

/** `quoted` is the line that the reader has just been shown. */
function symptomText(symptom: Symptom, quoted: SourceLine | undefined, { say }: Wording): Text {
  const { line } = symptom;
  const place =
    line && line.number !== quoted?.number
      ? { number: line.number, code: codeOf(line) }
      : undefined;
  if (symptom.kind === 'busy') {
    const { growth } = symptom;
    const grew = growth ? [say.diagnosis.grew(quote(growth.name), growth.from, growth.to)] : [];
    return joined([say.diagnosis.busy(place), ...grew], ' ');
  }
  const { crash } = symptom;
  const [, meaning] = say.crashes[crash.kind](crash);
  if (line === undefined) return meaning;
  if (symptom.kind === 'silent')
    return say.diagnosis.wentWrong(place, meaning || quote(crash.message, LONGEST_CODE));
  // The runtime's own words are what a student would search for.
  return say.diagnosis.crashed(
    place,
    t`${meaning}${meaning && ' '}(${quote(crash.message, LONGEST_CODE)})`,
  );
}

/** What the failures had in common, if anything was found. */
export function observationText({ observations }: Explanation, { say }: Wording): Text | undefined {
  // Each table has one function for each kind, which TypeScript cannot match up by itself.
  const traitText = (trait: Trait): Text => (say.traits[trait.kind] as (one: Trait) => Text)(trait);
  const sentences = observations.map((observation) =>
    observation.kind === 'failsWhere'
      ? say.stress.failsWhere(traitText(observation.trait), observation)
      : (say.observations[observation.kind] as (one: Observation) => Text)(observation),
  );
  return sentences.length > 0 ? joined(sentences, ' ') : undefined;
}

function causesOf(explanation: Explanation, wording: Wording): Text[] {
  const { stress, flaws } = wording.say;
  const { flaw, mistakes } = explanation;
  if (flaw) {
    const figure =
      flaw.figure &&
      (/^\d+$/.test(flaw.figure) ? grouped(BigInt(flaw.figure)) : quote(flaw.figure));
    return [stress.likelyCause(...flaws[flaw.kind](figure))];
  }
  const observation = observationText(explanation, wording);
  if (observation) return [stress.observed(observation)];
  return mistakes.map((mistake, at) => {
    const [, cause, remedy] = mistakeWords(mistake, wording);
    if (at > 0) return stress.orElse(cause);
    return (SEEN_DIRECTLY.includes(mistake.kind) ? stress.likelyCause : stress.actsAsIf)(
      cause,
      remedy,
    );
  });
}

/** The line at fault, what happened there, the change behind a spoiler, and the cause. */
export function causeLines(explanation: Explanation, wording: Wording): Text[] {
  const { symptom, flaw, change } = explanation;
  // The busiest line of a slow program need not be wrong, so the student is not sent there.
  const blamed = symptom?.kind === 'busy' && !flaw && !change ? undefined : explanation.line;
  const lines = [
    blamed && wording.say.diagnosis.lookAt(blamed.number, codeOf(blamed)),
    change && changeText(change, wording),
    symptom && symptomText(symptom, blamed, wording),
    ...causesOf(explanation, wording),
  ];
  return lines.filter((line): line is Text => Boolean(line));
}

/** The cause in a few words, which are the same for all programs that share it. It quotes no source. */
export function causeLabel(
  { flaw, mistakes, symptom }: Explanation,
  wording: Wording,
): Text | undefined {
  const { say } = wording;
  if (flaw) return say.flaws[flaw.kind]()[0];
  if (mistakes.length > 0) return mistakeWords(mistakes[0], wording)[1];
  const crash = symptom && symptom.kind !== 'busy' ? symptom.crash : undefined;
  return crash && crash.kind !== 'other' ? say.crashes[crash.kind](crash)[0] : undefined;
}
