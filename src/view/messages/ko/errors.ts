import type * as en from '../en/index.js';

import {
  MAX_INTERMEDIATE_EXPONENT,
  MAX_LIST_LENGTH,
  MAX_NAME_LENGTH,
  MAX_NESTING,
  MAX_SOURCE_BYTES,
  MAX_TUPLE_PARTS,
  MAX_WRITTEN_MOVES,
  type Expected,
} from '../../../base/index.js';
import { printNumber } from '../../../rules/index.js';
import { pointAt } from '../../point-at.js';
import { code, joined, quote, t, type Text } from '../../text.js';
import { mazeErrors } from './diagrams.js';
import { stress } from './stress.js';
import { koreanChoice, koreanExample } from './typed-words.js';
import { waveErrors } from './wave-errors.js';

const EXPECTED: Record<Expected, Text> = {
  value: t`«x», 정수 또는 «(»`,
  operator: t`«*» 같은 연산자, «for», «if», «cost» 또는 쉼표`,
  'closing-bracket': t`닫는 괄호`,
  'opening-bracket': t`«(»`,
  comparison: t`«x%2==0» 같은 비교`,
  arithmetic: t`비교가 아닌 수식`,
  name: t`글자, 숫자, 연산 기호로 된 ${MAX_NAME_LENGTH}자 이하의 이름`,
  cost: t`0 이상의 비용`,
  set: t`«in 0..9»나 «in [2, 4]» 같은 범위`,
  variable: t`새 변수 이름`,
  definition: t`«given n=5, a=[2, 3, 1]» 같은 이름과 값`,
  index: t`«a[0]» 같은 리스트 인덱스`,
  list: t`«given»으로 정한 리스트의 이름`,
  once: t`아직 쓰지 않은 키워드`,
  tuple: t`«(x+1, y)»처럼 시작값과 개수가 같은 수의 묶음`,
};

export const hints: typeof en.hints = {
  example: (line) => t`예: ${code(koreanExample(line))}`,
  didYouMean: (names) => t`비슷한 이름: ${joined(names.map(code))}.`,
  seePuzzles: t`문제 목록은 «/problem»에 있습니다.`,
};

export const errors: typeof en.errors = {
  ...mazeErrors,
  ...waveErrors,
  notANumber: ({ text }) => t`숫자가 아닙니다: ${quote(text)}`,
  fraction: ({ text }) => t`정수만 쓸 수 있습니다: ${quote(text)}`,
  tooLarge: ({ text }) =>
    t`수가 너무 큽니다: ${quote(text)}. 10^${MAX_INTERMEDIATE_EXPONENT}보다 큰 값은 계산하지 않고, 그에 가까운 수도 몇 개까지만 계산합니다.`,
  ambiguousCommas: ({ text }) =>
    t`쉼표를 어디서 끊어야 할지 모르겠습니다: ${quote(text)}. 수 사이를 띄어 주세요.`,
  numberCount: ({ names, found }) =>
    t`수가 ${names.length}개${names.length > 0 ? t`(${code(names.join(' '))})` : ''} 필요한데 ${found}개를 입력했습니다.`,
  caseCount: ({ names }) =>
    t`케이스 하나(${code(names.join(' '))})만 쓰거나, 케이스 수를 먼저 쓰고 그 수만큼 이어 써 주세요.`,
  outOfRange({ name, value, low, high }) {
    const [least, most, given] = [low, high, value].map((number) => quote(printNumber(number)));
    return t`${name}의 범위는 ${least} 이상 ${most} 이하인데, 입력한 값(${given})은 ${value < 0n && low >= 0n ? '음수입니다' : '범위 밖입니다'}.`;
  },
  constraint: ({ rule }) => t`입력이 문제의 조건(${code(rule)})에 맞지 않습니다.`,
  syntax: ({ source, at, expected }) =>
    t`연산을 읽을 수 없습니다. 표시한 자리에 올 수 있는 것: ${EXPECTED[expected]}\n${pointAt(source, at)}`,
  unknownName: ({ text, known }) =>
    t`없는 변수나 함수입니다: ${quote(text)}.${known.length > 0 ? t` 쓸 수 있는 변수: ${code(known.join(', '))}` : ''}`,
  argumentCount: ({ signature }) =>
    t`함수의 인자 개수가 틀렸습니다. ${code(signature)} 형태로 써 주세요.`,
  tupleSize: ({ wanted }) =>
    wanted
      ? t`시작 상태의 수가 ${wanted}개이므로 목표와 모든 연산에도 수를 ${wanted}개씩 써야 합니다.`
      : t`괄호로 묶은 상태에는 수를 2~${MAX_TUPLE_PARTS}개 쓸 수 있습니다.`,
  unnamedParts: () =>
    t`시작 상태에 수를 다섯 개 이상 쓰려면 «(a=0, b=0, c=0, d=0, e=0)»처럼 이름을 붙여야 합니다.`,
  longList: () => t`리스트에는 수를 ${MAX_LIST_LENGTH}개까지 쓸 수 있습니다.`,
  notHere: ({ clause }) =>
    t`이 명령어에서는 ${code(clause)} 키워드를 쓸 수 없습니다. 빼고 입력하거나 «/solve» 또는 «/explain»을 써 보세요.`,
  inDoubt: ({ readings }) =>
    t`연산이 두 가지로 읽힙니다. 의도한 쪽으로 다시 입력해 주세요.\n${joined(
      readings.map((line) => quote(line, 800)),
      '\n',
    )}`,
  tooLong: ({ limit }) => t`입력이 너무 깁니다. ${limit}자까지 쓸 수 있습니다.`,
  tooManyMoves: () =>
    t`연산은 ${MAX_WRITTEN_MOVES}개까지, «±»는 연산 하나에 3개까지 쓸 수 있습니다. «x+k for k in 1..100»처럼 묶으면 하나로 칩니다.`,
  tooDeep: () =>
    t`너무 깊게 중첩했습니다. 괄호, 부호, 거듭제곱은 ${MAX_NESTING}겹, «for»는 8겹까지 쓸 수 있습니다.`,
  missingUsing: () => t`«using»이 빠졌습니다. 수와 연산 사이에 써 주세요.`,
  badRange: () => t`범위는 «in 0..100000»처럼 작은 수부터 써 주세요.`,
  missingAnswer: () => t`답이 빠졌습니다. 맨 끝에 «=»를 쓰고 그 뒤에 적어 주세요.`,
  unreadableAnswer: ({ text, moves }) =>
    t`답을 읽을 수 없습니다: ${quote(text)}. 출력값, 경로, 연산(${quote(moves.join(', '), 200)}) 목록 중 하나로 써 주세요.`,
  sourceCode: ({ puzzle }) =>
    t`소스 코드로 보입니다. 코드를 채점하려면 ${code(`/submit ${puzzle}`)} 명령을 쓰거나 터미널에서 ${code(`numhop stress ${puzzle} sol.py`)} 명령을 실행하세요.`,
  noCode: () => t`코드가 비어 있습니다. 코드를 붙여넣거나 파일을 올려 주세요.`,
  pastedAndUploaded: () => t`코드와 파일이 둘 다 왔습니다. 채점할 것 하나만 보내 주세요.`,
  whichLanguage: () => t`어느 언어인지 알아보지 못했습니다. 메뉴에서 언어를 골라 주세요.`,
  otherLanguage: ({ language, languages }) =>
    t`${language} 코드로 보이는데, 이 언어는 채점할 수 없습니다. 채점할 수 있는 언어: ${joined(languages)}`,
  notSource: ({ languages }) =>
    t`소스 파일이 아닙니다. «main.cpp»나 «sol.py» 같은 파일을 보내 주세요. 채점할 수 있는 언어: ${joined(languages)}`,
  sourceTooLong: () => stress.sourceTooLong(MAX_SOURCE_BYTES / 1024),
  notDownloaded: () =>
    t`디스코드에서 파일을 받지 못했습니다. 다시 올리거나 내용을 붙여넣어 주세요.`,
  unknownPuzzle: ({ text, suggestions }) =>
    t`목록에 없는 문제입니다: ${quote(text)}. ${suggestions.length > 0 ? hints.didYouMean(suggestions) : hints.seePuzzles} 목록에 없는 문제는 «/solve»에 규칙을 적어 풀 수 있습니다.`,
  sharedName: ({ text, suggestions }) =>
    t`같은 이름의 문제가 여러 개 있습니다: ${quote(text)}. ${hints.didYouMean(suggestions)}`,
  inputTwice: () => t`직접 적은 입력과 파일이 함께 있습니다. 하나만 보내 주세요.`,
  emptyFile: () => t`파일이 비어 있습니다.`,
  tooManyDownloads: () =>
    t`지금은 읽고 있는 큰 파일이 너무 많습니다. 몇 초 뒤에 다시 시도해 주세요.`,
  noLevels: ({ id }) =>
    t`격자와 그래프 문제의 도전에는 난이도가 없습니다. 이렇게 보내 주세요: ${code(`/challenge ${id}`)}`,
  oneCaseOnly: ({ found }) =>
    t`이 명령어에는 케이스를 하나만 넣을 수 있는데, ${found}개가 들어 있습니다.`,
  numbersOnly: ({ id }) =>
    t`이 명령어는 수를 바꾸는 문제에만 쓸 수 있습니다. ${code(id)} 문제는 격자나 그래프 문제이니 ${code(`/problem ${id}`)} 또는 ${code(`/challenge ${id}`)} 명령어를 써 보세요.`,
  unknownButton: () => t`더는 쓸 수 없는 버튼입니다. 명령어를 다시 입력해 주세요.`,
  unknownCommand: ({ text, suggestions }) =>
    t`없는 명령어입니다: ${quote(text)}. ${suggestions.length > 0 ? hints.didYouMean(suggestions) : t`명령어 목록은 «/help»에 있습니다.`}`,
  missingPuzzle: () => t`문제를 골라 주세요. ${hints.seePuzzles}`,
  unexpectedText: ({ text }) => t`이 부분은 빼고 입력해 주세요: ${quote(text)}`,
  notOneOf: ({ text, options }) =>
    t`고를 수 없는 값입니다: ${quote(text)}. ${joined(options.map(koreanChoice).map(code))} 중에서 골라 주세요.`,
  badMention: () => t`«@»를 입력하면 나오는 목록에서 상대를 한 명만 골라 주세요.`,
  severalPuzzles: ({ text }) =>
    t`도전은 한 문제씩 낼 수 있습니다: ${quote(text)}. 여러 문제는 «/assign»으로 과제를 내 주세요. 문제 하나와 그 입력이라면 쉼표를 빼 주세요.`,
  badDeadline: ({ text }) =>
    t`마감은 1년 안의 시각을 «금요일 오후 9시», «3월 5일», «2027-03-05 21:00»처럼 써 주세요: ${quote(text)}`,
  vagueTime: ({ text }) => t`«내일 오전 9시»처럼 몇 시인지도 적어 주세요: ${quote(text)}`,
  pastDeadline: ({ text }) => t`이미 지난 시각입니다: ${quote(text)}`,
  twoDeadlines: ({ readings }) =>
    t`마감이 두 가지로 읽힙니다: ${joined(
      readings.map((one) => quote(one)),
      ' 또는 ',
    )}. 원하는 쪽으로 다시 적어 주세요.`,
  missingDeadline: () =>
    t`문제 목록 뒤에 «금요일 오후 9시까지»처럼 마감을 적어 주세요. «연장 3주차 일요일까지», «다음 과제 일요일까지»도 마찬가지입니다.`,
  missingName: () => t`«이름: 규칙» 형태로 적어 주세요.`,
  badName: ({ text }) =>
    t`문제 이름으로 쓸 수 없습니다: ${quote(text)}. 이름은 32자까지이고 글자로 시작해야 하며 글자, 숫자, 공백, «-»만 쓸 수 있습니다. 이미 있는 문제의 이름이나 명령어에 쓰이는 단어는 안 됩니다.`,
  badTime: ({ text }) => t`시각은 «00:00»부터 «23:59» 사이로 써 주세요: ${quote(text)}`,
  badZone: ({ text }) => t`시간대는 «서울», «Asia/Seoul», «UTC»처럼 써 주세요: ${quote(text)}`,
};
