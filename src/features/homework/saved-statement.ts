/** The statement of a saved puzzle, which is made from its rules. */
import { SUBMIT_PROGRAM, TRY_PROBLEM, type Interaction, type Work } from '../../app/index.js';
import { unlessLimit } from '../../base/index.js';
import {
  exactAnswer,
  NumberInputs,
  pathOf,
  problemOfRules,
  type Input,
  type SavedRef,
} from '../../problems/index.js';
import { splitSolveLine } from '../../rules/index.js';
import { code, listing, statementParts, t, type Reply } from '../../view/index.js';
import { HOMEWORK_WORDS } from './words/words.js';

/** The sample is a small case with an exact answer, and a path of a few moves if there is one. */
export const drawSaved: Work<Pick<SavedRef, 'name' | 'rules' | 'statement'>> = {
  name: 'saved',
  patient: true,
  run({ name, rules: line, statement }, context) {
    const problem = problemOfRules(line);
    const words = HOMEWORK_WORDS[context.locale].saved;
    const { budget } = context;
    const inputs = new NumberInputs(problem, 1, budget);
    let sample: Input | undefined;
    for (let tries = 0, longest = -2n; tries < 20 && longest < 3n; tries++) {
      const input = unlessLimit(() => inputs.random(false, 20n));
      const answered = input && unlessLimit(() => exactAnswer(problem, input, budget));
      const length = answered ? (pathOf(answered)?.path.length ?? -1n) : -2n;
      if (length > longest) {
        sample = input;
        longest = length;
      }
    }
    if (sample === undefined) return { status: 'error', parts: [words.noSample] };
    const fields = Object.keys(problem.input.fields).values();
    const [ends, rules] = splitSolveLine(line) as [string, string];
    const shown = ends.replace(
      /[^\s(,=]+?(?:\.{2,3}|~)[^\s),]+/g,
      (range) => fields.next().value ?? range,
    );
    const task = t`${statement ? t`${listing([statement])}\n` : ''}${words.task(code(shown.trim()), code(rules))}`;
    return {
      status: 'ok',
      parts: statementParts(problem, sample, { title: code(name), task }, context),
    };
  },
};

export async function savedStatementOf(
  problem: SavedRef,
  interaction: Interaction,
): Promise<Reply> {
  const { labels } = HOMEWORK_WORDS[interaction.locale];
  const actions = [
    { id: TRY_PROBLEM.id({ problem }), label: labels.challenge },
    ...(interaction.runsCode ? [{ id: SUBMIT_PROGRAM.id({ problem }), label: labels.submit }] : []),
  ];
  return { ...(await interaction.compute(drawSaved, problem)), rows: [{ actions }] };
}
