/** `/explain daily`. The day's puzzle is in the store, which a command that only solves cannot see. */
import type { StoreCommand } from '../src/app/index.js';
import { finishedDailyLine, GAME_WORDS, namesDaily } from '../src/features/game/index.js';
import { saying } from '../src/view/index.js';
import { explain } from './explain.js';
import { answerWithFile } from './with-file.js';

type Request = 'daily' | ReturnType<typeof explain.parse>;

/** `/explain` as users meet it. Every request but `daily` goes straight to the worker. */
export const explainWithDaily: StoreCommand<Request> = {
  ...explain,
  takesFile: true,
  isPrivate: namesDaily,
  parse: (text, saved) => (namesDaily(text) ? 'daily' : explain.parse(text, saved)),
  async respond(request, interaction) {
    if (request !== 'daily') return answerWithFile(explain, request, interaction);
    const line = await finishedDailyLine(interaction);
    return line === undefined
      ? saying('error', GAME_WORDS[interaction.locale].play.finishFirst)
      : interaction.answer(explain, explain.parse(line));
  },
};
