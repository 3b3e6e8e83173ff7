/** The reply to /cases: the tricky inputs in the message, and all of them in a file. */
import { expectedOutput, isNumberCase, type Problem, type SolvedTest } from '../problems/index.js';
import { mistakeWords } from './fault.js';
import type { Wording } from './messages/wording.js';
import { nameOf } from './question.js';
import { oneLine, plain } from './render.js';
import type { Draft } from './reply.js';
import { bold, code, joined, quote, t, type Text } from './text.js';

const LONGEST_LISTED = 60;
const MOST_LABELS = 2;

/** The tests of /cases. Inputs that are too large for its file are only counted. */
export interface GatheredTests {
  readonly tests: readonly SolvedTest[];
  readonly tooLarge: number;
  /** The puzzle's name, if it is one that the server has saved. */
  readonly savedName?: string;
}

function labelsOf({ shows = [] }: SolvedTest, wording: Wording): Text {
  const labels = shows.map((one) =>
    typeof one === 'string' ? wording.say.cases.extremes[one] : mistakeWords(one, wording)[0],
  );
  return joined(
    [...new Map(labels.map((label) => [plain(label), label])).values()].slice(0, MOST_LABELS),
  );
}

/** The line that tests a program in a terminal. */
export function stressLine(problem: Problem, file = 'sol.py'): string {
  const { name } = problem;
  return `numhop stress ${problem.listing ? name : `'${name.length <= 200 ? name : '...'}'`} ${file}`;
}

export function casesDraft(
  problem: Problem,
  { tests: solved, tooLarge, savedName }: GatheredTests,
  wording: Wording,
): Draft {
  const say = wording.say.cases;
  if (solved.length === 0) return { status: 'limit', parts: [say.none] };
  const [first] = solved[0].solved;
  const asksForBestValue = isNumberCase(first) && first.question.output.has('best');
  const listed = (text: string): Text =>
    text.length <= LONGEST_LISTED ? code(oneLine(text)) : say.inFile;
  const tricky = solved.flatMap((one) =>
    one.shows
      ? [t`${listed(one.input)} → ${listed(expectedOutput(one.solved))} ${labelsOf(one, wording)}`]
      : [],
  );
  const entries = solved.map((one, index) => {
    const title = `# ${index + 1} ${plain(labelsOf(one, wording))}`.trim();
    return `${title}\n[input]\n${one.input}\n[output]\n${expectedOutput(one.solved)}\n`;
  });
  const ownName = savedName === undefined ? say.ownRules : code(savedName);
  const file = {
    name: `${problem.listing?.id ?? 'rules'}-cases.txt`,
    content: entries.join('\n'),
  };

  return {
    status: 'ok',
    parts: [
      bold(say.heading(problem.listing ? nameOf(problem.listing, wording.locale) : ownName)),
      ...(problem.listing ? [] : [quote(problem.name, 200), say.ownFormat(asksForBestValue)]),
      { lines: tricky, file: 'tricky.txt', layout: 'prose' },
      say.more(
        file.name,
        solved.length,
        `/submit ${problem.listing?.id ?? savedName ?? '...'}`,
        stressLine(problem),
      ),
      ...(tooLarge > 0 ? [say.tooLarge(tooLarge, `numhop cases ${problem.name} --out tests`)] : []),
      file,
    ],
  };
}
