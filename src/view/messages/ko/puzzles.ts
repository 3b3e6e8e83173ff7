import { TOPIC_TITLES } from '../../../problems/index.js';
import { code, joined, t } from '../../text.js';
import type * as en from '../en/index.js';

export const puzzles: typeof en.puzzles = {
  input: (line, bounds, manyCases, reachableOnly) =>
    t`입력: ${manyCases ? t`«T», 이어서 케이스마다 ` : ''}${line} (${bounds}${reachableOnly ? ', 항상 도달 가능' : ''})`,
  moves: (start, goal, moves) =>
    t`${start}에서${goal ? t` ${goal}까지` : ' 시작'}, 연산은 ${moves}`,
  forExample: t`예제 기준:`,
  output: (clauses) => t`출력: ${clauses}`,
  then: ', 이어서 ',
  parts: {
    cost: t`최소 횟수`,
    leastCost: t`최소 비용`,
    best: t`최적값`,
    'count+1': t`최소 횟수에 1을 더한 값`,
    ways: t`최단 경로의 수`,
    values: t`최단 경로 하나에서 거치는 수들`,
    letters: t`최단 경로의 연산을 이어 쓴 문자열`,
    yes: t`«YES»`,
    one: t`만들 수 있으면 «1»`,
    case: t`«#»과 케이스 번호`,
    summary: t`문제에서 요구하는 수`,
  },
  firstOnly: t`여럿이면 아스키 코드 순으로 가장 앞선 것`,
  same: (text) => t`두 수가 같으면 ${code(text)}`,
  none: (text, limit) => t`${limit ? `${limit}번 안에 ` : ''}만들 수 없으면 ${code(text)}`,
  limits: (seconds, megabytes) => t`제한: ${seconds}초, ${megabytes} MB`,
  tryIt: (line) => t`예: ${code(line)}`,
  inWords: (line) => t`문제 설명: ${code(line)}`,
  sameSearch: (line) => t`같은 탐색: ${code(line)}`,
  topics: TOPIC_TITLES.ko,
};

export const cases: typeof en.cases = {
  extremes: {
    example: '예제',
    smallest: '가장 작은 입력',
    largest: '가장 큰 입력',
    unreachable: '만들 수 없음',
    narrow: '폭이 좁은 격자',
    winding: '구불구불한 모양',
    nothingToDo: '할 일이 없음',
    long: '긴 경로',
  },
  inFile: t`(파일 참고)`,
  heading: (name) => t`${name}에서 틀리기 쉬운 입력`,
  ownRules: t`입력한 규칙`,
  ownFormat: (best) =>
    t`프로그램은 범위로 적은 값들을 읽고, ${best ? '최적값' : t`최소 비용이나 «-1»`}을 출력하면 됩니다.`,
  more: (file, count, inDiscord, inTerminal) =>
    t`${code(file)}에 케이스 ${count}개가 있습니다. 내 코드로 돌려 보려면 ${code(inDiscord)}, 터미널에서는 ${code(inTerminal)}`,
  tooLarge: (count, command) =>
    t`파일에 넣기에 너무 큰 입력 ${count}개는 뺐습니다. 모두 받으려면: ${code(command)}`,
  none: t`정확한 답을 구할 수 있는 케이스가 없습니다. «in 0..100000»처럼 범위를 정하거나 수를 줄여 주세요.`,
  older: (count) => t`이 폴더에는 이전에 만든 케이스 ${count}개도 남아 있습니다.`,
  written: (count, folder) => t`${code(folder)}에 .in, .out 파일 ${count}쌍을 만들었습니다.`,
};

export const statement: typeof en.statement = {
  input: t`입력`,
  output: t`출력`,
  sampleInput: t`예제 입력`,
  sampleOutput: t`예제 출력`,
  call: (call) => t`${call} 함수를 작성하세요.`,
  lines: (lines, manyCases) =>
    t`${manyCases ? t`첫째 줄: 케이스 수 «T». 케이스마다 한 줄` : '첫째 줄'}: ${joined(lines, ', 다음 줄: ')}`,
  bestValue: t`갈 수 있는 모든 상태 가운데 가장 좋은 값. 어디에서도 정의되지 않으면 «none».`,
  leastCost: (costs) => t`${costs ? '최소 비용' : '최소 연산 횟수'}. 만들 수 없으면 «-1».`,
  ownLimits: (seconds, megabytes) => t`numhop의 제한: ${seconds}초, ${megabytes} MB`,
  because: (path) => t`최적의 방법 중 하나: ${path}`,
};
