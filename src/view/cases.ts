import type { TestCase } from '../judge/index.js';
import { isPuzzle, writeCases, type NumberProblem } from '../problems/index.js';
import { mistakeWords } from './fault.js';
import type { Wording } from './messages/wording.js';
import { nameOf } from './question.js';
import { oneLine, plain } from './render.js';
import type { Draft } from './reply.js';
import { bold, code, joined, quote, t, type Text } from './text.js';

const LONGEST_LISTED = 60;
const MOST_LABELS = 2;

export type SolvedCase = TestCase & { readonly expected: string };

function labelsOf({ shows = [] }: TestCase, wording: Wording): Text {
  const labels = shows.map((one) =>
    typeof one === 'string' ? wording.say.cases.extremes[one] : mistakeWords(one, wording)[0],
  );
  return joined(
    [...new Map(labels.map((label) => [plain(label), label])).values()].slice(0, MOST_LABELS),
  );
}

/** The line that tests a program in a terminal. */
export function stressLine(problem: NumberProblem, file = 'sol.py'): string {
  const { name } = problem;
  return `numhop stress ${isPuzzle(problem) ? name : `'${name.length <= 200 ? name : '...'}'`} ${file}`;
}

export function casesDraft(
  problem: NumberProblem,
  solved: readonly SolvedCase[],
  wording: Wording,
): Draft {
  const say = wording.say.cases;
  if (solved.length === 0) return { status: 'limit', parts: [say.none] };
  const listed = (text: string): Text =>
    text.length <= LONGEST_LISTED ? code(oneLine(text)) : say.inFile;
  const tricky = solved.flatMap((one) =>
    one.shows
      ? [
          t`${listed(writeCases(problem, one.cases))} → ${listed(one.expected)} ${labelsOf(one, wording)}`,
        ]
      : [],
  );
  const entries = solved.map((one, index) => {
    const title = `# ${index + 1} ${plain(labelsOf(one, wording))}`.trim();
    return `${title}\n[input]\n${writeCases(problem, one.cases)}\n[output]\n${one.expected}\n`;
  });
  const file = {
    name: `${isPuzzle(problem) ? problem.id : 'rules'}-cases.txt`,
    content: entries.join('\n'),
  };

  return {
    status: 'ok',
    parts: [
      bold(say.heading(isPuzzle(problem) ? nameOf(problem, wording.locale) : say.ownRules)),
      ...(isPuzzle(problem)
        ? []
        : [quote(problem.name, 200), say.ownFormat(problem.output.has('best'))]),
      { lines: tricky, file: 'tricky.txt', layout: 'prose' },
      say.more(file.name, solved.length, stressLine(problem)),
      file,
    ],
  };
}
