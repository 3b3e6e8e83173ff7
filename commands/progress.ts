import type { StoreCommand } from '../src/app/index.js';
import { tidy } from '../src/base/index.js';
import { progressCommand } from '../src/features/homework/index.js';

export const progress: StoreCommand<string> = {
  name: 'progress',
  group: 'organise',
  inputOptional: true,
  example: 'Week 3',
  parse: (text) => tidy(text),
  respond: progressCommand,
  // The titles come from the store, through the feature.
  suggest: () => [],
};
