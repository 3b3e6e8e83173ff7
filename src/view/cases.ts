import type { TestCase } from '../judge/index.js';
import { writeCases, type Puzzle } from '../puzzles/index.js';
import { mistakeWords } from './fault.js';
import { nameOf } from './question.js';
import { oneLine, plain } from './render.js';
import type { Draft, Voice } from './reply.js';
import { bold, code, joined, quote, t, type Text } from './text.js';

const LONGEST_LISTED = 60;
const MOST_LABELS = 2;

export type SolvedCase = TestCase & { readonly expected: string };

function labelsOf({ shows = [] }: TestCase, voice: Voice): Text {
  const labels = shows.map((one) =>
    typeof one === 'string' ? voice.say.cases.extremes[one] : mistakeWords(one, voice)[0],
  );
  return joined(
    [...new Map(labels.map((label) => [plain(label), label])).values()].slice(0, MOST_LABELS),
  );
}

export function casesDraft(puzzle: Puzzle, solved: readonly SolvedCase[], voice: Voice): Draft {
  const say = voice.say.cases;
  if (solved.length === 0) return { status: 'limit', parts: [say.none] };
  const listed = (text: string): Text =>
    text.length <= LONGEST_LISTED ? code(oneLine(text)) : say.inFile;
  const tricky = solved.flatMap((one) =>
    one.shows
      ? [
          t`${listed(writeCases(puzzle, one.cases))} → ${listed(one.expected)} ${labelsOf(one, voice)}`,
        ]
      : [],
  );
  const entries = solved.map((one, index) => {
    const title = `# ${index + 1} ${plain(labelsOf(one, voice))}`.trim();
    return `${title}\n[input]\n${writeCases(puzzle, one.cases)}\n[output]\n${one.expected}\n`;
  });
  const file = { name: `${puzzle.id}-cases.txt`, content: entries.join('\n') };
  const named = puzzle.task ? `'${puzzle.title.length <= 200 ? puzzle.title : '...'}'` : puzzle.id;
  return {
    status: 'ok',
    parts: [
      bold(say.heading(puzzle.task ? say.ownRules : nameOf(puzzle, voice.locale))),
      ...(puzzle.task ? [quote(puzzle.title, 200), say.ownFormat] : []),
      { lines: tricky, file: 'tricky.txt', layout: 'prose' },
      say.more(file.name, solved.length, `numhop stress ${named} sol.py`),
      file,
    ],
  };
}
