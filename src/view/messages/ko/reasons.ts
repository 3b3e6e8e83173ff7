import type * as en from '../en/index.js';

import { code, t } from '../../text.js';

export const reasons: typeof en.reasons = {
  value: t`값`,
  formula: (formula) => t`${code(formula)}의 값`,
  countOf: (prime) => t`소인수 ${prime}의 개수를 센 값`,
  amongFactors: (formula) => t`소인수 개수로 계산한 ${code(formula)}의 값`,

  unchanged: (what, value) =>
    t`시작에서 어떻게 가도 ${what}은 항상 ${value}인데, 목표는 그렇지 않습니다.`,
  multiple: (what, modulus) =>
    t`시작에서 어떻게 가도 ${what}은 항상 ${modulus}의 배수인데, 목표는 그렇지 않습니다.`,
  remainder: (what, modulus, remainder) =>
    t`시작에서 어떻게 가도 ${what}의 나머지(mod ${modulus})는 항상 ${remainder}인데, 목표는 나머지가 다릅니다.`,
  direction: (what, rising) =>
    t`시작에서 어떻게 가도 ${what}은 ${rising ? '줄어들지' : '커지지'} 않는데, ${what === reasons.value ? '목표가' : '목표의 값이'} 시작보다 ${rising ? '작습니다' : '큽니다'}.`,
  bound: (what, rising, value) =>
    t`범위 안에서는 시작에서 어떻게 가도 ${what}이 ${value}보다 ${rising ? '작아지지' : '커지지'} 않는데, 목표의 값은 그보다 ${rising ? '작습니다' : '큽니다'}.`,
  remainders: (modulus, reached) =>
    reached
      ? t`시작에서 어떻게 가도 나머지(mod ${modulus})는 ${reached} 중 하나인데, 목표의 나머지는 그중에 없습니다.`
      : t`시작에서 어떻게 가도 나머지(mod ${modulus})가 목표와 같아지지 않습니다.`,
  factorNew: (factor, tuple) =>
    tuple
      ? t`목표는 모든 수가 ${factor}의 배수인데, 도달할 수 있는 상태 중에는 그런 것이 없습니다.`
      : t`목표는 ${factor}의 배수인데, 만들 수 있는 수 중에는 0을 빼면 ${factor}의 배수가 없습니다.`,
  factorKept: (factor, tuple) =>
    tuple
      ? t`도달할 수 있는 상태는 항상 모든 수가 ${factor}의 배수인데, 목표는 그렇지 않습니다.`
      : t`만들 수 있는 수는 모두 ${factor}의 배수인데, 목표는 그렇지 않습니다.`,
  forced: (backward) =>
    backward
      ? t`목표에서 거꾸로 가는 길을 모두 따라가 봐도 시작이 나오지 않습니다.`
      : t`시작에서 갈 수 있는 길을 모두 따라가 봐도 목표가 나오지 않습니다.`,
  belowZero: t`목표에 도달하려면 값이 0보다 작아져야만 합니다.`,
  outOfRange: t`목표에 도달하려면 범위를 벗어나야만 합니다.`,
  tooDear: (limit, costs) =>
    costs
      ? t`비용이 ${limit} 이하인 경로는 없습니다.`
      : t`연산 ${limit}번 안에 가는 경로는 없습니다.`,

  method: (name) => t`풀이 방법: ${name}.`,
  tooDeep: (length) =>
    t`최적 경로는 연산 ${length}번인데, 보통의 탐색은 목표보다 가까운 상태를 모두 방문해야 합니다.`,
  noEnd: t`보통의 BFS는 갈 수 있는 상태를 전부 본 뒤에야 "불가능"이라고 답할 수 있습니다.`,
  bothEnds: t`시작과 목표 양쪽에서 서로 만날 때까지 탐색할 수 있어서, 대개 훨씬 적은 상태만 방문합니다.`,
  methods: {
    bfs: [t`너비 우선 탐색(BFS)`, t`같은 탐색이지만, 상태를 정수 하나에 담아 메모리를 아낍니다.`],
    dijkstra: [
      t`다익스트라`,
      t`항상 비용이 가장 적은 상태부터 탐색하고, 상태를 정수 하나에 담아 메모리를 아낍니다.`,
    ],
    runs: [
      t`반복되는 연산을 한꺼번에 계산`,
      t`같은 덧셈이 이어지는 구간은 나눗셈 한 번으로 셉니다. 최단 경로에서는 곱셈이나 나눗셈 사이에 덧셈을 몇 번만 하므로, 살펴볼 값이 몇 개 되지 않습니다.`,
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
      t`한쪽 끝에서 따라가면 갈림길이 많지 않습니다. 같은 연산이 반복되는 횟수는 유클리드 호제법처럼 나눗셈으로 셉니다.`,
    ],
    dominance: [
      t`불리한 상태 가지치기`,
      t`거리와 모든 값에서 다른 상태보다 나을 것이 없는 상태는 버리므로, 살펴볼 상태가 크게 줄어듭니다.`,
    ],
    periods: [
      t`주기 찾기`,
      t`규칙이 일정한 주기로 되풀이되면 거리도 되풀이됩니다. 작은 표로 한 주기의 거리를 구하고, 주기가 몇 번 반복되는지는 나눗셈으로 셉니다.`,
    ],
    'lower-bound': [
      t`하한을 쓰는 탐색(A*)`,
      t`규칙에서 남은 연산 횟수의 하한을 알 수 있어서, 최적이 될 수 없는 경로는 바로 가지치기합니다.`,
    ],
  },
};
