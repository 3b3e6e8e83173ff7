import type * as en from '../en/index.js';

import { code, t } from '../../text.js';

export const reasons: typeof en.reasons = {
  value: t`값`,
  formula: (formula) => t`${code(formula)}의 값`,
  countOf: (prime) => t`소인수 ${prime}의 개수를 센 값`,
  amongFactors: (formula) => t`소인수 개수로 계산한 ${code(formula)}의 값`,

  unchanged: (what, value) => t`어떤 연산을 해도 ${what}은 ${value}입니다. 목표에서는 다릅니다.`,
  multiple: (what, modulus) =>
    t`어떤 연산을 해도 ${what}은 ${modulus}의 배수입니다. 목표에서는 그렇지 않습니다.`,
  remainder: (what, modulus, remainder) =>
    t`어떤 연산을 해도 ${what}의 나머지(mod ${modulus})는 ${remainder}입니다. 목표의 나머지는 다릅니다.`,
  direction: (what, rising) =>
    t`${what}을 ${rising ? '줄이는' : '키우는'} 연산이 없는데, 목표에서는 시작보다 ${rising ? '작습니다' : '큽니다'}.`,
  bound: (what, rising, value) =>
    t`허용된 연산으로는 ${what}이 ${value}보다 ${rising ? '작아질' : '커질'} 수 없는데, 목표는 그 너머에 있습니다.`,
  remainders: (modulus, reached) =>
    reached
      ? t`만들 수 있는 나머지(mod ${modulus})는 ${reached}뿐이고, 목표의 나머지는 그중에 없습니다.`
      : t`나머지(mod ${modulus})만 따져 봐도 목표에 도달할 수 없습니다.`,
  factorNew: (factor, tuple) =>
    t`목표의 ${tuple ? '공약수' : '약수'} 가운데 ${factor}만큼은 어떤 연산으로도 생기지 않습니다.`,
  factorKept: (factor, tuple) =>
    t`시작의 ${tuple ? '공약수' : '약수'} 가운데 ${factor}만큼은 어떤 연산으로도 없어지지 않는데, 목표에는 없습니다.`,
  forced: (backward) =>
    backward
      ? t`목표에서 거꾸로 가면 고를 수 있는 연산이 거의 하나뿐인데, 어느 길도 시작과 만나지 않습니다.`
      : t`시작부터 고를 수 있는 연산이 거의 하나뿐인데, 어느 길도 목표와 만나지 않습니다.`,
  tooDear: (limit, costs) =>
    costs
      ? t`비용이 ${limit} 이하인 경로는 없습니다.`
      : t`연산 ${limit}번 안에 가는 경로는 없습니다.`,

  method: (name) => t`풀이 방법: ${name}.`,
  tooDeep: (length) =>
    t`보통의 BFS는 목표보다 가까운 상태를 모두 큐에 넣어야 하는데, 목표는 연산 ${length}번 거리에 있습니다.`,
  noEnd: t`보통의 BFS는 갈 수 있는 상태를 전부 본 뒤에야 "불가능"이라고 답할 수 있습니다.`,
  bothEnds: t`시작과 목표 양쪽에서 만날 때까지 넓혀 가므로, 각각 절반 깊이만 탐색합니다.`,
  methods: {
    bfs: [t`너비 우선 탐색(BFS)`, t`같은 탐색이지만 상태 하나를 몇 바이트에 담습니다.`],
    dijkstra: [
      t`다익스트라`,
      t`항상 비용이 가장 적은 상태부터 넓히고, 상태 하나를 몇 바이트에 담습니다.`,
    ],
    runs: [
      t`반복되는 연산을 한꺼번에 계산`,
      t`같은 덧셈이 이어지는 구간은 나눗셈 한 번으로 셉니다. 최단 경로는 곱셈이나 나눗셈 사이에서 조금만 더하므로, 살펴볼 값이 몇 개 되지 않습니다.`,
    ],
    powers: [
      t`자리마다 올림을 따지는 DP`,
      t`이동 크기가 서로 배수 관계라서, 자리마다 그대로 맞추거나 넘치게 맞추고 올리는 두 가지만 보면 됩니다.`,
    ],
    invariant: [
      t`불변량`,
      t`시작에서 성립하고 어떤 연산 뒤에도 성립하는 성질이 목표에는 없어서, 탐색할 필요가 없습니다.`,
    ],
    forced: [
      t`하나뿐인 연산 따라가기`,
      t`한쪽 끝에서 보면 가능한 연산이 거의 하나뿐이고, 유클리드 호제법처럼 그 횟수를 나눗셈으로 셉니다.`,
    ],
    dominance: [
      t`뒤처지는 상태 버리기`,
      t`거리도 멀지 않고 모든 값이 더 나은 상태가 있으면 그것만 남기면 되므로, 레벨마다 몇 개만 남습니다.`,
    ],
    periods: [
      t`주기 찾기`,
      t`규칙이 일정한 주기로 되풀이되면 거리도 되풀이됩니다. 작은 표로 한 바퀴를 구하고, 바퀴 수는 나눗셈으로 셉니다.`,
    ],
    'lower-bound': [
      t`하한을 쓰는 탐색(A*)`,
      t`규칙에서 남은 연산 횟수의 하한을 알 수 있어서, 제때 도착할 수 없는 가지는 바로 버립니다.`,
    ],
  },
};
