import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type APIApplicationCommandAttachmentOption,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command } from '../app/index.js';
import { LOCALES, MAX_INPUT_CHARACTERS } from '../base/index.js';
import { MESSAGES, type Messages } from '../view/index.js';

export type CommandDefinition = RESTPostAPIChatInputApplicationCommandsJSONBody;
/** A command that solves takes an input as its file, and /submit takes a program. */
function fileOption(command: Command): APIApplicationCommandAttachmentOption {
  return {
    type: ApplicationCommandOptionType.Attachment,
    name: 'file',
    ...described(({ delivery }) =>
      'run' in command ? delivery.inputFileOption : delivery.fileOption,
    ),
    required: false,
  };
}

const PRIVATE_OPTION = {
  type: ApplicationCommandOptionType.Boolean,
  name: 'private',
  ...described((say) => say.delivery.privateOption),
  required: false,
} as const;

/** Names stay English: a Korean client may not match a typed English name once it has its own. */
function described(
  pick: (say: Messages) => string,
): Pick<CommandDefinition, 'description' | 'description_localizations'> {
  const [usual, ...others] = LOCALES;
  const translations = others.map((locale) => [locale, pick(MESSAGES[locale])] as const);
  return {
    description: pick(MESSAGES[usual]),
    description_localizations: Object.fromEntries(translations),
  };
}

/**
 * Where a command may be installed and used. Discord takes these fields only for a global command.
 */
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

const IN_SERVERS = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild],
};

/** One string option takes the whole line, since typed text lands in a command's first option. */
function optionsOf(command: Command): CommandDefinition['options'] {
  const { name, inputOptional, takesFile } = command;
  const input = {
    type: ApplicationCommandOptionType.String,
    name: 'input',
    ...described((say) => say.commands[name][1] ?? ''),
    required: !inputOptional,
    max_length: MAX_INPUT_CHARACTERS,
    autocomplete: command.suggest !== undefined,
  } as const;
  const isAlwaysPrivate = 'private' in command && command.private;
  return [
    ...(input.description === '' ? [] : [input]),
    ...(takesFile ? [fileOption(command)] : []),
    ...(isAlwaysPrivate ? [] : [PRIVATE_OPTION]),
  ];
}

function slashCommand(command: Command, global: boolean): CommandDefinition {
  return {
    type: ApplicationCommandType.ChatInput,
    name: command.name,
    ...described((say) => say.commands[command.name][0]),
    ...(global ? (command.forManagers ? IN_SERVERS : EVERYWHERE) : {}),
    default_member_permissions: command.forManagers
      ? `${PermissionFlagsBits.ManageGuild}`
      : undefined,
    options: optionsOf(command),
  };
}

export function definitionsOf(commands: readonly Command[], global: boolean): CommandDefinition[] {
  const inMenus = commands.flatMap(({ inMessageMenu: name }) =>
    name ? { type: ApplicationCommandType.Message, name, ...(global && EVERYWHERE) } : [],
  );
  return [
    ...commands.map((command) => slashCommand(command, global)),
    ...(inMenus as unknown as CommandDefinition[]),
  ];
}

/**
 * Fields that Discord adds to a registered command. They are ignored when it is compared with ours.
 */
const ADDED = new Set([
  'id',
  'application_id',
  'guild_id',
  'version',
  'name_localized',
  'description_localized',
  'dm_permission',
  'default_permission',
]);

function isUnset(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.keys(value).length === 0;
  // A message command comes back with an empty description.
  return (value ?? false) === false || value === '';
}

/** Compares both ways, so that a field that is no longer wanted counts as a change. */
function same(actual: unknown, wanted: unknown): boolean {
  if (isUnset(actual) || isUnset(wanted)) return isUnset(actual) && isUnset(wanted);
  if (typeof actual !== 'object' || typeof wanted !== 'object') return actual === wanted;
  const has = actual as Record<string, unknown>;
  const wants = wanted as Record<string, unknown>;
  const keys = Object.keys({ ...has, ...wants }).filter((key) => !ADDED.has(key));
  return keys.every((key) => same(has[key], wants[key]));
}

/** In a server's own commands, where they mean nothing, Discord fills in the places of use. */
function comparable(registered: CommandDefinition | undefined, wanted: CommandDefinition): unknown {
  return wanted.contexts ? registered : { ...registered, contexts: null, integration_types: null };
}

export function areCurrent(
  registered: readonly CommandDefinition[],
  wanted: readonly CommandDefinition[],
): boolean {
  const named = (name: string): CommandDefinition | undefined =>
    registered.find((one) => one.name === name);
  return (
    registered.length === wanted.length &&
    wanted.every((one) => same(comparable(named(one.name), one), one))
  );
}
