import { t } from '../../../view/index.js';
import { en } from './en.js';

export const ko: typeof en = {
  labels: { why: '탐색 보기', share: '공유' },
  form: {
    title: (puzzle) => `${puzzle} 제출`.trim(),
    problem: '문제 번호 또는 범위가 있는 규칙',
    language: '언어',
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
  noCode: t`코드가 비어 있습니다. 코드를 붙여넣거나 파일을 올려 주세요.`,
  both: t`코드와 파일이 둘 다 왔습니다. 채점할 것 하나만 보내 주세요.`,
  noLanguage: t`메뉴에서 언어를 골라 주세요.`,
  notSource: t`소스 파일이 아닙니다. «.c», «.cpp», «.py», «.js», «.java» 파일을 보내 주세요.`,
  noCodeInMessage: t`그 메시지에는 코드 블록도 소스 파일도 없습니다. «/submit 1697»로 코드를 붙여넣어 주세요.`,
  expired: t`시간이 너무 지났습니다. 처음부터 다시 해 주세요.`,
  usage: (accepted, cases, ms, megabytes) =>
    t`${accepted ? `케이스 ${cases}개` : `${cases}번 케이스`}, ${ms} ms, ${megabytes} MB`,
  failedOn: (line) => t`반례: ${line}`,
  notStored: t`데이터베이스에 연결할 수 없어 이 결과는 기록되지 않았을 수 있습니다. 나중에 다시 제출해 주세요.`,
};
