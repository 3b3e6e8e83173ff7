import type { JudgeQueue, StoreCommand } from '../src/app/index.js';
import { submitCommand } from '../src/features/submissions/index.js';
import { readProblemRef, suggestLines, type ProblemRef } from '../src/problems/index.js';

export function submitTo(judges: JudgeQueue | undefined): StoreCommand<ProblemRef | undefined> {
  return {
    name: 'submit',
    group: 'debug',
    private: true,
    takesFile: true,
    inMessageMenu: 'Judge this code',
    takesProblem: true,
    example: '1697',
    exampleFor: ({ id }) => id,
    parse: readProblemRef,
    respond: (ref, interaction) => submitCommand(ref, judges, interaction),
    suggest: (text, locale) => suggestLines(text, locale, () => ''),
  };
}
