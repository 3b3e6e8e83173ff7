import { MAX_INTERMEDIATE_EXPONENT, MAX_MOVES_FROM_A_STATE } from '../../../base/index.js';
import { code, grouped, t } from '../../text.js';
import type * as en from '../en/index.js';

export const answers: typeof en.answers = {
  solved: (ends, length) => t`${ends}: 최소 연산 ${length}번`,
  solvedAtCost: (ends, cost, length) => t`${ends}: 최소 비용 ${cost}, 연산 ${length}번`,
  unreachable: (ends) => t`${ends}: 만들 수 없습니다`,
  within: (headline, range) => t`${headline} (${range} 범위 안에서)`,
  surveyed: (start) => t`${start}에서 갈 수 있는 상태를 모두 탐색했습니다`,
  gaveUp: (ends) => t`${ends}: 탐색을 중단했습니다`,
  proved: t`어떤 순서로 연산해도 도달할 수 없습니다.`,
  best: (ends, value, length) => t`${ends} = ${value} (연산 ${length}번)`,
  noValue: (ends) => t`${ends}: 갈 수 있는 어느 상태에서도 값이 정의되지 않습니다`,
  bestSoFar: (value) =>
    t`지금까지 찾은 가장 좋은 값은 ${value}입니다. 더 좋은 값이 있을 수 있습니다.`,
  atMost: (limit, costs) => (costs ? t`. 비용: 최대 ${limit}` : t`. 연산: 최대 ${limit}번`),
  unsettled: t`이 범위 밖의 값을 거치면 답이 달라질 수 있지만, 오래 걸려 더 찾지 않았습니다. «in 최소..최대»로 범위를 직접 정해 보세요.`,
  cutByFloor: (line) => t`값이 0보다 작아지는 연산은 제외했습니다. 음수도 허용하려면: ${line}`,
  nearest: (values) => t`만들 수 있는 가장 가까운 수: ${values}`,
  outsideJudge: (bounds) => t`문제의 입력 범위를 벗어났습니다: ${bounds}`,
  rules: t`규칙:`,
  key: t`표기:`,
  range: (range) => t`범위: ${range}`,
  noCeiling: t`0 이상`,
  anyInteger: t`모든 정수`,
  roundsDown: t`. 나눗셈은 내림합니다.`,
  judgeOutput: t`정답 출력:`,
  judgeOutputInFile: (file) => t`정답 출력은 길어서 ${code(file)}에 담았습니다.`,
  firstOfCases: (count) => t`테스트 케이스 ${count}개 중 첫 번째의 과정입니다.`,
  overLimit: (limit) => t`허용된 횟수(${limit}번)를 넘습니다.`,
  operations: (list) => t`연산 순서: ${list}`,
  ways: (count) => t`최단 경로의 수: ${count}`,
  waysInFile: (digits, file) => t`최단 경로의 수: ${digits}자리 수 (${code(file)})`,
  waysNotCounted: t`경로는 정확하지만, 최단 경로의 수는 너무 크거나 한도에 걸려 세지 못했습니다.`,
  statesVisited: (count) => t`방문한 상태: ${grouped(count)}개`,

  limitReason(reason, { timeMs, memoryBytes }, states) {
    const what = {
      time: `제한 시간 ${timeMs / 1000}초를 다 썼습니다`,
      work: '계산량 한도에 걸렸습니다',
      memory: `메모리 ${memoryBytes / 2 ** 20} MiB를 다 썼습니다`,
      overflow: `계산 중간값이 한도(10^${MAX_INTERMEDIATE_EXPONENT})를 넘었습니다`,
      prime: '소수인지 증명하기에는 너무 큰 수가 나왔습니다',
      family: `한 상태에서 할 수 있는 연산이 ${grouped(MAX_MOVES_FROM_A_STATE)}개를 넘었습니다`,
    };
    return t`상태 ${grouped(states)}개를 방문한 뒤 ${what[reason]}.`;
  },
  mayExist: t`경로가 있을 수도 있습니다.`,
  costsAtLeast: (cost) => t`경로가 있다면 비용은 ${cost} 이상입니다.`,
  takesMoreThan: (moves) => t`경로가 있다면 연산이 ${moves}번보다 많이 필요합니다.`,
  advice: {
    overflow: t`«x^x if x<100»처럼 값이 커지지 않게 조건을 붙여 보세요.`,
    prime: t`범위를 10^24 아래로 줄여 보세요.`,
    family: t`«for» 뒤의 범위를 줄여 보세요.`,
    narrower: t`범위를 좁히거나(«in 0..100000») 더 가까운 두 수로 해 보세요.`,
    invertible: t`범위를 좁히거나(«in 0..100000») 더 가까운 두 수로 해 보세요. «3x+1», «x/2» 같은 연산만 쓰면 양방향으로 탐색해 훨씬 빠릅니다.`,
    bounded: t`횟수를 제한하거나(«at most 20») 범위를 정해 보세요(«in 0..100000»).`,
    fewerCases: t`케이스를 나눠서 입력해 보세요.`,
    smallerInput: t`더 작은 입력으로 해 보세요.`,
  },
};
