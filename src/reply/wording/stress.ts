import type { Phrase } from '../../locale.js';

export const MISSING_PROGRAM: Phrase = {
  en: 'Put the command that runs your program after --. Example: numhop stress atob -- ./a.out',
  ko: '프로그램을 실행할 명령을 -- 뒤에 써 주세요. 예: numhop stress atob -- ./a.out',
};

export function cannotStart(program: string, reason: string): Phrase {
  return {
    en: `${program} cannot be started (${reason}). No shell is used, so give each word apart. Example: numhop stress atob -- python3 sol.py`,
    ko: `프로그램을 시작할 수 없습니다: ${program} (${reason}). 셸을 거치지 않으니 낱말을 따로 써 주세요. 예: numhop stress atob -- python3 sol.py`,
  };
}

export function progress(done: number, total: number): Phrase {
  return { en: `Case ${done} of ${total}`, ko: `케이스 ${done}/${total}` };
}

export const SHRINKING: Phrase = {
  en: 'Looking for a smaller input that fails',
  ko: '더 작은 반례를 찾는 중',
};

export function allPassed(count: number, seed: number): Phrase {
  return {
    en: `${count === 1 ? 'The 1 case' : `All ${count} cases`} passed (seed ${seed}).`,
    ko: `케이스 ${count}개를 모두 통과했습니다 (시드 ${seed}).`,
  };
}

export function failedAt(number: number, seed: number, shrunk: boolean): Phrase {
  return {
    en: `Case ${number} failed (seed ${seed}).${shrunk ? ' So does this smaller input.' : ''}`,
    ko: `${number}번째 케이스에서 실패했습니다 (시드 ${seed}).${shrunk ? ' 아래는 더 작게 줄인 반례입니다.' : ''}`,
  };
}

export function wrongAnswer(why: Phrase): Phrase {
  return { en: `Wrong answer. ${why.en}`, ko: `틀렸습니다. ${why.ko}` };
}

export function crashed(how: string): Phrase {
  return { en: `Your program crashed (${how}).`, ko: `런타임 에러입니다 (${how}).` };
}

export function timedOut(ms: number): Phrase {
  return { en: `Your program timed out after ${ms} ms.`, ko: `시간 초과입니다 (${ms} ms).` };
}

export const FLOODED: Phrase = { en: 'Your program printed too much.', ko: '출력 초과입니다.' };

export const SECTIONS = {
  input: { en: 'Input:', ko: '입력:' },
  output: { en: 'Your output:', ko: '내 출력:' },
  errors: { en: 'Your stderr:', ko: '내 표준 오류:' },
  expected: { en: 'Expected output:', ko: '정답 출력:' },
} satisfies Record<string, Phrase>;

export const NOTHING: Phrase = { en: '(nothing)', ko: '(없음)' };
