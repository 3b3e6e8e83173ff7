/** Makes a saved name work in the commands that take a puzzle, by spelling its rules out for them. */
import {
  isGroup,
  writeButtonId,
  type Command,
  type Interaction,
  type Work,
} from '../../app/index.js';
import { tidy, unlessLimit, UserError } from '../../base/index.js';
import {
  exactAnswer,
  Inputs,
  numberProblemOf,
  pathOf,
  readProblemRef,
  type Input,
} from '../../problems/index.js';
import {
  aimless,
  checkRange,
  readNumbers,
  splitSolveLine,
  writeSolveLine,
} from '../../rules/index.js';
import { savedNamed, type Saved } from '../../store/index.js';
import { code, listing, statementParts, t, type Reply } from '../../view/index.js';
import { HOMEWORK_WORDS } from './words/words.js';

/** The sample is a small case with an exact answer, and a path of a few moves if there is one. */
export const drawSaved: Work<Pick<Saved, 'name' | 'line' | 'statement'>> = {
  name: 'saved',
  patient: true,
  run({ name, line, statement }, context) {
    const problem = numberProblemOf(readProblemRef(line));
    const words = HOMEWORK_WORDS[context.locale].saved;
    const { budget } = context;
    const inputs = new Inputs(problem, 1, budget);
    let sample: Input | undefined;
    for (let tries = 0, longest = -2n; tries < 20 && longest < 3n; tries++) {
      const input = unlessLimit(() => inputs.random(false, 20n));
      const answered = input && unlessLimit(() => exactAnswer(problem, input, budget));
      const length = answered ? (pathOf(answered)?.path.length ?? -1n) : -2n;
      if (length > longest) [sample, longest] = [input, length];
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

async function statementOf(saved: Saved, interaction: Interaction): Promise<Reply> {
  const { labels } = HOMEWORK_WORDS[interaction.locale];
  const commands = [
    'challenge',
    ...(interaction.judges?.isOnIn(saved.place) ? (['submit'] as const) : []),
  ] as const;
  const actions = commands.map((detail) => ({
    id: writeButtonId({ verb: 'saved', subject: saved.id, detail }),
    label: labels[detail],
  }));
  return { ...(await interaction.compute(drawSaved, saved)), rows: [{ actions }] };
}

/** One case, as a /solve line. A map takes no goal, so its input leaves the goal's numbers out. */
function caseLine({ line }: Saved, typed: string, withGoal: boolean): string {
  const problem = numberProblemOf(readProblemRef(line));
  const all = Object.entries(problem.input.fields);
  const given = withGoal ? all : all.filter(([name]) => !problem.ends.goal.includes(name));
  const values = readNumbers(
    typed,
    given.map(([name]) => name),
  );
  given.forEach(([name, bounds], at) => checkRange(name, values[at], bounds));
  const task = problem.taskFor({
    numbers: Object.fromEntries(all.map(([name, [, high]], at) => [name, values[at] ?? high])),
    list: [],
  });
  return writeSolveLine(withGoal ? task : aimless(task));
}

export function askAbout(
  saved: Saved,
  command: Command['name'],
  rest: string,
  interaction: Interaction,
): Promise<Reply> {
  const ask = (name: Command['name'], text: string): Promise<Reply> =>
    interaction.ask(name, text, saved.line);
  if (rest === '' && (command === 'problem' || command === 'judge'))
    return statementOf(saved, interaction);
  if (rest === '' && ['submit', 'cases', 'challenge'].includes(command))
    return ask(command, saved.line);
  if (['problem', 'submit', 'cases'].includes(command))
    throw new UserError({ code: 'unexpectedText', text: rest });
  const [input, ...answer] = rest.split('=');
  const line = [caseLine(saved, input, command !== 'map'), ...answer].join(' = ');
  return ask(command !== 'judge' ? command : answer.length > 0 ? 'check' : 'solve', line);
}

export async function onSavedName(
  command: Command['name'],
  interaction: Interaction,
): Promise<Reply | undefined> {
  const { store, incoming } = interaction;
  if (!store.exists || !isGroup(incoming)) return undefined;
  const found = await store.use((db) => savedNamed(db, incoming.place, tidy(incoming.text)));
  return found && askAbout(found[0], command, found[1], interaction);
}
