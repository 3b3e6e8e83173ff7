import type { PlayCommand } from '../src/app/index.js';
import { submitCommand } from '../src/features/submissions/index.js';
import { readProblemRef, suggestLines, type ProblemRef } from '../src/problems/index.js';

export const submit: PlayCommand<ProblemRef | undefined> = {
  name: 'submit',
  group: 'debug',
  private: true,
  takesFile: true,
  inMessageMenu: 'Judge this code',
  example: '1697',
  exampleFor: ({ id }) => id,
  parse: readProblemRef,
  play: submitCommand,
  suggest: (text, locale) => suggestLines(text, locale, () => ''),
};
