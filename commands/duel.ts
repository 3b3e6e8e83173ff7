import type { StoreCommand } from '../src/app/index.js';
import { tidy, UserError } from '../src/base/index.js';
import { DIFFICULTIES, offerDuel, themeIn, type Theme } from '../src/features/game/index.js';
import { TOPICS } from '../src/problems/index.js';

const THEMES = [...Object.keys(DIFFICULTIES), ...TOPICS];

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
    throw new UserError(
      text.includes('@') ? { code: 'badMention' } : { code: 'notOneOf', text, options: THEMES },
    );
  },
  respond: ({ theme, guest }, interaction) => offerDuel(theme, guest, interaction),
};
