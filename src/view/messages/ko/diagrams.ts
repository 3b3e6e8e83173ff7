import { code, grouped, quote, t } from '../../text.js';
import type * as en from '../en/diagrams.js';

export const diagrams: typeof en.diagrams = {
  meanings: {
    distance: '시작점에서의 이동 횟수',
    walls: '가는 길에 부순 벽의 수',
    day: '도달하는 시각',
    melts: '녹는 시각',
    eaten: '먹히는 시각',
    region: '영역',
    side: '속한 그룹',
    visit: '방문 순서',
    value: '마지막 값',
  },
  components: '연결 요소',
  blanks: { region: '바다', melts: '공기', eaten: '먹은 물고기 없음' },
  styles: {
    path: '경로',
    steps: '경로 (몇 번째 이동인지 일의 자리만 표시)',
    reach: '시작점에서 갈 수 있는 곳',
    letters: '영역마다 글자 하나',
  },
  lastDigits: (meaning) => `${meaning}, 일의 자리만 표시`,
  tree: '탐색 트리 (각 정점은 자신을 처음 발견한 정점 아래에 있습니다)',
  nodesBy: (meaning) => `${meaning}별 정점`,
  captions: {
    redIsGreen: '빨강과 초록을 한 색으로',
    danger: '불 또는 물',
    depthFirst: '깊이 우선',
    breadthFirst: '너비 우선',
  },
  numberedCaptions: {
    case: (number) => `${number}번째 케이스`,
    waterLevel: (number) => `수위 ${number}`,
    afterYears: (number) => `${number}년 뒤`,
    afterDays: (number) => `${number}일 뒤`,
  },
  signs: {
    start: '시작',
    goal: '목표',
    path: '경로',
    reached: '도달함',
    notReached: '도달하지 않음',
    blocked: '막힌 칸',
    breakable: '벽 (부술 수 있음)',
  },
  marks: {
    brokenWall: '부순 벽',
    newWall: '새로 세운 벽',
    jump: '점프해서 내린 칸',
    meal: '먹은 물고기',
    danger: '불 또는 물',
    leftOver: '끝까지 남음',
    farthest: '가장 먼 곳',
    clash: '같은 그룹끼리 이은 간선',
  },
  markedAt: (meaning, places, areCells) => t`${meaning}${areCells ? ' (행, 열)' : ''}: ${places}`,
  cropped: (rows, columns, all) =>
    t`전체 ${all.rows} × ${all.columns} 중 ${rows}행, ${columns}열만 보여 줍니다.`,
  someFloors: (shown, all) => `전체 ${all}층 중 처음 ${shown}층입니다.`,
  floor: (number, all) => `${all}층 중 ${number}층`,
  scaled: (rows, columns) => `네모 하나가 ${rows} × ${columns}칸입니다.`,
  moreNodes: (count) => `더 깊은 곳에 정점이 ${grouped(count)}개 더 있습니다.`,
  unreachedNodes: (count) => `도달하지 못한 정점: ${grouped(count)}개`,
  firstOfCases: (count) => t`아래는 케이스 ${count}개 중 첫 번째입니다.`,
  ofSample: (line) => t`예제 입력입니다: ${code(line)}`,
  howToPaste: t`입력은 한 줄이든 여러 줄이든 그대로 붙여넣으면 됩니다. 긴 입력은 파일로 첨부할 수 있습니다.`,
  moreInputs: (command) => t`실수를 가려내는 입력은 ${code(command)}에 있습니다.`,
  tooLarge: t`입력이 너무 커서 제한 안에 그리지 못했습니다.`,
};

export const maze: typeof en.maze = {
  solved: (steps) => t`시작 -> 목표: 이동 ${steps}번`,
  unreachable: t`시작에서 목표로 가는 길이 없습니다`,
  reason: (cells) => t`시작점에서 갈 수 있는 칸은 ${cells}개이고, 그중에 목표가 없습니다.`,
  gaveUp: t`미로: 탐색을 중단했습니다`,
  size: (rows, columns) => t`${rows}행 ${columns}열`,
  wholeInFile: (file) => t`전체 지도는 ${code(file)}에 있습니다.`,
  operationsInFile: (file) => t`전체 이동은 ${code(file)}에 있습니다.`,
  form: {
    title: '미로 풀기',
    map: '지도 (한 줄에 한 행)',
    file: '또는 지도가 든 텍스트 파일',
  },
};

const MAP_SIGNS = t`지도에서 «#»은 벽, «.»은 빈칸, «S»는 시작, «G»는 목표입니다.`;

export const mazeErrors: typeof en.mazeErrors = {
  missingMap: () => t`지도를 적어 주세요. ${MAP_SIGNS}`,
  unknownCell: ({ text, row }) =>
    t`${row}행에 칸으로 읽을 수 없는 글자가 있습니다: ${quote(text)}. ${MAP_SIGNS} 지도 뒤에는 «대각선», «나이트», «부수기 2»를 적을 수 있습니다.`,
  digitCells: () =>
    t`숫자로 된 지도는 «1»이 벽인지 길인지 문제마다 달라서 읽을 수 없습니다. ${MAP_SIGNS} 문제의 입력이라면 «/judge»를 쓰세요.`,
  raggedMap: ({ row, text, length, wanted }) =>
    t`1행은 ${wanted}칸인데 ${row}행(${quote(text)})은 ${length}칸입니다. 빈칸도 공백 대신 «.»으로 빠짐없이 적어 주세요.`,
  spacesInMap: () =>
    t`공백이 행을 나누는 것인지 행의 일부인지 알 수 없습니다. 빈칸은 «.»으로 적고, 행은 «/»나 줄바꿈으로 나눠 주세요.`,
  twoLetters: ({ letters: [first, second] }) =>
    t`${code(first)}, ${code(second)} 두 글자가 함께 있어 뜻이 분명하지 않습니다. 시작은 모두 «S»로, 목표는 모두 «G»로 적어 주세요.`,
  missingEnd: ({ end }) =>
    end === 'start'
      ? t`지도에 시작점이 없습니다. «S»나 «A»로 표시해 주세요.`
      : t`지도에 목표가 없습니다. «G», «B», «E» 중 하나로 표시해 주세요.`,
  wrongMapSize: ({ text, rows, columns }) =>
    t`적은 크기(${quote(text)})가 지도와 다릅니다. 지도는 ${rows}행 ${columns}열입니다.`,
  badMazeOption: ({ text }) =>
    t`이렇게는 쓸 수 없습니다: ${quote(text)}. 지도 뒤에는 «대각선»과 «나이트» 중 하나, 그리고 «부수기 2»처럼 부술 벽의 수를 적을 수 있습니다.`,
};
