/** `--picture FILE`. */
import { writeFileSync } from 'node:fs';
import type { Locale } from '../base/index.js';
import { MESSAGES, plain, type Display, type Reply } from '../view/index.js';
import { badInput } from './arguments.js';

export function pictureFormat(path: string | undefined, locale: Locale): Display['picture'] {
  if (path === undefined) return undefined;
  const format = (['png', 'svg'] as const).find((one) => path.toLowerCase().endsWith(`.${one}`));
  if (format === undefined) throw badInput(MESSAGES[locale].terminal.pictureName(path));
  return format;
}

export function writePicture(path: string, { files, status }: Reply, locale: Locale): void {
  const { terminal } = MESSAGES[locale];
  const picture = files.find(({ content }) => typeof content !== 'string');
  try {
    if (picture) writeFileSync(path, picture.content);
    else if (status !== 'error') console.error(plain(terminal.noPicture));
  } catch (error) {
    throw badInput(terminal.pictureNotWritten(path, (error as Error).message));
  }
}
