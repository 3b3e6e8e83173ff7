import type { Command } from '../src/dispatch/command.js';
import { tidy, tidyKeepingZeroWidth } from '../src/input/tidy.js';
import { readAnswer, readOutputs, withLineBreaks } from '../src/judging/claim.js';
import type { Claim } from '../src/judging/claim.js';
import { firstRejection } from '../src/judging/verdict.js';
import { readQuestions } from '../src/puzzles/lookup.js';
import { answerAll, gaveUp } from '../src/puzzles/question.js';
import type { Question } from '../src/puzzles/question.js';
import { judgementDraft } from '../src/reply/judgement.js';
import { limitDraft } from '../src/reply/solution.js';
import { UserError } from '../src/user-error.js';

/** Splits at the last `=` that is not part of a comparison or an arrow. */
const QUESTION_AND_ANSWER = /^(.*)(?<![=!<>])=(?![=>])(.*)$/;

interface Request {
  readonly questions: readonly Question[];
  /** For each case, the ways to read the answer. */
  readonly readings: readonly Claim[][];
}

export const check: Command<Request> = {
  name: 'check',
  description: {
    en: 'Check your answer, and see why it is wrong',
    ko: '내 답을 채점하고 틀린 이유 보기',
  },
  inputHint: {
    en: 'A puzzle, its input, = and your answer. Example: fourops 7 392 = +*+',
    ko: '문제, 입력, = 뒤에 내 답. 예: fourops 7 392 = +*+',
  },
  guide: {
    en: "After `=` comes the judge's output (with ` / ` for a line break), your moves, or your values from the start on. It takes a /solve line too.",
    ko: '`=` 뒤에 출력(줄바꿈은 ` / `), 연산 목록, 또는 시작값부터 거친 값 목록을 씁니다. /solve에 쓰는 식도 됩니다.',
  },
  example: 'atob 2 162 = 4',
  parse(text) {
    const [, asked, typed = ''] = QUESTION_AND_ANSWER.exec(tidyKeepingZeroWidth(text)) ?? [];
    if (tidy(typed) === '') throw new UserError({ code: 'missing-answer' });
    const questions = readQuestions(asked);
    if (questions.length === 1) return { questions, readings: [readAnswer(questions[0], typed)] };
    const claims = readOutputs(questions, withLineBreaks(tidy(typed)));
    return { questions, readings: claims.map((claim) => [claim]) };
  },
  run({ questions, readings }, context) {
    const answers = answerAll(questions, () => context.budget);
    if (gaveUp(answers)) return limitDraft(answers, context);
    return judgementDraft(answers, firstRejection(answers, readings, context.budget), context);
  },
};
