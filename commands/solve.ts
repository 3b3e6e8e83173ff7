import type { Command } from '../src/dispatch/command.js';
import { readSolveLine } from '../src/input/solve-line.js';
import { answer, gaveUp, ownQuestion } from '../src/puzzles/question.js';
import type { Question } from '../src/puzzles/question.js';
import { limitDraft, solutionDraft } from '../src/reply/solution.js';

export const solve: Command<Question> = {
  name: 'solve',
  description: { en: 'Solve a puzzle with your own rules', ko: '규칙을 직접 정해서 풀기' },
  inputHint: {
    en: 'FROM TO using MOVES [in LO..HI]. Example: 5 17 using -1, +1, *2',
    ko: '시작 목표 using 연산들 [in 최소..최대]. 예: 5 17 using -1, +1, *2',
  },
  guide: {
    en: [
      'Write `FROM TO using MOVE, MOVE, ... [in LO..HI]`.',
      'A move is `[NAME:] EXPRESSION [if CONDITION] [cost N]`, as in `Half: x/2 if x%2==0 cost 0`. `-1` is short for `x-1`.',
      'Expressions have `x`, whole numbers, `+ - * / % ^`, brackets, `2x` and `digits(x)`. Conditions have `== != < <= > >=`, `and` and `or`.',
      'The best path has the least cost, then the fewest moves, then comes first in the order you listed.',
    ].join('\n'),
    ko: [
      '`시작 목표 using 연산, 연산, ... [in 최소..최대]` 꼴로 씁니다.',
      '연산은 `[이름:] 식 [if 조건] [cost 비용]`입니다. 예: `Half: x/2 if x%2==0 cost 0`. `x-1`은 `-1`로 줄여 써도 됩니다.',
      '식에는 `x`, 정수, `+ - * / % ^`, 괄호, `2x`, `digits(x)`를, 조건에는 `== != < <= > >=`, `and`, `or`를 쓸 수 있습니다.',
      '비용이 가장 적은 경로를 고르고, 같으면 연산 횟수가 적은 쪽, 그래도 같으면 먼저 적은 연산을 쓰는 쪽을 고릅니다.',
    ].join('\n'),
  },
  example: '5 17 using -1, +1, *2',
  parse: (text) => ownQuestion(readSolveLine(text)),
  run(question, context) {
    const result = answer(question, context.budget, true);
    return gaveUp(result) ? limitDraft(result, context) : solutionDraft([result], context);
  },
};
