import type { StoreCommand } from '../src/app/index.js';
import { tidy, UserError } from '../src/base/index.js';
import { LESSONS, openLesson } from '../src/features/lessons/index.js';
import { playableLine, readAsked, suggestLines, typedOrExample } from '../src/problems/index.js';

export const learn: StoreCommand<number | string | undefined> = {
  name: 'learn',
  group: 'learn',
  inputOptional: true,
  private: true,
  takesProblem: true,
  example: '1697 5 17',
  exampleFor: ({ id, example }) => `${id} ${example}`,
  parse(typed, saved) {
    const text = tidy(typed);
    if (/^(bfs)?$/i.test(text)) return undefined;
    const number = /^(?:lesson )?(\d{1,2})강?$/i.exec(text)?.[1];
    const options = LESSONS.map((_, at) => `${at + 1}`);
    if (number !== undefined && !options.includes(number))
      throw new UserError({ code: 'notOneOf', text, options });
    return number === undefined ? playableLine(readAsked(typed, saved)) : Number(number);
  },
  respond: openLesson,
  suggest: (text, locale) => (/^\d?$/.test(text) ? [] : suggestLines(text, locale, typedOrExample)),
};
