/** Reads the Markdown under content/. */
import { readFileSync } from 'node:fs';
import { packageFile, type Locale } from '../../base/index.js';
import type { LessonName, Listing } from '../../problems/index.js';
import { bold, code, nameOf, plain, type Prose, type Text } from '../../view/index.js';

function read(locale: Locale, folder: string, name: string): string {
  return readFileSync(packageFile('content', locale, folder, `${name}.md`), 'utf8').replaceAll(
    '\r',
    '',
  );
}

/** The files use only code and bold. */
function textOf(source: string): Text {
  return source
    .trim()
    .split(/(`[^`]+`|\*\*[^*]+\*\*)/)
    .map((piece, at) =>
      at % 2 === 0
        ? piece
        : piece.startsWith('`')
          ? code(piece.slice(1, -1))
          : bold(piece.slice(2, -2)),
    );
}

/** A statement is the task, and then any of `## Input`, `## Output`, `## Sample` and `## Hints`. */
export function proseOf(puzzle: Listing, locale: Locale): Prose & { hints: Text[] } {
  const [task, ...rest] = read(locale, 'problems', puzzle.id).split(/^## (\w+)$/m);
  const section = (name: string): string | undefined =>
    rest.includes(name) ? rest[rest.indexOf(name) + 1] : undefined;
  const [input, output, sample] = ['Input', 'Output', 'Sample'].map(section);
  return {
    title: nameOf(puzzle, locale),
    task: textOf(task),
    input: input && textOf(input),
    output: output && textOf(output),
    sample: sample ? (path): Text => textOf(sample.replace('{path}', plain(path))) : undefined,
    hints: (section('Hints') ?? '').split(/^- /m).slice(1).map(textOf),
  };
}

/** A lesson is a heading, a few sentences, and under `## Code` what to say before its code. */
export function lessonText(name: LessonName, locale: Locale): { body: Text; aboutCode: Text } {
  const [body, aboutCode] = read(locale, 'lessons', name)
    .replace(/^# .*/, '')
    .split(/^## Code$/m);
  return { body: textOf(body), aboutCode: textOf(aboutCode) };
}
