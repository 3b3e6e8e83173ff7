/** What is wrong with an output, as plain data. `src/view/fault.ts` puts each into words. */

/** The parts that a judge may want in an output, such as a count and then a path. */
export type OutputPart =
  'cost' | 'count+1' | 'summary' | 'best' | 'ways' | 'values' | 'letters' | 'yes' | 'one' | 'case';

/**
 * Steps count from 1. States and moves are already written out as text. `costs` says that the moves
 * differ in cost, so that the message speaks of a cheaper path and not of a shorter one.
 */
export type OutputFault =
  /** `wrongOutput` claims no more than that the output is not a right one. */
  | { readonly code: 'wrongOutput' | 'noOutput' | 'missingCase' | 'case' }
  | { readonly code: 'pathExists' | 'noPath' | 'plusOneMissing' | 'miscounted' | 'wrongWays' }
  | { readonly code: 'longer' | 'tooLow' | 'tooHigh'; readonly costs: boolean }
  | { readonly code: 'format'; readonly parts: readonly OutputPart[]; readonly costs: boolean }
  | { readonly code: 'overLimit' | 'pastAtMost'; readonly limit: bigint }
  | { readonly code: 'valueCount'; readonly found: number; readonly wanted: number }
  /** `line` and `place` say where the value stands in the right output. */
  | {
      readonly code: 'wrongValue';
      readonly line: number;
      readonly place: number;
      readonly found: string;
      readonly wanted: string;
    }
  | { readonly code: 'tie'; readonly first: string }
  | { readonly code: 'wrongStart' | 'wrongEnd'; readonly value: string; readonly wanted: string }
  | { readonly code: 'runsAway'; readonly step: bigint }
  | {
      readonly code: 'doesNotApply';
      readonly step: bigint;
      readonly move: string;
      readonly from: string;
    }
  | {
      readonly code: 'noSuchMove' | 'leavesRange' | 'forbidden' | 'detour';
      readonly step: bigint;
      readonly from: string;
      readonly to: string;
      readonly costs: boolean;
    };

/**
 * Whether an output that the judge cannot read still shows the right answer, as `4.0` and
 * `Answer: 4` do for 4. Only then is it fair to call its format wrong, and not its value.
 */
export function showsAnswer(output: string, expected: string): boolean {
  const wordsOf = (text: string): string[] =>
    (text.toLowerCase().match(/-?\d+(?:\.\d+)?|\p{L}+|[*+/-]/gu) ?? []).map((word) =>
      word.replace(/\.0+$/, ''),
    );
  const wanted = wordsOf(expected);
  let found = 0;
  for (const word of wordsOf(output)) if (word === wanted[found]) found++;
  return found === wanted.length;
}
