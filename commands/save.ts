import type { StoreCommand } from '../src/app/index.js';
import { readSaveLine, saveCommand, type SaveRequest } from '../src/features/homework/index.js';

export const save: StoreCommand<SaveRequest> = {
  name: 'save',
  group: 'organise',
  inputOptional: true,
  forManagers: true,
  example: 'stairs: 1..100 1..1000 using +1, *2, *3',
  parse: readSaveLine,
  respond: saveCommand,
};
