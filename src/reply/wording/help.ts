import {
  MAX_END,
  MAX_INTERMEDIATE_EXPONENT,
  MAX_MOVES,
  MAX_NESTING,
  MAX_RULE_CHARACTERS,
} from '../../limits.js';
import type { Phrase } from '../../locale.js';
import { printNumber } from '../../rules/print.js';
import type { Limits } from '../../search/budget.js';

export const HELP_HEADING: Phrase = {
  en: '**numhop turns one number into another in the fewest operations**',
  ko: '**numhop은 한 수를 다른 수로 바꾸는 최소 연산을 찾습니다**',
};

export const HELP_FOOTER: Phrase = {
  en: '`/help solve` and the like show a command in full. In Discord, `private` shows a reply to you alone.',
  ko: '`/help solve`처럼 입력하면 명령어를 자세히 볼 수 있습니다. 디스코드에서 `private`을 켜면 답장이 나에게만 보입니다.',
};

export function solveLimits({ timeMs, memoryBytes }: Limits): Phrase {
  const [seconds, mebibytes] = [timeMs / 1000, memoryBytes / 2 ** 20];
  const [ends, cap] = [printNumber(MAX_END), `10^${MAX_INTERMEDIATE_EXPONENT}`];
  return {
    en: `Limits of /solve: ${MAX_RULE_CHARACTERS} characters, ${MAX_MOVES} moves, nesting ${MAX_NESTING}, ends up to ${ends}, intermediate values up to ${cap}, ${seconds} s and ${mebibytes} MiB a search.`,
    ko: `/solve 한도: ${MAX_RULE_CHARACTERS}자, 연산 ${MAX_MOVES}개, 중첩 ${MAX_NESTING}겹, 시작과 목표 ${ends}, 중간값 ${cap}, 탐색당 ${seconds}초와 ${mebibytes} MiB.`,
  };
}
