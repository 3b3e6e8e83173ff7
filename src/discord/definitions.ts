import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
} from 'discord.js';
import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { Command } from '../dispatch/command.js';
import { MAX_INPUT_CHARACTERS } from '../limits.js';
import type { Phrase } from '../locale.js';
import { PRIVATE_OPTION } from '../reply/wording/delivery.js';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** Names stay English: a Korean client may not match a typed English name once it has its own. */
function described({
  en,
  ko,
}: Phrase): Pick<Definition, 'description' | 'description_localizations'> {
  return { description: en, description_localizations: { ko } };
}

/** Where a command may be installed and used. Only a global command can say. */
const EVERYWHERE = {
  integration_types: [
    ApplicationIntegrationType.GuildInstall,
    ApplicationIntegrationType.UserInstall,
  ],
  contexts: [
    InteractionContextType.Guild,
    InteractionContextType.BotDM,
    InteractionContextType.PrivateChannel,
  ],
};

/** One string option takes the whole line, since typed text lands in a command's first option. */
export function definitionOf(command: Command, global: boolean): Definition {
  return {
    type: ApplicationCommandType.ChatInput,
    name: command.name,
    ...described(command.description),
    ...(global ? EVERYWHERE : {}),
    options: [
      {
        type: ApplicationCommandOptionType.String,
        name: 'input',
        ...described(command.inputHint),
        required: !command.inputOptional,
        max_length: MAX_INPUT_CHARACTERS,
        autocomplete: command.suggest !== undefined,
      },
      {
        type: ApplicationCommandOptionType.Boolean,
        name: 'private',
        ...described(PRIVATE_OPTION),
        required: false,
      },
    ],
  };
}

/** Whether `actual` has all that `wanted` has. Discord adds fields, and drops false ones. */
function covers(actual: unknown, wanted: unknown): boolean {
  if (typeof wanted !== 'object' || wanted === null) return (actual ?? false) === wanted;
  if (typeof actual !== 'object' || actual === null) return false;
  if (Array.isArray(wanted) && wanted.length !== (actual as unknown[]).length) return false;
  return Object.entries(wanted).every(([key, value]) => covers(Reflect.get(actual, key), value));
}

export function areCurrent(
  registered: readonly Definition[],
  wanted: readonly Definition[],
): boolean {
  const named = (name: string): Definition | undefined =>
    registered.find((one) => one.name === name);
  return registered.length === wanted.length && wanted.every((one) => covers(named(one.name), one));
}
