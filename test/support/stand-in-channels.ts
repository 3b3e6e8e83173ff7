/** The channels of the stand-in for Discord: posts, edits and history. */
import { validMessage } from './discord-rules.js';

const DISCORD_EPOCH = 1_420_070_400_000n;

export class StandInChannels {
  /** Posts and edits that answer no interaction, oldest first. */
  messages = [];
  /** When each request came. */
  times = [];

  serve(method, [channel, list, messageId], query, { json, files }) {
    const own = this.messages.filter((one) => one.channel === channel && !one.edit);
    if (list === undefined)
      return { status: 200, body: { last_message_id: own.at(-1)?.id ?? null } };
    if (method === 'GET') {
      const older = own.filter(({ id }) => BigInt(id) < BigInt(query.get('before') ?? 2n ** 63n));
      return {
        status: 200,
        body: older.reverse().slice(0, Number(query.get('limit'))),
      };
    }
    if (!validMessage({ ...json, files }))
      return { status: 400, body: { code: 50035, message: 'Invalid' } };
    const at = Date.now();
    const id =
      messageId ?? `${((BigInt(at) - DISCORD_EPOCH) << 22n) + BigInt(this.messages.length)}`;
    // Discord promises no figure for how long it knows a nonce, so here a repeat is posted again.
    this.messages.push({ ...json, files, id, channel, at, edit: messageId !== undefined });
    return { status: 200, body: { id } };
  }
}
