import {
  MAX_COST,
  MAX_INTERMEDIATE_EXPONENT,
  MAX_MOVES,
  MAX_NAME_LENGTH,
  MAX_NESTING,
} from '../../limits.js';
import type { Phrase } from '../../locale.js';
import { printNumber } from '../../rules/print.js';
import type { Expected, Mistake } from '../../user-error.js';
import { clip, code, fenced, quote } from '../markup.js';

const EXPECTED: Record<Expected, Phrase> = {
  value: { en: '`x`, a whole number or `(`', ko: '`x`, 정수 또는 `(`' },
  operator: {
    en: 'an operator such as `*`, or `if`, `cost` or a comma',
    ko: '`*` 같은 연산자, `if`, `cost` 또는 쉼표',
  },
  'closing-bracket': { en: '`)`', ko: '`)`' },
  'opening-bracket': { en: '`(`', ko: '`(`' },
  comparison: { en: 'a comparison, as in `x%2==0`', ko: '`x%2==0` 같은 비교' },
  arithmetic: { en: 'a number before it, not a comparison', ko: '비교가 아닌 수식' },
  name: {
    en: `a name of up to ${MAX_NAME_LENGTH} letters, digits and operator signs`,
    ko: `글자, 숫자, 연산 기호로 된 ${MAX_NAME_LENGTH}자 이하의 이름`,
  },
  cost: {
    en: `a cost from 0 to ${printNumber(MAX_COST)}`,
    ko: `0 이상 ${printNumber(MAX_COST)} 이하의 비용`,
  },
};

/** A phone's width of the text with a caret below. Only ASCII keeps the two lines aligned. */
function pointAt(source: string, at: number): string {
  const from = Math.max(0, at - 18);
  const lead = from > 0 ? '...' : '';
  const shown = source
    .slice(from, at + 10)
    .replaceAll('×', '*')
    .replaceAll('÷', '/');
  const line = lead + shown.replace(/[^ -_a-~]/g, '?');
  return fenced([line, `${' '.repeat(lead.length + at - from)}^`]);
}

function didYouMean(suggestions: readonly string[], otherwise: Phrase): Phrase {
  const list = suggestions.map(code);
  if (list.length === 0) return otherwise;
  return {
    en: `Did you mean ${list.join(' or ')}?`,
    ko: `혹시 이것을 찾으셨나요? ${list.join(', ')}`,
  };
}

const SEE_PUZZLES: Phrase = {
  en: '`/help judge` lists the puzzles.',
  ko: '문제 목록은 `/help judge`에 있습니다.',
};
const SEE_COMMANDS: Phrase = {
  en: '`/help` lists the commands.',
  ko: '명령어 목록은 `/help`에 있습니다.',
};

export function mistake(m: Mistake): Phrase {
  switch (m.code) {
    case 'not-a-number':
      return { en: `${quote(m.text)} is not a number.`, ko: `숫자가 아닙니다: ${quote(m.text)}` };
    case 'fraction':
      return {
        en: `${quote(m.text)} is a fraction, and only whole numbers work.`,
        ko: `분수나 소수는 안 되고 정수만 쓸 수 있습니다: ${quote(m.text)}`,
      };
    case 'too-large':
      return {
        en: `${quote(m.text)} is too large: nothing past 10^${MAX_INTERMEDIATE_EXPONENT} is computed.`,
        ko: `수가 너무 큽니다: ${quote(m.text)}. 10^${MAX_INTERMEDIATE_EXPONENT}보다 큰 값은 계산하지 않습니다.`,
      };
    case 'ambiguous-commas':
      return {
        en: `The commas in ${quote(m.text)} can be read in several ways. Put a space between the numbers.`,
        ko: `쉼표를 어디서 끊어야 할지 모르겠습니다: ${quote(m.text)}. 수 사이를 띄어 주세요.`,
      };
    case 'number-count': {
      const { length } = m.names;
      const names = code(m.names.join(' '));
      return {
        en: `Too ${m.found < length ? 'few' : 'many'} numbers: this takes ${length} (${names}), and you gave ${m.found}.`,
        ko: `수가 ${length}개(${names}) 필요한데 ${m.found}개를 입력했습니다.`,
      };
    }
    case 'case-count':
      return {
        en: `Give one case, ${code(m.names.join(' '))}, or the number of cases and then exactly that many.`,
        ko: `케이스 하나(${code(m.names.join(' '))})만 쓰거나, 케이스 수를 먼저 쓰고 꼭 그만큼 이어 써 주세요.`,
      };
    case 'out-of-range': {
      const [low, high, value] = [m.low, m.high, m.value].map((number) =>
        quote(printNumber(number)),
      );
      const negative = m.value < 0n && m.low >= 0n;
      return {
        en: `${m.name} must be from ${low} to ${high}, and ${value} is ${negative ? 'negative' : 'out of that range'}.`,
        ko: `${m.name}의 범위는 ${low} 이상 ${high} 이하인데, 입력한 값(${value})은 ${negative ? '음수입니다' : '범위 밖입니다'}.`,
      };
    }
    case 'constraint':
      return {
        en: `The judge's input always has ${code(m.rule)}.`,
        ko: `입력이 문제의 조건(${code(m.rule)})에 맞지 않습니다.`,
      };
    case 'syntax': {
      const { en, ko } = EXPECTED[m.expected];
      const place = pointAt(m.source, m.at);
      return {
        en: `The moves cannot be read. At the mark there should be ${en}.\n${place}`,
        ko: `연산을 읽을 수 없습니다. 표시한 자리에 올 수 있는 것: ${ko}\n${place}`,
      };
    }
    case 'too-long':
      return {
        en: `The input is too long: the limit is ${m.limit} characters.`,
        ko: `입력이 너무 깁니다. ${m.limit}자까지 쓸 수 있습니다.`,
      };
    case 'too-many-moves':
      return {
        en: `Too many moves: the limit is ${MAX_MOVES}.`,
        ko: `연산이 너무 많습니다. ${MAX_MOVES}개까지 쓸 수 있습니다.`,
      };
    case 'too-deep':
      return {
        en: `Brackets, signs and powers are nested too deeply: the limit is ${MAX_NESTING}.`,
        ko: `괄호, 부호, 거듭제곱이 너무 깊게 겹쳤습니다. ${MAX_NESTING}겹까지 쓸 수 있습니다.`,
      };
    case 'missing-using':
      return {
        en: 'The word `using` is missing: write `FROM TO using MOVES`.',
        ko: '`using`이 빠졌습니다. `시작 목표 using 연산들` 꼴로 써 주세요.',
      };
    case 'bad-range':
      return {
        en: 'Write the range lowest first, as in `in 0..100000`.',
        ko: '범위는 `in 0..100000`처럼 작은 수부터 써 주세요.',
      };
    case 'missing-answer':
      return {
        en: 'Your answer is missing: put it at the end, after `=`.',
        ko: '답이 빠졌습니다. 맨 끝에 `=`를 쓰고 그 뒤에 적어 주세요.',
      };
    case 'unreadable-answer': {
      const moves = code(clip(m.moves.join(', '), 200));
      return {
        en: `${quote(m.text)} is not the judge's output, a list of values or a list of moves (${moves}).`,
        ko: `답을 읽을 수 없습니다: ${quote(m.text)}. 정답 출력, 값 목록, 연산(${moves}) 목록 중 하나로 써 주세요.`,
      };
    }
    case 'unknown-puzzle': {
      const { en, ko } = didYouMean(m.suggestions, SEE_PUZZLES);
      return {
        en: `No puzzle matches ${quote(m.text)}. ${en}`,
        ko: `문제를 찾지 못했습니다: ${quote(m.text)}. ${ko}`,
      };
    }
    case 'unknown-command': {
      const { en, ko } = didYouMean(m.suggestions, SEE_COMMANDS);
      return {
        en: `There is no command ${quote(m.text)}. ${en}`,
        ko: `없는 명령어입니다: ${quote(m.text)}. ${ko}`,
      };
    }
    case 'missing-puzzle':
      return {
        en: `Name a puzzle. ${SEE_PUZZLES.en}`,
        ko: `문제를 골라 주세요. ${SEE_PUZZLES.ko}`,
      };
    case 'unexpected-text':
      return {
        en: `Give only the puzzle, without ${quote(m.text)}.`,
        ko: `문제 이름만 써 주세요. 남는 부분: ${quote(m.text)}`,
      };
  }
}

export function example(line: string): Phrase {
  return { en: `Example: ${code(line)}`, ko: `예: ${code(line)}` };
}
