import type { StoreCommand } from '../src/app/index.js';
import { attempt, tidy, UserError } from '../src/base/index.js';
import { DIFFICULTIES, offerDuel, themeIn, type Theme } from '../src/features/game/index.js';
import {
  isNumberRef,
  isNumberTopic,
  readProblemName,
  topicIn,
  TOPICS,
} from '../src/problems/index.js';

const THEMES = [...Object.keys(DIFFICULTIES), ...TOPICS.filter(isNumberTopic)];

export const duel: StoreCommand<{ theme: Theme; guest?: string }> = {
  name: 'duel',
  group: 'play',
  inputOptional: true,
  example: 'easy',
  parse(typed) {
    const [mentioned = '', guest] = /<@!?(\d{1,20})>/.exec(typed) ?? [];
    const text = tidy(typed.replace(mentioned, ' '));
    const theme = themeIn(text || 'medium');
    if (theme) return { theme, guest };
    const ref = attempt(() => readProblemName(text));
    if (topicIn(text) || !(ref instanceof UserError || isNumberRef(ref)))
      throw new UserError({ code: 'numbersOnly', id: text });
    throw new UserError(
      text.includes('@') ? { code: 'badMention' } : { code: 'notOneOf', text, options: THEMES },
    );
  },
  respond: ({ theme, guest }, interaction) => offerDuel(theme, guest, interaction),
};
