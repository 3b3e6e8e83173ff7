import { code, t } from '../../text.js';
import type * as en from '../en/index.js';

export const stress: typeof en.stress = {
  missingProgram: t`소스 파일을 적거나, 실행할 명령을 -- 뒤에 써 주세요. 예: numhop stress atob sol.cpp 또는 numhop stress atob -- ./a.out`,
  cannotStart: (program, reason) =>
    t`프로그램을 실행할 수 없습니다: ${code(program)} (${reason}). 셸을 거치지 않으니 명령 전체를 따옴표로 묶지 마세요. 현재 폴더의 프로그램은 «./a.out»처럼 씁니다. 예: numhop stress atob -- python3 sol.py`,
  isSource: (file, command) =>
    t`${code(file)} 파일은 실행 파일이 아니라 소스 파일입니다. --를 빼면 numhop이 알아서 실행합니다: ${code(command)}`,
  cannotRead: (file, reason) => t`파일을 읽을 수 없습니다: ${code(file)} (${reason})`,
  missingTool: (file, tools) =>
    t`${code(file)} 파일을 실행하는 데 필요한 프로그램(${tools})이 PATH에 없습니다.`,
  compileFailed: (file) => t`컴파일 에러입니다: ${code(file)}`,
  progress: (done, total) => t`케이스 ${done}/${total}`,
  shrinking: t`더 작은 반례를 찾는 중`,
  diagnosing: t`원인을 찾는 중`,
  allPassed: (count, seed) => t`케이스 ${count}개를 모두 통과했습니다 (시드 ${seed}).`,
  passedButSlow: (count, seed) => t`케이스 ${count}개를 통과했습니다 (시드 ${seed}).`,
  failedAt: (number, seed, shrunk) =>
    t`${number}번 케이스에서 실패했습니다 (시드 ${seed}).${shrunk ? ' 아래는 더 작게 줄인 반례입니다.' : ''}`,
  wrongAnswer: (why) => t`틀렸습니다. ${why}`,
  crashed: (how) => t`런타임 에러입니다 (${typeof how === 'number' ? `종료 코드 ${how}` : how}).`,
  timedOut: (ms) => t`시간 초과입니다 (${ms} ms).`,
  flooded: t`출력 초과입니다.`,
  tooMuchMemory: (used, limit) => t`메모리 초과입니다 (${used} MB 이상 사용, 제한 ${limit} MB).`,
  printedNothing: t`아무것도 출력하지 않았습니다. 답은 표준 출력으로 내보내야 합니다. 함수만 있는 코드라면 -- 없이 소스 파일을 적어 주세요.`,
  ignoresInput: t`입력이 달라도 출력이 같습니다. 표준 입력을 읽어야 하니, 코드에 예제나 파일 이름이 남아 있는지 확인해 보세요.`,
  likelyCause: (cause, remedy) => t`유력한 원인: ${cause}. ${remedy}`,
  orElse: (cause) => t`이 실수를 해도 출력이 같습니다: ${cause}.`,
  slowest: (ms, input) => t`가장 오래 걸린 케이스: ${ms} ms (${input}).`,
  peakMemory: (megabytes) => t`최대 메모리: ${megabytes} MB.`,
  slowOnLargest: (cases, ms, finished) =>
    t`주의: 가장 큰 입력(케이스 ${cases}개)에서 ${ms} ms가 ${finished ? '걸려 제한 시간을 넘었습니다' : '지나도 끝나지 않아 채점하지 못했습니다'}. 느린 언어는 추가 시간을 받으니 실패로 치지는 않았습니다. --timeout을 주면 실패로 칩니다.`,
  sections: {
    input: t`입력:`,
    output: t`내 출력:`,
    errors: t`내 에러 출력:`,
    expected: t`정답 출력:`,
  },
  nothing: '(없음)',
};
