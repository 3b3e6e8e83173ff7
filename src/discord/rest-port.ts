import {
  DiscordAPIError,
  InteractionResponseType as Callback,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  type APIInteraction,
  type APIMessage,
  type RequestData,
  type REST,
} from 'discord.js';
import type { Logger } from 'pino';
import { messageOf, modalOf } from './message.js';
import type { Delivery, Port, Response } from './port.js';

/** After one of these, nothing more can be sent for the interaction. */
const GONE: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.InvalidWebhookToken,
];

function callbackOf(response: Response): RequestData {
  const flags = 'private' in response && response.private ? MessageFlags.Ephemeral : undefined;
  switch (response.kind) {
    case 'suggest':
      return {
        body: {
          type: Callback.ApplicationCommandAutocompleteResult,
          data: { choices: response.suggestions },
        },
      };
    case 'defer':
      return { body: { type: Callback.DeferredChannelMessageWithSource, data: { flags } } };
    case 'deferUpdate':
      return { body: { type: Callback.DeferredMessageUpdate } };
    case 'form':
      return { body: { type: Callback.Modal, data: modalOf(response.form) } };
    case 'reply':
    case 'update': {
      const updates = response.kind === 'update';
      const { body, files } = messageOf(response.reply, updates);
      return {
        body: {
          type: updates ? Callback.UpdateMessage : Callback.ChannelMessageWithSource,
          data: { flags, ...body },
        },
        files,
      };
    }
  }
}

function deliveryOf(error: unknown): Delivery {
  if (!(error instanceof DiscordAPIError)) return 'failed';
  if (error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)
    return 'acknowledged';
  return GONE.includes(error.code) ? 'gone' : 'refused';
}

/** Answers one interaction over Discord's HTTP API. The interaction's own token authorises that. */
export function restPort(rest: REST, interaction: APIInteraction, log: Logger): Port {
  const { id, token, application_id: application } = interaction;
  const watched = (step: string, request: Promise<unknown>): Promise<Delivery> =>
    request.then(
      () => 'sent',
      (error: unknown) => {
        log.warn({ err: error, step }, 'Discord did not take a response');
        return deliveryOf(error);
      },
    );
  return {
    respond: (response) =>
      watched(
        response.kind,
        rest.post(Routes.interactionCallback(id, token), { auth: false, ...callbackOf(response) }),
      ),
    edit: (reply) =>
      watched(
        'edit',
        rest.patch(Routes.webhookMessage(application, token), {
          ...messageOf(reply, true),
          auth: false,
        }),
      ),
    messageId: () =>
      rest.get(Routes.webhookMessage(application, token), { auth: false }).then(
        (message) => (message as APIMessage).id,
        () => undefined,
      ),
    followUp(reply): Promise<Delivery> {
      const { body, files } = messageOf(reply, false);
      const request = { body: { ...body, flags: MessageFlags.Ephemeral }, files, auth: false };
      return watched('followUp', rest.post(Routes.webhook(application, token), request));
    },
  };
}
