import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A text file's bytes as UTF-8, or as its byte order mark says. Old Windows tools end a file with Ctrl-Z. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replaceAll('\u001a', '');
}
