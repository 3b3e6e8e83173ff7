/**
 * The tricky and the aimed inputs of a number puzzle. For the catalogue they are searched for once,
 * by `npm run tricky`, and stored. For a user's own rules they are searched for while the user waits.
 */
import type { Budget } from '../../../base/index.js';
import { EXTREMES, type TestCase } from '../../problem.js';
import { readCases } from '../judge-input.js';
import { variantsOf } from '../mistakes/variants.js';
import type { Input, NumberProblem } from '../problem.js';
import { isPuzzle, tipsOf } from '../puzzle.js';
import { questionOf } from '../question.js';
import { aimedInputs, QUICK_AIM } from './aim.js';
import AIMED from './aimed-inputs.json' with { type: 'json' };
import { BRIEF, findTricky, type Tricky } from './find-tricky.js';
import FOUND from './tricky-inputs.json' with { type: 'json' };

const searched = new WeakMap<NumberProblem, readonly Tricky[]>();

export function trickyOf(problem: NumberProblem, budget: Budget): readonly Tricky[] {
  // Prefer the stored inputs: `npm run tricky` had time to search much harder for them.
  const stored =
    isPuzzle(problem) && ((FOUND as Record<string, unknown>)[problem.id] as Tricky[] | undefined);
  const tricky = stored || (searched.get(problem) ?? findTricky(problem, BRIEF, budget));
  searched.set(problem, tricky);
  return tricky;
}

export function trickyCases(problem: NumberProblem, budget: Budget): TestCase<Input>[] {
  const tricky = trickyOf(problem, budget).map(([text, labels]) => ({
    cases: readCases(problem, text),
    labels,
  }));
  const variants = tricky.length > 0 ? variantsOf(questionOf(problem, tricky[0].cases[0])) : [];
  return tricky.map(({ cases, labels }) => ({
    cases,
    shows: labels.flatMap(
      (label) =>
        EXTREMES.find((one) => one === label) ?? variants.find(({ id }) => id === label) ?? [],
    ),
  }));
}

const aimedAt = new WeakMap<NumberProblem, readonly Input[]>();

/**
 * The aimed inputs. Those of a user's own rules are cached, because the search for a cause asks for
 * them again.
 */
export function aimedCases(problem: NumberProblem, budget: Budget): readonly Input[] {
  const stored = isPuzzle(problem) && (AIMED as Partial<Record<string, string[]>>)[problem.id];
  const tips = tipsOf(problem).worthTrying ?? [];
  if (stored) return [...tips, ...stored].map((text) => readCases(problem, text)[0]);
  const inputs = aimedAt.get(problem) ?? aimedInputs(problem, QUICK_AIM, budget);
  aimedAt.set(problem, inputs);
  return inputs;
}
