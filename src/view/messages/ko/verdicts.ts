import type * as en from '../en/index.js';

import { code, quote, t } from '../../text.js';

const nth = (number: bigint | number): string => `${Number(number) === 1 ? '첫 ' : number}번째`;

export const verdicts: typeof en.verdicts = {
  accepted: t`맞았습니다`,
  rejected: (reading) =>
    t`틀렸습니다 (${{ output: '출력값으로', moves: '연산 목록으로', values: '경로로' }[reading]} 해석함)`,
  undecided: t`탐색을 중단해 채점하지 못했습니다`,
  beyondWindow: (range) =>
    t`${range} 범위 안에서는 그 답이 나오지 않지만, 더 큰 값을 거치면 나올 수도 있습니다. 경로를 적거나 «in 최소..최대»로 범위를 정해 주세요.`,
  onlyWithin: (range) => t`${range} 범위 안에서의 답입니다. 그 밖은 확인하지 못했습니다.`,
  needsNegatives: t`음수를 허용할 때 맞는 답입니다. 음수를 막으려면 «in 0..1000000»처럼 범위를 적어 주세요.`,
  whichCase: (number, count) => t`케이스 ${count}개 중 ${nth(number)}가 틀렸습니다.`,
  missingCase: (number, count) => t`케이스 ${count}개 중 ${nth(number)}의 출력이 없습니다.`,
  rightAnswer: (hidden) => t`정답: ${hidden}`,
  bestPath: (hidden) => t`최단 경로: ${hidden}`,
  missedWay: (hidden) => t`빠뜨렸을 수 있는 최단 경로: ${hidden}`,
  suspect: (answer, condition) => t`이런 실수를 해도 같은 답(${answer})이 나옵니다: ${condition}.`,
  byChance: t`답 하나만으로는 우연의 일치일 수도 있습니다.`,
  telling: (input, right, wrong, further) =>
    t`${further ? '그 입력을 통과하면 이 입력도' : '이 입력으로'} 확인해 보세요: ${input}. 정답은 ${right}, 위 실수를 했다면 ${wrong}입니다.`,
};

export const faults: typeof en.faults = {
  format: (wanted) => t`출력 형식이 다릅니다. 출력할 것: ${wanted}.`,
  case: t`대소문자가 틀렸습니다. 채점할 때는 대소문자를 구분합니다.`,
  pathExists: t`만들 수 없다고 답했지만 만들 수 있습니다.`,
  noPath: t`목표를 만들 수 없는 입력입니다. 이때 출력할 값은 따로 정해져 있습니다.`,
  overLimit: (limit) => t`최단 경로도 허용된 횟수(${limit}번)를 넘습니다.`,
  longer: (costs) => t`가능한 경로이지만 ${costs ? '비용이 더 적은' : '더 짧은'} 경로가 있습니다.`,
  tie: (first) => t`길이는 같지만 사전순으로 더 앞서는 답이 있습니다: ${first}`,
  plusOneMissing: t`연산 횟수를 그대로 출력했습니다. 이 문제는 거기에 1을 더해 출력해야 합니다.`,
  tooLow: (costs) =>
    t`출력값이 정답보다 작습니다. 그렇게 ${costs ? '비용이 적은' : '짧은'} 경로는 없습니다.`,
  tooHigh: (costs) =>
    t`출력값이 정답보다 큽니다. ${costs ? '비용이 더 적은' : '더 짧은'} 경로가 있습니다.`,
  miscounted: t`경로는 맞지만 횟수가 경로와 다릅니다.`,
  wrongWays: t`횟수는 맞지만 방법의 수가 틀렸습니다. 거치는 값이 같아도 연산이 다르면 따로 셉니다.`,
  pastAtMost: (limit) => t`경로가 ${quote(`at most ${limit}`)} 제한을 넘습니다.`,
  valueCount: (found, wanted) => t`정답은 값이 ${wanted}개인데 ${found}개를 출력했습니다.`,
  wrongValue: (line, place, found, wanted) =>
    t`${line}번째 줄의 ${place}번째 값부터 다릅니다. 정답: ${wanted}, 출력: ${found}`,
  wrongOutput: t`이 입력의 정답과 다릅니다.`,
  noOutput: t`아무것도 출력하지 않았습니다.`,
  wrongStart: (value, start) => t`${start}에서 시작해야 하는데 ${value}에서 시작합니다.`,
  wrongEnd: (value, goal) => t`경로가 ${goal}에서 끝나야 하는데 ${value}에서 끝납니다.`,
  doesNotApply: (step, move, from) =>
    t`${nth(step)} 연산이 규칙에 어긋납니다. ${from}에서는 ${code(move)} 연산을 쓸 수 없습니다.`,
  runsAway: (step) => t`${nth(step)} 연산에서 값이 계산할 수 없을 만큼 커집니다.`,
  noSuchMove: (step, hop) => t`${nth(step)} 이동(${hop})은 어떤 연산으로도 할 수 없습니다.`,
  leavesRange: (step, hop) => t`${nth(step)} 이동(${hop})은 범위를 벗어납니다.`,
  forbidden: (step, hop) => t`${nth(step)} 이동(${hop})은 «where» 조건에 어긋납니다.`,
  detour: (step, hop, costs) =>
    t`${nth(step)} 이동(${hop})부터 ${costs ? '최소 비용' : '최단'} 경로를 벗어납니다.`,
};
