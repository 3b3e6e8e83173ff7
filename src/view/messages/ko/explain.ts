import { code, grouped, t } from '../../text.js';
import type * as en from '../en/index.js';

export const explain: typeof en.explain = {
  tooLarge: (states) =>
    t`시작점에서부터 탐색하면 상태가 너무 많아서, 탐색을 마친 레벨(상태 ${grouped(states)}개)까지만 보여 줍니다.`,
  levels: (costs, whole) =>
    t`${costs ? '비용' : '레벨'}별로 처음 도달하는 값${whole ? '' : ' (앞부분만)'}:`,
  sizes: (states) => t`레벨별 크기 (전체 상태 ${grouped(states)}개):`,
  tree: {
    whole: t`탐색 트리:`,
    path: t`탐색 트리 (최단 경로 주변만):`,
    top: t`탐색 트리 (윗부분만):`,
  },
  path: t`최단 경로:`,
  inPicture: (costs) =>
    t`그림의 각 줄은 그 ${costs ? '비용으로' : '이동 횟수로'} 처음 도달하는 값입니다.`,
  signs: {
    '<==': '최단 경로',
    '(seen)': '이미 방문함',
    '(tie)': '같은 거리로 오는 또 다른 길',
    '(out)': '범위 밖이거나 조건에 어긋남',
    '...': '생략한 가지',
  },
};

export const map: typeof en.map = {
  from: (start, count) => t`${start}에서 도달할 수 있는 상태: ${count}개`,
  to: (goal, count) => t`${goal}에 도달할 수 있는 상태: ${count}개`,
  gaveUp: (end) => t`${end} 기준 거리표: 탐색을 중단했습니다`,
  complete: (states, depth) => t`거리 ${depth}까지는 모두 찾았습니다 (상태 ${grouped(states)}개).`,
  unreachable: (count, range, first) =>
    t`${range} 중 도달할 수 없는 상태: ${count}개. 작은 것부터: ${first}`,
  allReachable: (range) => t`${range}의 모든 상태에 도달할 수 있습니다.`,
  farthest: (distance, count, states) => t`가장 먼 상태 (거리 ${distance}, ${count}개): ${states}`,
  table: (file) => t`전체 거리표는 ${code(file)}에 있습니다.`,
  partOfTable: (file, rows) => t`표가 너무 길어 ${code(file)}에는 ${grouped(rows)}줄만 담았습니다.`,
};

export const pictures: typeof en.pictures = {
  distanceFrom: (start) => `${start}에서의 거리`,
  distanceTo: (goal) => `${goal}까지의 거리`,
  value: '값',
  moves: '이동 횟수',
  cost: '비용',
  reachable: '도달 가능',
  unreachable: '도달 불가',
  notDrawn: '생략',
};
