import { MAX_SOURCE_BYTES, UserError } from '../base/index.js';
import type { Upload } from './incoming.js';

const HOSTS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const DOWNLOAD_MS = 10_000;

/**
 * Fetches a file that a user attached, and nothing else that an address could name.
 * @throws UserError
 */
export async function download({ url, bytes }: Upload, apiUrl?: string): Promise<Buffer> {
  const tooLong = new UserError({ code: 'sourceTooLong' });
  if (bytes > MAX_SOURCE_BYTES) throw tooLong;
  try {
    const { origin, pathname } = new URL(url);
    const trusted = HOSTS.includes(origin)
      ? /^\/(ephemeral-)?attachments\//.test(pathname)
      : apiUrl && origin === new URL(apiUrl).origin;
    const response =
      trusted &&
      (await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(DOWNLOAD_MS) }));
    if (!response || !response.ok) throw new Error('Not an attachment');
    let file = Buffer.alloc(0);
    for await (const chunk of response.body as AsyncIterable<Uint8Array>)
      if ((file = Buffer.concat([file, chunk])).length > MAX_SOURCE_BYTES) throw tooLong;
    return file;
  } catch (error) {
    throw error === tooLong ? tooLong : new UserError({ code: 'notDownloaded' });
  }
}
