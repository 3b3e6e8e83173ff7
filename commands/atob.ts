import { atob as puzzle } from '../src/puzzles/catalogue/main.js';
import { puzzleCommand } from './puzzle-command.js';

export const atob = puzzleCommand(puzzle, {
  description: {
    en: 'A → B (Baekjoon 16953): double, or append a 1',
    ko: 'A → B (백준 16953): 2를 곱하거나 끝에 1 붙이기',
  },
  inputHint: { en: 'A and B, up to 10^100. Example: 2 162', ko: 'A와 B (10^100까지). 예: 2 162' },
  guide: {
    en: 'The judge wants the number of operations plus one, or -1.',
    ko: '연산 횟수에 1을 더한 값을 출력하고, 만들 수 없으면 -1을 출력하는 문제입니다.',
  },
});
