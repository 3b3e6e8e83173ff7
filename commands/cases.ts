import type { Command } from '../src/dispatch/command.js';
import { DEFAULT_CASE_COUNT, DEFAULT_SEED, testCases } from '../src/judging/cases.js';
import { puzzleById } from '../src/puzzles/catalogue.js';
import { readPuzzleName, suggestLines } from '../src/puzzles/lookup.js';
import { answerAll, expectedOutput, gaveUp, questionsOf } from '../src/puzzles/question.js';
import { casesDraft } from '../src/reply/puzzle-pages.js';
import type { SolvedCase } from '../src/reply/puzzle-pages.js';
import { limitDraft } from '../src/reply/solution.js';

/** A random case with a longer output would only bury the others in the file. */
const LONGEST_RANDOM_OUTPUT = 10_000;

export const cases: Command<string> = {
  name: 'cases',
  description: {
    en: 'Tricky test cases, with their answers',
    ko: '틀리기 쉬운 테스트 케이스(반례)와 정답 보기',
  },
  inputHint: { en: 'A puzzle. Example: atob', ko: '문제. 예: atob' },
  guide: {
    en: "Every input obeys the judge's constraints. A larger set comes as a file.",
    ko: '모든 입력은 문제의 조건을 지킵니다. 더 많은 케이스는 파일로 보내 드립니다.',
  },
  example: 'atob',
  exampleFor: (id) => id,
  parse: (text) => readPuzzleName(text).id,
  run(id, context) {
    const puzzle = puzzleById(id);
    const solved: SolvedCase[] = [];
    for (const test of testCases(puzzle, DEFAULT_CASE_COUNT, DEFAULT_SEED)) {
      const answers = answerAll(questionsOf(puzzle, test.cases), () => context.budget);
      if (gaveUp(answers)) return limitDraft(answers, context);
      const expected = expectedOutput(answers);
      if (test.probe !== undefined || expected.length <= LONGEST_RANDOM_OUTPUT)
        solved.push({ ...test, expected });
    }
    return casesDraft(puzzle, solved, context.locale);
  },
  suggest: (text, locale) => suggestLines(text, locale, false),
};
