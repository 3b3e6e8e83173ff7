import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits as Permission,
  type APIAttachment,
  type APIInteraction,
} from 'discord.js';
import { readButtonId, type Incoming, type Upload } from '../app/index.js';
import { localeOf } from '../base/index.js';

/** Discord's default. Some servers allow more, but nobody reads that much on a phone. */
const MOST_FILE_BYTES = 10 * 2 ** 20;
const THREADS: readonly unknown[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

/** A part of a message or a form: a row, a label, or the button or field inside one. */
interface Component {
  readonly custom_id?: string;
  readonly value?: string;
  readonly values?: readonly string[];
  readonly component?: Component;
  readonly components?: readonly Component[];
}

function firstIn({ component, components }: Component): Component | undefined {
  const inner = component ?? components?.at(0);
  return inner && (firstIn(inner) ?? inner);
}

function leavesOf(one: Component): Component[] {
  const inner = one.component ? [one.component] : one.components;
  return inner?.flatMap(leavesOf) ?? [one];
}

function uploadsOf(attachments: object = {}): Upload[] {
  return (Object.values(attachments) as APIAttachment[]).map(({ filename, size, url }) => ({
    name: filename,
    bytes: size,
    url,
  }));
}

function allows(permissions: string, wanted: bigint): boolean {
  const bits = BigInt(permissions);
  return (bits & Permission.Administrator) !== 0n || (bits & wanted) === wanted;
}

function userIdOf({ member, user }: APIInteraction): string {
  return (member?.user ?? user)?.id ?? '';
}

/** An app that only the user has installed can answer, but not post, whatever its permissions say. */
function canPost(raw: APIInteraction): boolean {
  if (raw.context === InteractionContextType.BotDM) return true;
  const installed = raw.authorizing_integration_owners[ApplicationIntegrationType.GuildInstall];
  const send = THREADS.includes(raw.channel?.type)
    ? Permission.SendMessagesInThreads
    : Permission.SendMessages;
  return installed !== undefined && allows(raw.app_permissions, Permission.ViewChannel | send);
}

function whatWasDone(
  raw: APIInteraction,
):
  | Pick<Incoming, 'kind' | 'name' | 'text' | 'private' | 'fields' | 'uploads' | 'message'>
  | undefined {
  if (raw.type === InteractionType.MessageComponent) {
    // A menu's option carries a button's id as its value, so choosing it is handled as pressing
    // that button.
    const name = ('values' in raw.data ? raw.data.values.at(0) : undefined) ?? raw.data.custom_id;
    return { kind: 'press', name, text: '', private: true };
  }
  if (raw.type === InteractionType.ModalSubmit) {
    const fields = Object.fromEntries(
      leavesOf(raw.data as Component).map(({ custom_id: id = '', value, values }) => [
        id,
        value ?? (values?.join(' ') || undefined),
      ]),
    );
    return {
      kind: 'submit',
      name: raw.data.custom_id,
      text: fields.text ?? '',
      fields,
      uploads: uploadsOf(raw.data.resolved?.attachments),
      private: true,
    };
  }
  if (
    raw.type !== InteractionType.ApplicationCommand &&
    raw.type !== InteractionType.ApplicationCommandAutocomplete
  )
    return undefined;
  if (raw.data.type === ApplicationCommandType.Message) {
    const target = raw.data.resolved.messages[raw.data.target_id];
    // A forward is empty itself. It holds a copy of the original, without that one's author.
    const forwarded = target.message_snapshots?.at(0)?.message;
    const { content, attachments } = forwarded ?? target;
    return {
      kind: 'command',
      name: raw.data.name,
      text: content,
      uploads: uploadsOf(attachments),
      message: { byUser: !forwarded && target.author.id === userIdOf(raw) },
      private: true,
    };
  }
  const { options = [], resolved } = raw.data as {
    resolved?: { attachments?: object };
    options?: { name: string; value: string | boolean }[];
  };
  const option = (name: string): unknown => options.find((one) => one.name === name)?.value;
  const kind = raw.type === InteractionType.ApplicationCommand ? 'command' : 'suggest';
  return {
    kind,
    name: raw.data.name,
    text: (option('input') as string | undefined) ?? '',
    private: option('private') === true,
    uploads: resolved && uploadsOf(resolved.attachments),
  };
}

/** Undefined for a kind of interaction that numhop never asks for. */
export function readInteraction(raw: APIInteraction): Incoming | undefined {
  const done = whatWasDone(raw);
  const { id, guild_id: guildId, member, message, channel } = raw;
  const userId = userIdOf(raw);
  const channelId = channel?.id ?? raw.channel_id;
  const isCard = message !== undefined && ((message.flags ?? 0) & MessageFlags.Ephemeral) === 0;
  return (
    done && {
      id,
      userId,
      locale: localeOf('locale' in raw ? raw.locale : ''),
      fileBytes: Math.min(raw.attachment_size_limit || Infinity, MOST_FILE_BYTES),
      place: guildId ?? `dm-${channelId ?? userId}`,
      inServer: guildId !== undefined,
      channelId,
      canManage: allows(member?.permissions ?? '0', Permission.ManageGuild),
      canPost: canPost(raw),
      card: isCard
        ? {
            id: message.id,
            detail: readButtonId(firstIn(message as Component)?.custom_id ?? '')?.detail,
          }
        : undefined,
      ...done,
    }
  );
}
