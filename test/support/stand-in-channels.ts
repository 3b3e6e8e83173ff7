/** The channels of the stand-in for Discord: posts, edits and history. */
import { validMessage } from './discord-rules.js';

const DISCORD_EPOCH = 1_420_070_400_000n;

export class StandInChannels {
  /** Posts and edits that answer no interaction, oldest first. */
  messages = [];
  /** When each request came. */
  times = [];
  historyHidden = false;
  /** Discord promises no figure, so by default a nonce is forgotten at once. */
  nonceMs = 0;

  serve(method, [channel, list, messageId], query, { json, files }) {
    const own = this.messages.filter((one) => one.channel === channel && !one.edit);
    if (list === undefined)
      return { status: 200, body: { last_message_id: own.at(-1)?.id ?? null } };
    if (method === 'GET') {
      const older = own.filter(({ id }) => BigInt(id) < BigInt(query.get('before') ?? 2n ** 63n));
      return {
        status: 200,
        body: this.historyHidden ? [] : older.reverse().slice(0, Number(query.get('limit'))),
      };
    }
    if (!validMessage({ ...json, files }))
      return { status: 400, body: { code: 50035, message: 'Invalid' } };
    const at = Date.now();
    const repeat =
      json.nonce && own.some((one) => one.nonce === json.nonce && at - one.at < this.nonceMs);
    const id =
      messageId ?? `${((BigInt(at) - DISCORD_EPOCH) << 22n) + BigInt(this.messages.length)}`;
    if (!repeat)
      this.messages.push({ ...json, files, id, channel, at, edit: messageId !== undefined });
    return { status: 200, body: { id } };
  }
}
