import { DiscordAPIError, RESTJSONErrorCodes, Routes, type REST } from 'discord.js';
import type { Logger } from 'pino';
import type { Channels, Posted } from '../game/poster.js';
import { messageOf } from './message.js';

const GONE: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.UnknownMessage,
];

/** Messages that answer no interaction. */
export function restChannels(rest: REST, log: Logger): Channels {
  const watched = (request: Promise<unknown>): Promise<Posted> =>
    request.then(
      () => 'sent',
      (error: unknown) => {
        log.warn({ err: error }, 'Discord did not take a message for a channel');
        if (!(error instanceof DiscordAPIError)) return 'failed';
        return GONE.includes(error.code) ? 'gone' : 'refused';
      },
    );
  return {
    post(channelId, reply, nonce): Promise<Posted> {
      const { body, files } = messageOf(reply, false);
      return watched(
        rest.post(Routes.channelMessages(channelId), {
          body: { ...body, nonce, enforce_nonce: true },
          files,
        }),
      );
    },
    edit: (channelId, messageId, reply) =>
      watched(rest.patch(Routes.channelMessage(channelId, messageId), messageOf(reply, true))),
  };
}
