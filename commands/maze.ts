import {
  buttonKind,
  downloadText,
  onPress,
  type ButtonHandler,
  type Interaction,
  type SolvingCommand,
  type StoreCommand,
} from '../src/app/index.js';
import { untilLimit, UserError } from '../src/base/index.js';
import { hasMap, readMaze, solveMaze } from '../src/problems/index.js';
import { gaveUpDraft, mazeDraft, saying, type Form, type Reply } from '../src/view/index.js';

/** Whether a reply is private is settled before its form is read, so there are two kinds of form. */
const PUBLIC_FORM = buttonKind('maze', {});
const PRIVATE_FORM = buttonKind('mazeAlone', {});

/** The map is read in the worker and not by `parse`, because one from a file may be megabytes long. */
export const maze: SolvingCommand<string> = {
  name: 'maze',
  group: 'solve',
  example: 'S..#/.#../...G',
  parse: (text) => text,
  run: (text, context) =>
    untilLimit(
      () => {
        context.budget.spend(2 * text.length);
        const asked = readMaze(text);
        return mazeDraft(asked, solveMaze(asked, context.budget), context);
      },
      (reason) => gaveUpDraft(context.say.maze.gaveUp, reason, context),
    ),
};

function formFor(options: string, { say, incoming }: Interaction): Form {
  const words = say.maze.form;
  const value = options.trim() ? `\n${options.trim().slice(0, 100)}` : undefined;
  return {
    id: (incoming.private ? PRIVATE_FORM : PUBLIC_FORM).id({}),
    title: words.title,
    fields: [
      { name: 'text', label: words.map, hint: 'S..#\n.#..\n...G', value, optional: true },
      { name: 'file', label: words.file, kind: 'file', optional: true },
    ],
  };
}

/** Beside a file, the typed text may give only the options. */
async function answerMaze(text: string, interaction: Interaction): Promise<Reply> {
  const upload = interaction.incoming.uploads?.at(0);
  if (upload === undefined) return interaction.answer(maze, text);
  if (hasMap(text)) throw new UserError({ code: 'inputTwice' });
  const map = await downloadText(upload, interaction.settings.apiUrl);
  return interaction.answer(maze, `${map}\n${text}`);
}

/** `/maze` as users meet it. In Discord, it opens a form if it is given no map. */
export const mazeWithForm: StoreCommand<string> = {
  ...maze,
  inputOptional: true,
  takesFile: true,
  async respond(text, interaction) {
    const { channelId, uploads = [] } = interaction.incoming;
    const opensForm = channelId !== undefined && uploads.length === 0 && !hasMap(text);
    return opensForm
      ? { ...saying('ok'), form: formFor(text, interaction) }
      : answerMaze(text, interaction);
  },
};

export const MAZE_FORMS: readonly ButtonHandler[] = [PUBLIC_FORM, PRIVATE_FORM].map((kind) =>
  onPress(kind, (_, interaction) => answerMaze(interaction.incoming.text, interaction), {
    public: kind === PUBLIC_FORM,
  }),
);
