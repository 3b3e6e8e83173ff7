/** Finds the program in what a user sent. */
import type { Upload } from '../../app/index.js';
import { MAX_SOURCE_BYTES, UserError } from '../../base/index.js';
import { catalogueRef, namedBy, type CatalogueRef } from '../../problems/index.js';
import { languageCalled, languageOf, type LanguageName } from '../../sandbox/index.js';

/** It is pasted or uploaded. Its language is known if a tag or an extension gave it away. */
export type SentCode = { readonly language?: LanguageName } & (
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
    code: { text: block.slice(first.length), language: languageCalled(tag) },
    prose: `${text.slice(0, start)} ${text.slice(end + 3)}`,
  };
}

/** Discord turns a long paste into `message.txt`, so a text file will do if there is no source file. */
export function uploaded(uploads: readonly Upload[] = []): SentCode | undefined {
  const upload =
    uploads.find(({ name }) => languageOf(name)) ??
    uploads.find(({ name }) => /^[^.]*$|\.txt$/i.test(name));
  if (upload && upload.bytes > MAX_SOURCE_BYTES) throw new UserError({ code: 'sourceTooLong' });
  return upload && { upload, language: languageOf(upload.name) };
}

/** A phone's keyboard puts no-break spaces into what is pasted. */
export function pasted(text: string): SentCode | undefined {
  const clean = text.replaceAll('\u00a0', ' ');
  return text.trim() === ''
    ? undefined
    : ((clean.trimStart().startsWith('```') ? fenced(clean)?.code : undefined) ?? { text: clean });
}

/** The puzzle that some words mention by its id, number or link, if they mention just one. */
export function puzzleMentioned(text: string): CatalogueRef | undefined {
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
