import { abs } from '../../../base/index.js';
import { code, quote, t } from '../../text.js';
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
  progress: (done) => t`케이스 ${done}`,
  shrinking: t`더 작은 반례를 찾는 중`,
  diagnosing: t`원인을 찾는 중`,
  othersPassed: (count, seed) => t`케이스 ${count}개를 통과했습니다 (시드 ${seed}).`,
  allPassed: (count, seed) => t`케이스 ${count}개를 모두 통과했습니다 (시드 ${seed}).`,

  failedAt: (number, seed, shrunk) =>
    t`${number}번 케이스에서 실패했습니다 (시드 ${seed}).${shrunk ? ' 아래는 더 작게 줄인 반례입니다.' : ''}`,
  wrongAnswer: (why) => t`틀렸습니다. ${why}`,
  crashed: (how) => t`런타임 에러입니다 (${typeof how === 'number' ? `종료 코드 ${how}` : how}).`,
  timedOut: (ms, stated, language) =>
    t`시간 초과입니다 (${ms} ms${ms > stated ? `, ${language || '문제'}의 제한은 ${stated} ms` : ''}).`,
  rightButUnfinished: t`정답은 출력했지만, 프로그램이 제한 안에 정상적으로 끝나야 합니다.`,
  refusedMemory: (limit, language) =>
    t`메모리 초과입니다 (${language && `${language} `}제한 ${limit} MB보다 많이 요청함).`,
  flooded: t`출력 초과입니다.`,
  tooMuchMemory: (used, limit, language) =>
    t`메모리 초과입니다 (${used} MB 이상 사용, ${language && `${language} `}제한 ${limit} MB).`,
  observed: (counts) => t`관찰: ${counts}`,
  failsWhere: (trait, { failed, tried, others }) =>
    t`${trait} 입력 ${tried}개 중 ${failed}개에서 틀렸고, 그 밖의 ${others}개는 모두 맞았습니다.`,
  likelyCause: (cause, remedy) => t`유력한 원인: ${cause}. ${remedy}`,
  actsAsIf: (cause, remedy) =>
    t`유력한 원인(시도한 입력에서 이 실수를 한 프로그램과 똑같이 동작함): ${cause}. ${remedy}`,
  orElse: (cause) => t`이 실수를 해도 출력이 같습니다: ${cause}.`,
  slowest: (ms, input) => t`가장 오래 걸린 케이스: ${ms} ms (${input}).`,
  peakMemory: (megabytes) => t`최대 메모리: ${megabytes} MB.`,
  nearLimit: (ms, limit) =>
    t`주의: ${ms} ms로 제한 시간(${limit} ms)${ms > limit ? '을 넘습니다' : '에 가깝습니다'}. 실제 채점 서버의 속도는 이와 다를 수 있습니다.`,
  slowOnLargest: (cases, ms) =>
    t`주의: 가장 큰 입력(케이스 ${cases}개)은 ${ms} ms 안에 끝나지 않아 채점하지 못했습니다. 실제 입력은 더 작을 수 있습니다.`,
  verdicts: {
    accepted: '맞았습니다',
    'wrong-answer': '틀렸습니다',
    'time-limit': '시간 초과',
    'memory-limit': '메모리 초과',
    'output-limit': '출력 초과',
    'runtime-error': '런타임 에러',
    'compile-error': '컴파일 에러',
    'not-judged': '채점 불가',
  },
  judgeFailed: t`채점이 도중에 멈췄습니다. 다시 시도해 주세요.`,
  tookTooLong: (seconds) => t`${seconds}초 안에 채점을 끝내지 못했습니다.`,
  sourceTooLong: (kibibytes) => t`코드가 너무 깁니다. ${kibibytes} KiB까지 받습니다.`,
  sections: {
    input: t`입력:`,
    board: t`격자로 보면:`,
    output: t`내 출력:`,
    errors: t`내 에러 출력:`,
    expected: t`정답 출력:`,
  },
  nothing: '(없음)',
};

export const traits: typeof en.traits = {
  usesMove: ({ move }) => t`최단 경로에 ${quote(move)} 연산이 들어가는`,
  answerPastInt32: () => t`답이 2^31을 넘는`,
  condition: ({ test }) => t`${code(test)}인`,
  answerIs: ({ answer }) => t`정답이 ${code(answer)}인`,
  hasCycle: () => t`사이클이 있는`,
  noCycle: () => t`사이클이 없는`,
  noPath: () => t`경로가 없는`,
  hasPath: () => t`경로가 있는`,
  noMoves: () => t`움직일 필요가 없는`,
};

export const observations: typeof en.observations = {
  offBy: ({ by, count }) =>
    t`오답 ${count}개가 모두 정답보다 ${abs(by)}만큼 ${by > 0n ? '컸습니다' : '작았습니다'}.`,
  tooHigh: ({ count }) => t`오답 ${count}개가 모두 정답보다 컸습니다.`,
  tooLow: ({ count }) => t`오답 ${count}개가 모두 정답보다 작았습니다.`,
  missesPaths: ({ count }) => t`오답 ${count}개가 모두 경로가 없다는 답이었습니다.`,
  inventsPaths: ({ count }) => t`오답 ${count}개가 모두 경로가 없는 입력에서 나왔습니다.`,
  waysOnly: ({ count }) => t`오답 ${count}개 모두 최소 횟수는 맞고 방법의 수만 틀렸습니다.`,
  printsSame: ({ output, count }) =>
    t`시도한 입력 ${count}개에서 모두 ${quote(output)}만 출력했습니다.`,
  failsAlways: ({ count }) => t`시도한 입력 ${count}개에서 모두 실패했습니다.`,
  passesAlone: ({ count }) => t`케이스가 하나뿐인 입력 ${count}개는 모두 맞았습니다.`,
};

export const grade: typeof en.grade = {
  needsFolder: t`문제와, 제출물이 든 폴더나 zip 파일을 적어 주세요. 예: numhop grade 1697 제출물/`,
  noFiles: (folder) => t`${code(folder)}에 C, C++, Python, JavaScript, Java 파일이 없습니다.`,
  tooManyFiles: (most) =>
    t`제출물이 ${most}개를 넘거나 파일이 너무 많습니다. 하위 폴더를 적어 주세요.`,
  tooMuch: (mebibytes) =>
    t`zip 파일의 내용이 모두 합쳐 ${mebibytes} MiB를 넘습니다. 하위 폴더를 적어 주세요.`,
  notAProgram: t`C, C++, Python, JavaScript, Java 파일도 zip 파일도 아닙니다.`,
  noProgram: (files) =>
    t`C, C++, Python, JavaScript, Java 파일이 없습니다.${files && t` 들어 있는 파일: ${files}`}`,
  notebook: t`노트북은 일반 Python 코드 셀이 하나일 때만 채점합니다. «.py» 파일로 받아 주세요.`,
  tooDeep: (most) => t`폴더나 zip 파일이 ${most}겹 넘게 들어 있습니다.`,
  zipTooLarge: (mebibytes) => t`zip 파일이 ${mebibytes} MiB를 넘습니다. 먼저 압축을 풀어 주세요.`,
  tooManyEntries: (most) => t`zip 안의 파일이 ${most}개를 넘습니다. 먼저 압축을 풀어 주세요.`,
  badZip: {
    damaged: t`zip 파일이 손상되었거나 읽을 수 없는 방식으로 압축되었습니다. 먼저 압축을 풀어 주세요.`,
    locked: t`암호가 걸린 zip 파일입니다. 먼저 압축을 풀어 주세요.`,
  },
  needsSandbox: t`다른 사람의 코드인데 여기서는 샌드박스가 동작하지 않습니다. 이유는 «numhop sandbox»로 볼 수 있습니다. 내 권한 그대로 실행하려면 --trust를 붙이세요.`,
  columns: ['파일', '결과', '시간', '줄', '원인'],
  accepted: (count, all) => t`${all}개 중 ${count}개가 맞았습니다.`,
  commonest: t`가장 많이 한 실수:`,
  skipped: (files) => t`소스 파일이 아니라서 뺐습니다: ${files}`,
};

export const sandbox: typeof en.sandbox = {
  holds: '정상',
  fails: '실패',
  safe: t`샌드박스가 정상입니다.`,
  unsafe: t`샌드박스가 동작하지 않아 제출된 코드를 실행하지 않습니다.`,
  advice: {
    bubblewrap: t`bubblewrap 0.12.0 이상을 설치하세요: «apt-get update && apt-get install bubblewrap»`,
    start: t`일반 사용자의 user namespace를 허용하세요. Docker 기본 설정과 Ubuntu의 AppArmor는 이를 막습니다(docs/sandbox.md 참고).`,
    other: t`이 컴퓨터에서는 SUBMIT_GUILD_IDS를 비워 두고, 어떤 검사가 실패했는지 알려 주세요.`,
    language: t`실패한 언어는 받지 않습니다. /usr 아래에 설치하세요: «apt-get install g++ python3 default-jdk-headless»`,
  },
};
