import {
  DiscordAPIError,
  PermissionFlagsBits,
  REST,
  RESTJSONErrorCodes,
  Routes,
  type APIApplication,
} from 'discord.js';
import type { Command, Settings } from '../app/index.js';
import { EXIT, Fatal } from '../base/index.js';
import { restOptions, tokenOf, tokenRefused } from './connection.js';
import { areCurrent, definitionsOf, type CommandDefinition } from './definitions.js';

/** The link that adds the bot to a server, with the permissions that scheduled posts need. */
export function inviteLink(applicationId: string): string {
  const permissions =
    PermissionFlagsBits.ViewChannel |
    PermissionFlagsBits.SendMessages |
    PermissionFlagsBits.SendMessagesInThreads |
    PermissionFlagsBits.AttachFiles |
    PermissionFlagsBits.ReadMessageHistory;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** A refusal will not pass by itself, so it becomes a Fatal that says what to change. */
function explained(error: unknown, guildId?: string, applicationId?: string): unknown {
  if (!(error instanceof DiscordAPIError)) return error;
  if (error.status === 401) return tokenRefused();
  let advice = 'Check DISCORD_API_URL, if it is set.';
  if (error.code === RESTJSONErrorCodes.MaximumDailyApplicationCommandCreatesReached) {
    advice = 'Discord allows 200 new commands a day: try again tomorrow.';
  } else if (applicationId !== undefined) {
    advice =
      guildId === undefined
        ? 'Switch on User Install and Guild Install on the Installation page of the developer portal, or set DISCORD_GUILD_ID.'
        : `Check DISCORD_GUILD_ID, and invite the bot to that server: ${inviteLink(applicationId)}`;
  }
  const reason = `${error.code}: ${error.message.replaceAll('\n', '; ')}`;
  return new Fatal(`Discord refused to register the commands (${reason}). ${advice}`, EXIT.failed);
}

/** Makes the scope's commands these, unless they already are. Gives a sentence on what it did. */
export async function register(
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
  commands: readonly Command[],
): Promise<string> {
  const global = guildId === undefined;
  const route = global
    ? Routes.applicationCommands(applicationId)
    : Routes.applicationGuildCommands(applicationId, guildId);
  const body = definitionsOf(commands, global);
  const scope = global ? 'globally' : `in server ${guildId}`;
  try {
    const query = new URLSearchParams({ with_localizations: 'true' });
    const registered = (await rest.get(route, { query })) as CommandDefinition[];
    if (areCurrent(registered, body)) return `The commands are already current ${scope}.`;
    await rest.put(route, { body });
  } catch (error) {
    throw explained(error, guildId, applicationId);
  }
  return body.length > 0
    ? `Registered ${body.length} commands ${scope}.`
    : `Cleared the commands ${scope}.`;
}

/** `numhop register`: the same without connecting to the gateway. */
export async function registerOnly(
  commands: readonly Command[],
  settings: Settings,
): Promise<string> {
  const rest = new REST(restOptions(settings)).setToken(tokenOf(settings));
  try {
    const { id } = (await rest.get(Routes.currentApplication())) as APIApplication;
    return await register(rest, id, settings.guildId, commands);
  } catch (error) {
    const cause = explained(error);
    if (cause instanceof Fatal) throw cause;
    throw new Fatal(`Discord could not be reached (${String(cause)}): try again.`, EXIT.failed);
  }
}
