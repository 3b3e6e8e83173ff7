/** Finds the program in what a user sent, and tells its language. */
import { download, type Upload } from '../../app/index.js';
import { MAX_SOURCE_BYTES, UserError } from '../../base/index.js';
import { catalogueRef, namedBy, type CatalogueRef } from '../../problems/index.js';
import {
  LANGUAGE_NAMES,
  LANGUAGES,
  recogniseLanguage,
  sourceFromText,
  textOf,
  type Source,
} from '../../sandbox/index.js';

const LANGUAGE_TITLES = LANGUAGE_NAMES.map((name) => LANGUAGES[name].title);

/** Code that was pasted or uploaded. `hint` is the code block's tag or the file's name. */
export type SentCode = { readonly hint?: string } & (
  { readonly text: string } | { readonly upload: Upload }
);

/** The first code block of a text, with what stands around it. */
export function fenced(text: string): { code: SentCode; prose: string } | undefined {
  const start = text.indexOf('```');
  const end = text.indexOf('```', start + 3);
  if (start < 0 || end < 0) return undefined;
  const block = text.slice(start + 3, end);
  const [first = '', tag = ''] = /^([\w+#]{0,12}) ?\r?\n/.exec(block) ?? [];
  return {
    code: { text: block.slice(first.length), hint: tag },
    prose: `${text.slice(0, start)} ${text.slice(end + 3)}`,
  };
}

/** Whether a file's name or a tag names a language, even one that numhop cannot run. */
function namesLanguage(hint: string): boolean {
  return recogniseLanguage('', hint) !== undefined;
}

/**
 * The source among some files, or else `otherwise`. A text file will do if there is no source file,
 * because Discord turns a long paste into `message.txt`.
 * @throws UserError
 */
export function uploaded(uploads: readonly Upload[], otherwise?: SentCode): SentCode {
  const upload =
    uploads.find(({ name }) => namesLanguage(name)) ??
    uploads.find(({ name }) => /^[^.]*$|\.txt$/i.test(name));
  if (upload === undefined && otherwise) return otherwise;
  if (upload === undefined) throw new UserError({ code: 'notSource', languages: LANGUAGE_TITLES });
  if (upload.bytes > MAX_SOURCE_BYTES) throw new UserError({ code: 'sourceTooLong' });
  return { upload, hint: upload.name };
}

/**
 * Fetches the code if it was uploaded, and finds its language: from the file's name or the code
 * block's tag, else from what was `chosen` in the form, and else by parsing it.
 * @throws UserError
 */
export async function sourceOf(
  code: SentCode,
  chosen: string | undefined,
  apiUrl: string | undefined,
): Promise<Source> {
  const bytes = 'upload' in code ? await download(code.upload, apiUrl) : undefined;
  const text = 'text' in code ? code.text : textOf({ bytes: bytes as Uint8Array });
  if (text.trim() === '') throw new UserError({ code: 'noCode' });
  const found = recogniseLanguage(text, code.hint && namesLanguage(code.hint) ? code.hint : chosen);
  if (found === undefined) throw new UserError({ code: 'whichLanguage' });
  if ('unsupported' in found)
    throw new UserError({
      code: 'otherLanguage',
      language: found.unsupported,
      languages: LANGUAGE_TITLES,
    });
  return bytes ? { language: found.language, bytes } : sourceFromText(found.language, text);
}

/** A phone's keyboard puts no-break spaces into what is pasted. */
export function pasted(text: string): SentCode | undefined {
  const clean = text.replaceAll('\u00a0', ' ');
  return text.trim() === ''
    ? undefined
    : ((clean.trimStart().startsWith('```') ? fenced(clean)?.code : undefined) ?? { text: clean });
}

/** The problem that some words mention by its id, number or link, if they mention just one. */
export function problemMentioned(text: string): CatalogueRef | undefined {
  const words = (
    text
      .slice(0, 500)
      .match(
        /https?:\S+|[a-z]+-?\d+(?:-?[a-z]\b)?|\b(?:atob|calc|fourops)\b|(?<!\d)\d{4,6}(?!\d)/gi,
      ) ?? []
  ).flatMap((word) => [word, /\d{4,6}$/.exec(word)?.[0] ?? word]);
  const ids = new Set(words.flatMap((word) => namedBy([word]).map(({ listing }) => listing.id)));
  return ids.size === 1 ? catalogueRef([...ids][0]) : undefined;
}
