/** Lets a command that only solves take its input from an attached text file. */
import {
  downloadText,
  type Interaction,
  type SolvingCommand,
  type StoreCommand,
} from '../src/app/index.js';
import { UserError } from '../src/base/index.js';
import type { NamedInput } from '../src/problems/index.js';
import type { Reply } from '../src/view/index.js';

/**
 * Has a worker answer a request. If a file is attached, the request must be just a problem's name,
 * and the file is its input.
 */
export async function answerWithFile<Request extends object>(
  command: SolvingCommand<Request | NamedInput>,
  request: Request | NamedInput,
  interaction: Interaction,
): Promise<Reply> {
  const upload = interaction.incoming.uploads?.at(0);
  if (upload === undefined) return interaction.answer(command, request);
  if (!('input' in request) || request.input !== '') throw new UserError({ code: 'inputTwice' });
  const input = await downloadText(upload, interaction.settings.apiUrl);
  return interaction.answer(command, { ref: request.ref, input });
}

export function withFile<Request extends object>(
  command: SolvingCommand<Request | NamedInput>,
): StoreCommand<Request | NamedInput> {
  return {
    ...command,
    takesFile: true,
    respond: (request, interaction) => answerWithFile(command, request, interaction),
  };
}
