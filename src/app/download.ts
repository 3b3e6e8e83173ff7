import { decode, MAX_JUDGE_INPUT_BYTES, MAX_SOURCE_BYTES, UserError } from '../base/index.js';
import type { Upload } from './incoming.js';

const HOSTS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const DOWNLOAD_MS = 10_000;
/** The most bytes of inputs that are downloaded at one time, so that many users cannot fill the memory. */
const MOST_BYTES_AT_ONCE = 2 * MAX_JUDGE_INPUT_BYTES;

let bytesUnderWay = 0;

/**
 * Fetches a file that a user attached, and nothing else that an address could name.
 * @throws UserError
 */
async function fetchUpload(
  { url, bytes }: Upload,
  apiUrl: string | undefined,
  mostBytes: number,
  tooLong: UserError,
): Promise<Buffer> {
  if (bytes > mostBytes) throw tooLong;
  try {
    const { origin, pathname } = new URL(url);
    const trusted = HOSTS.includes(origin)
      ? /^\/(ephemeral-)?attachments\//.test(pathname)
      : apiUrl && origin === new URL(apiUrl).origin;
    const response =
      trusted &&
      (await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(DOWNLOAD_MS) }));
    if (!response || !response.ok) throw new Error('Not an attachment');
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      received += chunk.length;
      if (received > mostBytes) throw tooLong;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw error === tooLong ? tooLong : new UserError({ code: 'notDownloaded' });
  }
}

/**
 * The source of a program.
 * @throws UserError
 */
export function download(upload: Upload, apiUrl?: string): Promise<Buffer> {
  return fetchUpload(upload, apiUrl, MAX_SOURCE_BYTES, new UserError({ code: 'sourceTooLong' }));
}

/**
 * The text of a maze or of a judge's input.
 * @throws UserError
 */
export async function downloadText(upload: Upload, apiUrl?: string): Promise<string> {
  const tooLarge = new UserError({ code: 'inputTooLarge' });
  if (upload.bytes > MAX_JUDGE_INPUT_BYTES) throw tooLarge;
  if (bytesUnderWay + upload.bytes > MOST_BYTES_AT_ONCE)
    throw new UserError({ code: 'tooManyDownloads' });
  bytesUnderWay += upload.bytes;
  try {
    const text = decode(await fetchUpload(upload, apiUrl, MAX_JUDGE_INPUT_BYTES, tooLarge));
    if (!/\S/.test(text)) throw new UserError({ code: 'emptyFile' });
    return text;
  } finally {
    bytesUnderWay -= upload.bytes;
  }
}
