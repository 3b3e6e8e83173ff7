import type { Command } from '../src/dispatch/command.js';
import { tidy } from '../src/input/tidy.js';
import { PUZZLES, puzzleById } from '../src/puzzles/catalogue.js';
import { readCases } from '../src/puzzles/judge-input.js';
import { readPuzzleLine, suggestLines } from '../src/puzzles/lookup.js';
import { questionsOf } from '../src/puzzles/question.js';
import type { Question } from '../src/puzzles/question.js';
import { code } from '../src/reply/markup.js';
import { rulesDraft } from '../src/reply/puzzle-pages.js';
import { solveCases } from './puzzle-command.js';

const IDS = PUZZLES.map(({ id }) => code(id)).join(' ');

/** A puzzle's id alone asks for its rules. */
export const judge: Command<Question[] | string> = {
  name: 'judge',
  description: {
    en: "An online judge's exact output, or the puzzle's rules",
    ko: '온라인 저지 문제의 정답 출력이나 규칙 보기',
  },
  inputHint: {
    en: 'A puzzle, then its input. Example: boj-1697 5 17',
    ko: '문제와 입력. 예: boj-1697 5 17',
  },
  guide: {
    en: `Name a puzzle by id, number or title. With no input you get its rules.\n${IDS}`,
    ko: `문제는 ID, 번호, 제목 중 아무것으로나 고를 수 있습니다. 입력을 빼면 규칙을 보여 줍니다.\n${IDS}`,
  },
  example: 'boj-1697 5 17',
  exampleFor: (id, input) => `${id} ${input}`,
  parse: (text) =>
    readPuzzleLine(text, (puzzle, rest) =>
      tidy(rest) === '' ? puzzle.id : questionsOf(puzzle, readCases(puzzle, rest)),
    ),
  run: (request, context) =>
    typeof request === 'string'
      ? rulesDraft(puzzleById(request), context.locale)
      : solveCases(request, context, true),
  suggest: (text, locale) => suggestLines(text, locale, true),
};
