import { calc as puzzle } from '../src/puzzles/catalogue/main.js';
import { puzzleCommand } from './puzzle-command.js';

export const calc = puzzleCommand(puzzle, {
  description: {
    en: 'The strange calculator: from 1 to N by doubling and dividing by 3',
    ko: '이상한 계산기: 2를 곱하고 3으로 나눠 1에서 N 만들기',
  },
  inputHint: { en: 'N, from 0 to 99999. Example: 10', ko: 'N (0~99999). 예: 10' },
  guide: {
    en: '`Mul` doubles. `Div` divides by 3 and rounds down. A value above 99999 breaks the calculator.',
    ko: '`Mul`은 2를 곱하고, `Div`는 3으로 나눠 내림합니다. 99999를 넘으면 계산기가 고장 납니다.',
  },
});
