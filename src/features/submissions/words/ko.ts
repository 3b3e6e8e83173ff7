import { t } from '../../../view/index.js';
import { en } from './en.js';

export const ko: typeof en = {
  labels: {
    why: '탐색 보기',
    share: '공유',
    shareCode: '코드와 함께 공유',
    tryInput: '입력 넣어 보기',
    solution: '모범 답안',
    retry: '제출 창 다시 열기',
  },
  form: {
    title: (puzzle) => `${puzzle} 제출`.trim(),
    problem: '문제 번호 또는 범위가 있는 규칙',
    language: '언어 (비워 두면 자동으로 알아봅니다)',
    input: '입력',
    optionalInput: '입력 하나만 돌려 보려면 여기에 적으세요',
    paste: '코드 붙여넣기',
    upload: '또는 파일 올리기',
  },
  off: (line) =>
    t`여기서는 코드 실행이 꺼져 있습니다. 봇 운영자가 켤 수 있습니다. 내 터미널에서는: ${line}`,
  judging: (news) => t`채점 중… ${news}`,
  waiting: (place) => t`대기 ${place}번째`,
  compiling: t`컴파일 중`,
  ifStuck: t`2분 넘게 그대로면 다시 제출해 주세요.`,
  oneAtATime: t`앞서 낸 코드를 아직 채점하고 있습니다. 결과가 나온 뒤에 제출해 주세요.`,
  queueFull: t`채점 대기가 너무 많습니다. 1분 뒤 다시 시도해 주세요.`,
  noCodeInMessage: t`그 메시지에는 코드 블록도 소스 파일도 없습니다. «/submit 1697»로 코드를 붙여넣어 주세요.`,
  keepsTime: t`과제라면 같은 코드를 다시 내도 처음 낸 시각으로 인정됩니다.`,
  searching: t`틀린 줄과 원인을 찾는 중…`,
  rightOutput: t`출력이 맞습니다`,
  oneInput: t`직접 넣은 입력 하나만 돌려 본 것이라 기록에는 남지 않습니다.`,
  forgotten: t`코드는 30분 동안만 보관해서 지금은 남아 있지 않습니다. 다시 제출해 주세요.`,
  openHomework: t`진행 중인 과제에 있는 문제라 아직 코드를 공유할 수 없습니다. 마감 뒤에 다시 제출하면 공유할 수 있습니다.`,
  usage: (accepted, cases, ms, megabytes) =>
    t`${accepted ? `케이스 ${cases}개` : `${cases}번 케이스`}, ${ms} ms, ${megabytes} MB`,
  failedOn: (line) => t`반례: ${line}`,
  notStored: t`데이터베이스에 연결할 수 없어 이 결과는 기록되지 않았을 수 있습니다. 나중에 다시 제출해 주세요.`,
};
