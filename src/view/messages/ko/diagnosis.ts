import { grouped, quote, t, type Text } from '../../text.js';
import type { CodePlace } from '../en/diagnosis.js';
import type * as en from '../en/index.js';

function at(place: CodePlace): Text {
  return place ? t`${place.number}번째 줄(${place.code})에서` : '이 줄에서';
}

export const diagnosis: typeof en.diagnosis = {
  lookAt: (line, code) => t`${line}번째 줄을 보세요: ${code}`,
  change: (hidden) => t`다음과 같이 조금 고쳐서 새 케이스로 채점하니 모두 통과했습니다. ${hidden}`,
  removed: (line) => t`${line}번째 줄 삭제`,
  replaced: (line) => t`${line}번째 줄 수정:`,
  added: (line) => t`${line}번째 줄 다음에 추가:`,
  moved: (from, to, after) =>
    t`${from === to ? `${from}` : `${from}~${to}`}번째 줄을 ${after}번째 줄 다음으로 이동`,
  addedFirst: t`맨 위에 추가:`,
  moreLines: (count) => t`그 밖에 ${count}줄도 같은 식으로 수정`,
  crashed: (place, why) => t`${at(place)} 에러가 났습니다. ${why}`,
  wentWrong: (place, why) =>
    t`프로그램은 계속 실행되지만, 이 입력에서는 ${at(place)} 문제가 생깁니다. ${why}`,
  busy: (place) => t`지켜보는 동안 ${at(place)} 시간을 가장 많이 썼습니다.`,
  grew: (name, from, to) =>
    t`${name}의 원소가 ${from === undefined ? '' : `${grouped(from)}개에서 `}${grouped(to)}개로 늘었습니다.`,
};

export const crashes: typeof en.crashes = {
  index: ({ index, length }) => [
    '인덱스가 범위를 벗어남',
    index && length
      ? t`배열은 0번부터 ${quote(length)}칸뿐인데 ${quote(index)}번 칸에 접근합니다.`
      : '인덱스가 리스트나 배열의 범위를 벗어납니다.',
  ],
  key: ({ name }) => [
    '없는 키를 찾음',
    t`저장한 적 없는 키${name ? t`(${quote(name)})` : ''}를 찾습니다.`,
  ],
  empty: () => ['빈 자료구조에서 꺼냄', '비어 있는 큐나 리스트에서 값을 꺼냅니다.'],
  null: () => [
    '없는 값을 사용함',
    t`없는 값(«null», «None», «undefined»)을 사용합니다. 채우지 않은 칸을 쓰거나, 함수가 아무것도 반환하지 않거나, 입력이 끝난 뒤에 더 읽으면 이런 값이 나옵니다.`,
  ],
  recursion: () => [
    '재귀 깊이 초과',
    t`호출이 언어의 깊이 제한을 넘었습니다. 재귀가 끝나는지 먼저 확인하세요. 끝나는 재귀라면 큐나 반복문으로 바꾸거나, 파이썬에서는 «sys.setrecursionlimit»으로 제한을 늘리세요.`,
  ],
  inputEnded: () => [
    '없는 입력을 읽음',
    '입력에 없는 줄이나 값을 읽으려 합니다. 읽는 순서를 위의 입력과 비교해 보세요.',
  ],
  notANumber: ({ text }) => [
    '수로 바꿀 수 없는 문자열',
    t`문자열${text?.trim() ? t`(${quote(text)})` : ''}을 그 자료형의 수 하나로 바꿀 수 없습니다.`,
  ],
  unpack: ({ expected = 0, got }) => [
    '값의 개수가 다름',
    `값이 ${expected}개 필요한데 ${got === undefined ? '그보다 많이' : `${got}개가`} 들어옵니다.`,
  ],
  divideByZero: () => ['0으로 나눔', '수를 0으로 나눕니다.'],
  overflow: ({ operation = '', type = '' }) => [
    '정수 오버플로',
    t`${quote(operation)}의 결과가 ${quote(type)}의 범위를 넘습니다.${type === 'int' ? t` «long long»을 쓰세요.` : ''}`,
  ],
  undefinedName: ({ name }) => [
    '정의되지 않은 이름',
    t`아직 값이 없는 이름${name ? t`(${quote(name)})` : ''}을 사용합니다. 철자가 맞는지, 먼저 대입하거나 import했는지 확인하세요.`,
  ],
  wrongType: () => ['자료형이 맞지 않음', '그 자료형으로는 할 수 없는 일을 하려고 합니다.'],
  noFile: ({ name }) => [
    '파일에서 입력을 읽음',
    t`채점 서버에 없는 파일${name ? t`(${quote(name)})` : ''}을 엽니다. 표준 입력에서 읽으세요.`,
  ],
  noModule: ({ name }) => [
    '없는 모듈',
    t`여기에 설치되지 않은 모듈${name ? t`(${quote(name)})` : ''}입니다. 표준 라이브러리만 쓰세요.`,
  ],
  memory: () => ['메모리 부족', '쓸 수 있는 것보다 많은 메모리를 요청했습니다.'],
  negativeSize: () => ['배열 크기가 잘못됨', '양수가 아닌 크기로 배열을 만듭니다.'],
  changedInLoop: () => [
    '순회 중에 수정함',
    '반복문이 순회하고 있는 자료구조를 수정합니다. 복사본을 순회하세요.',
  ],
  noReturn: () => ['반환값이 없음', t`값을 반환해야 하는 함수가 «return» 없이 끝납니다.`],
  badAddress: () => [
    '잘못된 메모리 접근',
    '허용되지 않은 메모리에 접근합니다. 인덱스나 포인터가 잘못되면 이렇게 됩니다.',
  ],
  other: () => ['에러', ''],
};

export const flaws: typeof en.flaws = {
  boundsFirst: () => [
    '범위를 검사하기 전에 인덱스를 사용함',
    '조건은 왼쪽부터 검사하니 범위 검사를 앞에 두세요.',
  ],
  everyPath: () => [
    '방문 표시를 되돌려서 모든 경로를 탐색함',
    '경로는 너무 많습니다. BFS는 각 상태를 한 번만 방문합니다.',
  ],
  extraPrint: () => [
    '답 외의 내용을 함께 출력함',
    '출력 전체를 채점하니 디버그 출력은 표준 에러로 보내세요.',
  ],
  largeTable: (cells) => [
    t`배열이 메모리 제한에 비해 너무 큼${cells ? t`(${cells}칸)` : ''}`,
    '집합이나 맵, 인접 리스트를 써서 필요한 것만 저장하세요.',
  ],
  lateMark: () => [
    '큐에서 꺼낼 때에야 방문 처리함',
    '그 전까지 같은 상태가 큐에 여러 번 들어갑니다. 큐에 넣을 때 방문 처리하세요.',
  ],
  listAsQueue: (length) => [
    t`리스트${length ? t`(원소 ${length}개)` : ''}를 큐로 사용함`,
    '맨 앞을 꺼낼 때마다 나머지가 모두 움직입니다. 덱을 쓰거나 맨 앞의 인덱스를 따로 두세요.',
  ],
  listAsSet: (length) => [
    t`리스트${length ? t`(원소 ${length}개)` : ''}를 집합으로 사용함`,
    '검사할 때마다 원소를 하나씩 훑습니다. 집합이나 방문 배열을 쓰세요.',
  ],
  memo: () => [
    '재귀 함수가 결과를 저장하지 않음(메모이제이션 없음)',
    '같은 값을 거듭 계산하게 됩니다. 결과를 저장하거나 BFS를 쓰세요.',
  ],
  noMark: () => [
    '큐에 넣은 상태를 방문 처리하지 않음',
    '그래서 같은 상태가 큐에 계속 들어갑니다. 큐에 넣을 때 방문 처리하세요.',
  ],
  noRange: (value) => [
    t`탐색을 입력 근처로 제한하는 범위 검사가 없음${value ? t`(값이 ${value}까지 감)` : ''}`,
    '쓸모 있는 값의 범위를 정하고 나머지는 건너뛰세요.',
  ],
  oneWay: () => ['간선을 한 방향으로만 저장함', '이 문제의 간선은 양방향입니다.'],
  ownFile: () => ['채점 서버에 없는 파일을 열려고 함', '표준 입력에서 읽으세요.'],
  packedDigits: () => [
    '한 줄의 숫자들이 공백으로 나뉘어 있다고 보고 읽음',
    '공백이 없으니 줄을 문자열로 읽어 한 글자씩 쓰세요.',
  ],
  queueEnd: () => [
    '큐의 반대쪽에서 꺼냄',
    '그러면 깊이 우선 탐색이 됩니다. 가장 먼저 넣은 것을 꺼내세요.',
  ],
  rebuiltTable: () => [
    '반복문 안에서 배열 전체를 새로 만드는 데 시간을 대부분 씀',
    '배열을 한 번만 만들거나 탐색 한 번으로 해결하세요.',
  ],
  repeats: () => [
    '같은 상태가 큐에 여러 번 쌓임',
    '큐에 넣을 때 방문 처리하고, 이미 방문한 상태는 건너뛰세요.',
  ],
  reset: () => ['앞선 반복의 값이 다음 반복까지 남음', '반복할 때마다 초기화하세요.'],
  sharedRows: () => [
    '배열의 모든 행이 같은 리스트 하나를 가리킴',
    t`«*»는 리스트를 복사하지 않습니다. 반복문으로 행을 하나씩 만드세요.`,
  ],
  slowReading: () => [
    t`줄이 이렇게 많으면 «input()»은 너무 느림`,
    t`«sys.stdin.readline»으로 읽으세요.`,
  ],
  startMark: () => [
    '시작점을 방문 처리하지 않음',
    '그래서 탐색이 시작점으로 되돌아올 수 있습니다.',
  ],
  textOrder: () => [
    t`«sort()»가 수를 문자열 순서로 정렬해 10이 9보다 앞에 옴`,
    '두 수를 비교하는 함수를 넘기세요.',
  ],
  type: () => ['32비트 정수 오버플로가 남', t`«long long»이나 «long» 같은 64비트 정수를 쓰세요.`],
  unsorted: () => ['리스트를 잘못된 순서로 순회함', '먼저 정렬하세요.'],
  valuesOnOneLine: () => [
    '값이 여러 개인 줄을 통째로 값 하나로 읽음',
    t`«map(int, input().split())»처럼 줄을 한 번만 읽고 공백으로 나누세요.`,
  ],
};
