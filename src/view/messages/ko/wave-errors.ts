import { MAX_CASES, MAX_JUDGE_INPUT_BYTES, type InputPromise } from '../../../base/index.js';
import { code, quote, t, type Text } from '../../text.js';
import type * as en from '../en/wave-errors.js';

const PROMISES: Record<InputPromise, Text> = {
  openCorners: '왼쪽 위 칸과 오른쪽 아래 칸은 지나갈 수 있는 칸이어야 합니다.',
  wayThrough: '이 문제는 항상 도착할 수 있는 입력만 주는데, 이 격자에는 길이 없습니다.',
  emptyBorder: t`가장자리 칸은 모두 «0»이어야 합니다.`,
  twoCells: '칸이 두 개 이상이어야 합니다.',
  someTomato: t`토마토가 하나는 있어야 하는데 모든 칸이 «-1»입니다.`,
  onePiece: '처음에는 빙산이 한 덩어리여야 합니다.',
  icebergSize: '빙산이 차지하는 칸은 10000개 이하여야 합니다.',
  twoIslands: '섬이 두 개 이상이어야 합니다.',
  openEntrance: '입구는 빈칸이어야 합니다.',
  distinctCells: '같은 칸을 두 번 쓸 수 없습니다.',
  noLoops: '간선의 양 끝은 서로 다른 정점이어야 합니다.',
  noRepeats: '같은 간선을 두 번 쓸 수 없습니다. 방향만 바꾼 것도 같은 간선입니다.',
  connected: '모든 정점이 1번 정점과 이어져 있어야 합니다.',
  familyTree: '부모는 한 명까지이고, 자기 자신의 조상이 될 수는 없습니다.',
  symmetric: t`표의 대각선은 모두 «1»이고, 대각선을 기준으로 대칭이어야 합니다.`,
  oneLength: '모든 단어의 길이가 같아야 합니다.',
  distinctWords: '목록에 같은 단어를 두 번 쓸 수 없습니다.',
};

function amount(least: number, most: number): Text {
  if (least === most) return t`정확히 ${least}개`;
  return most === Infinity ? t`${least}개 이상` : t`${least}~${most}개`;
}

export const waveErrors: typeof en.waveErrors = {
  inputTooLarge: () => t`입력이 너무 큽니다. ${MAX_JUDGE_INPUT_BYTES / 2 ** 20} MiB까지 받습니다.`,
  tooManyCases: () => t`케이스가 너무 많습니다. ${MAX_CASES}개까지 받습니다.`,
  inputEnds: ({ name }) => t`입력이 중간에 끝났습니다. 빠진 값: ${code(name)}`,
  inputLeftOver: ({ text }) =>
    t`입력을 다 읽었는데 내용이 남았습니다: ${quote(text)}. 맨 앞의 크기를 확인해 주세요.`,
  unpairedBrackets: () => t`대괄호의 짝이 맞지 않습니다. 입력이 잘리지 않았는지 확인해 주세요.`,
  badCell: ({ text, allowed }) =>
    t`이 격자에 올 수 없는 값입니다: ${quote(text)}. 쓸 수 있는 값: ${code(allowed.join(' '))}`,
  unevenSpaces: () =>
    t`띄어 쓴 칸과 붙여 쓴 칸이 섞여 있습니다. 한 가지로 맞추고, 행은 «/»로 나눠 주세요.`,
  rowLength: ({ row, found, wanted }) =>
    t`${row}번째 행은 ${wanted}칸이어야 하는데 ${found}칸입니다. 그 행과 가로·세로 크기의 순서를 확인해 주세요.`,
  cellCount: ({ rows, columns, found }) =>
    t`${rows}행 ${columns}열이면 ${rows * columns}칸이 필요한데 ${found}칸만 입력했습니다.`,
  symbolCount: ({ symbol, found, least, most }) =>
    t`${code(symbol)} 칸이 ${amount(least, most)} 있어야 하는데 ${found}개입니다.`,
  pairCount: ({ found, wanted }) => t`두 수의 쌍이 ${wanted}개 필요한데 ${found}개만 입력했습니다.`,
  halfPair: ({ number }) =>
    t`${number}번째 쌍에 수가 하나뿐입니다. 그 쌍과 앞의 수들을 확인해 주세요.`,
  tooManyWords: ({ limit }) => t`단어가 너무 많습니다. 목록에는 ${limit}개까지 쓸 수 있습니다.`,
  badWord: ({ text }) => t`단어는 a부터 z까지의 글자로만 써 주세요: ${quote(text)}`,
  brokenPromise: ({ promise }) => PROMISES[promise],
};
