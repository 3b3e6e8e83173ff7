import { fourops as puzzle } from '../src/puzzles/catalogue/main.js';
import { puzzleCommand } from './puzzle-command.js';

export const fourops = puzzleCommand(puzzle, {
  description: {
    en: 'Four operations (Baekjoon 14395): combine the number with itself',
    ko: '4연산 (백준 14395): 자기 자신과 사칙연산하기',
  },
  inputHint: { en: 's and t, up to 10^100. Example: 7 392', ko: 's와 t (10^100까지). 예: 7 392' },
  guide: {
    en: 'The judge wants the shortest string of symbols, and of several the first in the order `* + - /`.',
    ko: '가장 짧은 연산 문자열을 출력하되, 여럿이면 `* + - /` 순으로 가장 앞선 것을 고르는 문제입니다.',
  },
});
