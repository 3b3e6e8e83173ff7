/** Replies about a puzzle as a whole: its rules, and its test cases. */
import { writeSolveLine } from '../input/solve-line.js';
import type { TestCase } from '../judging/cases.js';
import type { Locale } from '../locale.js';
import { readCases, writeCases } from '../puzzles/judge-input.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { taskOf } from '../puzzles/question.js';
import { code, oneLine } from './markup.js';
import type { Draft } from './reply.js';
import * as cases from './wording/cases.js';
import * as say from './wording/puzzles.js';

const LONGEST_LISTED_OUTPUT = 60;

export function rulesDraft(puzzle: Puzzle, locale: Locale): Draft {
  const task = taskOf(puzzle, readCases(puzzle, puzzle.example)[0]);
  const parts = [
    `**${say.name(puzzle)[locale]}**`,
    // The angle brackets keep Discord from unfolding a preview.
    puzzle.url && `<${puzzle.url}>`,
    say.input(puzzle)[locale],
    say.moves(puzzle)[locale],
    puzzle.note?.[locale],
    say.output(puzzle)[locale],
    say.tryIt(`/judge ${puzzle.id} ${puzzle.example}`, `/solve ${writeSolveLine(task)}`)[locale],
  ];
  return { status: 'ok', parts: parts.filter((part) => part !== undefined) };
}

export type SolvedCase = TestCase & { readonly expected: string };

export function casesDraft(puzzle: Puzzle, solved: readonly SolvedCase[], locale: Locale): Draft {
  const tricky = solved.flatMap(({ cases: inputs, probe, expected }) => {
    if (probe === undefined) return [];
    const short = expected.length <= LONGEST_LISTED_OUTPUT;
    const output = short ? code(oneLine(expected)) : cases.IN_FILE[locale];
    return [
      `${code(oneLine(writeCases(puzzle, inputs)))} → ${output} ${cases.PROBES[probe][locale]}`,
    ];
  });
  const entries = solved.map(({ cases: inputs, probe, expected }, index) => {
    const title = `# ${index + 1}${probe === undefined ? '' : ` ${cases.PROBES[probe][locale]}`}`;
    return `${title}\n[input]\n${writeCases(puzzle, inputs)}\n[output]\n${expected}\n`;
  });
  const file = { name: `${puzzle.id}-cases.txt`, text: entries.join('\n') };
  return {
    status: 'ok',
    parts: [
      cases.heading(puzzle)[locale],
      { lines: tricky, file: 'tricky.txt', style: 'prose' },
      cases.more(puzzle, solved.length, file.name)[locale],
      file,
    ],
  };
}
