import type { PlayCommand } from '../src/app/index.js';
import { tidy } from '../src/base/index.js';
import { progressCommand } from '../src/features/homework/index.js';

export const progress: PlayCommand<string> = {
  name: 'progress',
  group: 'organise',
  inputOptional: true,
  example: 'Week 3',
  parse: (text) => tidy(text),
  play: progressCommand,
  // The titles come from the store, through the feature.
  suggest: () => [],
};
