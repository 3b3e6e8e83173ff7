import type { StoreCommand } from '../src/app/index.js';
import {
  assignCommand,
  readAssignLine,
  type AssignRequest,
} from '../src/features/homework/index.js';

export const assign: StoreCommand<AssignRequest> = {
  name: 'assign',
  group: 'organise',
  inputOptional: true,
  forManagers: true,
  example: 'Week 3: 1697, 13549, 12851 by friday 21:00',
  parse: readAssignLine,
  respond: assignCommand,
};
