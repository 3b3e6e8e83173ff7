import {
  MAX_END,
  MAX_INPUT_CHARACTERS,
  MAX_INTERMEDIATE_EXPONENT,
  MAX_MOVES_FROM_A_STATE,
  MAX_NESTING,
  MAX_WRITTEN_MOVES,
} from '../../../base/index.js';
import { BUILTINS, printNumber } from '../../../rules/index.js';
import { code, t } from '../../text.js';
import type * as en from '../en/index.js';

export const help: typeof en.help = {
  heading: t`numhop은 한 수를 다른 수로 바꾸는 최소 연산을 찾습니다`,
  firstSteps: t`처음이라면 «/atob 2 162», «/learn», «/problem 1697»부터 해 보세요.`,
  groups: {
    solve: t`답 구하기`,
    learn: t`배우기`,
    debug: t`틀린 이유 찾기`,
    play: t`함께 풀기`,
    organise: t`스터디 운영`,
  },
  footer: t`«/help solve»처럼 입력하면 명령어를 자세히 볼 수 있습니다. 디스코드에서 «private»을 켜면 응답이 나에게만 보입니다.`,
  limits: ({ timeMs, memoryBytes }) =>
    t`/solve 한도: ${MAX_INPUT_CHARACTERS}자, 연산 ${MAX_WRITTEN_MOVES}개(한 상태에서 ${MAX_MOVES_FROM_A_STATE}개), 중첩 ${MAX_NESTING}겹, 시작과 목표 ${printNumber(MAX_END)}, 중간값 10^${MAX_INTERMEDIATE_EXPONENT}, 탐색당 ${timeMs / 1000}초와 ${memoryBytes / 2 ** 20} MiB.`,
};

export const commands: typeof en.commands = {
  calc: [
    '이상한 계산기: 2를 곱하고 3으로 나눠 1에서 N 만들기',
    'N (0~99999). 예: 10',
    t`«Mul»은 2를 곱하고, «Div»는 3으로 나눠 내림합니다. 99999를 넘으면 계산기가 고장 납니다.`,
  ],
  atob: [
    'A → B (백준 16953): 2를 곱하거나 끝에 1 붙이기',
    'A와 B (10^100까지). 예: 2 162',
    t`연산 횟수에 1을 더한 값을 출력하고, 만들 수 없으면 -1을 출력하는 문제입니다.`,
  ],
  fourops: [
    '4연산 (백준 14395): 자기 자신과 사칙연산하기',
    's와 t (10^100까지). 예: 7 392',
    t`가장 짧은 연산 문자열을 출력하되, 여럿이면 «* + - /» 순으로 가장 앞선 것을 고르는 문제입니다.`,
  ],
  solve: [
    '규칙을 직접 정해서 풀기',
    '시작 목표 using 연산들 [in 최소..최대]. 예: 5 17 using -1, +1, *2',
    [
      t`«시작 목표 using 연산, 연산, ... [in 최소..최대] [where 조건]» 형태로 씁니다. 목표 대신 «until 조건»을 써도 됩니다.\n`,
      t`연산은 «[이름:] 식 [for k in 1..9] [if 조건] [cost 비용]»입니다. 예: «Half: x/2 if even cost 0». «x-1»은 «-1»로 줄여 써도 됩니다.\n`,
      t`상태가 여러 수라면: «(s=1, c=0) until s==18 using (s, s), (s+c, c)»\n`,
      t`식에는 «+ - * / % ^», 괄호, ${code(Object.keys(BUILTINS).join(' '))} 함수를, 조건에는 «== != < <= > >=», «in», «not», «and», «or»를 쓸 수 있습니다.\n`,
      t`비용이 가장 적은 경로를 고르고, 같으면 연산 횟수가 적은 쪽, 그래도 같으면 먼저 적은 연산을 쓰는 쪽을 고릅니다.`,
    ],
  ],
  judge: [
    '온라인 저지 문제의 정답 출력이나 규칙 보기',
    '문제와 입력. 예: boj-1697 5 17',
    t`문제는 ID, 번호, 제목, 링크로 고를 수 있습니다. 입력을 빼면 규칙을 보여 줍니다. 전체 목록은 «/problem»에 있습니다.`,
  ],
  problem: [
    '문제 읽기, 쉬운 문제부터 둘러보기',
    '문제나 주제. 비워 두면 목록. 예: 1697',
    t`설명만 읽고도 코드를 짤 수 있고, 풀이는 알려 주지 않습니다. 힌트는 나에게만 보입니다.`,
  ],
  learn: [
    'BFS를 직접 돌려 보며 배우기',
    '비워 두거나 강의 번호, 또는 문제와 입력. 예: 3',
    t`너비 우선 탐색은 연산 한 번으로 가는 곳, 두 번으로 가는 곳을 차례로 살피므로 처음 찾은 경로가 최단 경로입니다. «/learn»은 짧은 강의 아홉 개를 지난번에 멈춘 곳부터 이어 줍니다. «/learn 1697 5 17»로는 그 탐색을 한 단계씩 따라갑니다.`,
  ],
  explain: [
    'BFS 과정을 레벨과 트리로 보기',
    '문제와 입력, 또는 /solve에 쓰는 식. 예: atob 2 162',
    t`직접 짤 때처럼 시작점에서 출발하는 탐색을 보여 줍니다. /solve에 쓰는 식도 됩니다. 케이스가 여럿이면 첫 번째만 보여 줍니다. 오늘의 문제를 끝냈다면 «/explain daily»도 됩니다.`,
  ],
  check: [
    '내 답을 채점하고 틀린 이유 보기',
    '문제, 입력, = 뒤에 내 답. 예: fourops 7 392 = +*+',
    t`«=» 뒤에 출력값(줄바꿈은 « / »), 연산 목록, 또는 경로을 씁니다. /solve에 쓰는 식도 됩니다.`,
  ],
  submit: [
    '내 코드를 채점하고 틀린 이유 찾기',
    '문제, 또는 양 끝이 범위인 /solve 입력. 예: 1697',
    t`C, C++, Python, JavaScript, Java 코드를 붙여넣거나 «file»로 올리세요. 이미 올라온 코드는 메시지의 앱 메뉴에서 «Judge this code»를 고르면 됩니다. 결과는 나에게만 보이고, 코드는 저장하지 않습니다.`,
  ],
  cases: [
    '틀리기 쉬운 테스트 케이스(반례)와 정답 보기',
    '문제, 또는 시작과 목표를 범위로 쓴 /solve 식. 예: atob',
    t`모든 입력은 문제의 조건을 지키고, 더 많은 케이스는 파일로 보냅니다. 직접 만든 규칙이라면: «/cases 1..100 1..1000 using +1, *2, *3»`,
  ],
  map: [
    '범위 전체의 거리표: 가장 먼 수와 만들 수 없는 수 보기',
    '문제와 시작값, 또는 목표를 뺀 식. 예: boj-1697 5',
    t`«/map 1 using *2, /3 in 0..99999»처럼 목표를 빼고 씁니다. 목표가 정해진 문제는 목표에서 거꾸로 탐색합니다.`,
  ],
  challenge: [
    '다 함께 풀 도전 문제 내기',
    '비워 두거나 easy, medium, hard, 문제, /solve 식. 예: atob 2 162',
    t`정답은 공개되지 않습니다. 풀면 3점이고, 힌트나 오답마다 1점씩 깎이되 최소 1점입니다. 수를 직접 고른 출제자는 점수를 받지 않습니다.`,
  ],
  daily: [
    '모두에게 똑같은 오늘의 문제',
    '비워 두세요',
    t`월요일부터 일요일까지 점점 어려워집니다. 그날 안에 풀면 스트릭이 이어집니다.`,
  ],
  leaderboard: [
    '서버 순위 10위까지와 내 순위, 스트릭 보기',
    'week(이번 주, 기본값) 또는 all(전체)',
    t`한 주는 서버 시간대의 월요일에 시작합니다.`,
  ],
  schedule: [
    '이 채널에 매일 오늘의 문제 올리기',
    '시각과 시간대, 또는 off. 예: 09:00 Asia/Seoul',
    t`서버 관리 권한이 필요하고, 서버의 시간대도 함께 정합니다. «/schedule off»로 끕니다.`,
  ],
  privacy: [
    '저장된 내 데이터를 보고 삭제하기',
    '비워 두세요',
    t`numhop은 ID와 결과만 저장하고, 이름이나 메시지는 저장하지 않습니다.`,
  ],
  help: ['numhop 사용법과 예시 보기', '자세히 볼 명령어. 예: solve', help.footer],
};
