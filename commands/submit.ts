import type { JudgeQueue, StoreCommand } from '../src/app/index.js';
import {
  readSubmitLine,
  submitCommand,
  type SubmitRequest,
} from '../src/features/submissions/index.js';
import { suggestLines, typedOrExample } from '../src/problems/index.js';

export function submitTo(judges: JudgeQueue | undefined): StoreCommand<SubmitRequest | undefined> {
  return {
    name: 'submit',
    group: 'debug',
    private: true,
    takesFile: true,
    inMessageMenu: 'Judge this code',
    takesProblem: true,
    example: '1697',
    exampleFor: ({ id, example }) => `${id} ${example}`,
    parse: readSubmitLine,
    respond: (request, interaction) => submitCommand(request, judges, interaction),
    suggest: (text, locale) =>
      suggestLines(text, locale, (listing, typed) =>
        typedOrExample(listing, typed) === typed ? typed : '',
      ),
  };
}
