import { code, t } from '../../../view/index.js';
import type { en } from './en.js';

export const ko: typeof en = {
  labels: {
    join: '참여',
    leave: '참여 취소',
    progress: '진행 상황',
    read: '문제 읽기',
    challenge: '풀기',
    submit: '제출',
  },
  heading: (title) => t`과제: ${title}`,
  due: (deadline) => t`마감: ${deadline}`,
  doneBy: {
    program: (name) => t`${code(`/submit ${name}`)}처럼 제출한 코드가 통과하면 완료됩니다.`,
    challenge: (name) =>
      t`여기서는 코드를 실행하지 않으므로, ${code(`/challenge ${name}`)}처럼 그 문제의 도전을 풀면 완료됩니다.`,
  },
  noZone: t`시간대가 정해져 있지 않아 마감은 UTC 기준입니다. «/schedule 서울»로 정하면 그 뒤에 내는 과제부터 적용됩니다.`,
  deadlinesStay: t`이미 낸 과제의 마감은 옮겨지지 않았습니다. 시각이 틀렸다면 «/assign 취소»로 취소하고 다시 내 주세요.`,
  cannotPost: t`numhop이 이 채널에 글을 올릴 수 없습니다. 권한을 주지 않으면 알림과 결과가 올라오지 않습니다.`,
  needsManager: t`서버 관리 권한이 필요합니다.`,
  titleTaken: (title) =>
    t`같은 제목의 과제가 진행 중입니다: ${title}. 제목을 바꾸거나 먼저 취소해 주세요.`,
  tooManyOpen: (most) =>
    t`과제는 ${most}개까지 동시에 진행할 수 있습니다. 하나를 먼저 취소해 주세요.`,
  tooManyProblems: (most) => t`과제 하나에는 ${most}문제까지 넣을 수 있습니다.`,
  topicSpent: (topic, left) =>
    t`${topic} 주제에서 아직 내지 않은 문제는 ${left}개입니다. 개수를 줄이거나 문제를 직접 골라 주세요.`,
  noChallenge: (name) =>
    t`${name} 문제는 도전으로 낼 수 없고 여기서는 코드도 실행하지 않아 완료할 방법이 없습니다. 목록에서 빼 주세요.`,
  unknown: (title, known) => t`그런 과제가 없습니다: ${title}. 지금 있는 과제: ${known}`,
  none: t`진행 중인 과제가 없습니다. 운영진이 «/assign 1주차: 1697, 1463 금요일 오후 9시까지»처럼 낼 수 있습니다.`,
  open: t`진행 중인 과제`,
  listed: (title, problems, deadline) => t`${title}: ${problems}문제, 마감 ${deadline}`,
  cancelled: (title) => t`${title} 과제는 취소되었습니다.`,
  joined: (title) => t`${title} 과제에 참여했습니다. 다 풀지 못했다면 마감 알림에서 멘션합니다.`,
  left: (title) => t`${title} 과제 참여를 취소했습니다. 푼 기록은 남습니다.`,
  progress: (title) => t`진행 상황: ${title}`,
  key: t`✅ 완료  🕒 지각  ❌ 시도  ⬜ 시작 전`,
  nobody: t`아직 참여한 사람이 없습니다.`,
  page: (page, pages) => t`${page}/${pages}쪽`,
  commonest: t`가장 많이 나온 실수`,
  mistake: (label, members, problems) => t`- ${label}: ${members}명 (${problems})`,
  noMistakes: {
    program: t`아직 원인이 밝혀진 실수가 없습니다.`,
    challenge: t`실수의 원인은 코드를 제출할 때만 알 수 있습니다.`,
  },
  unnamed: (count) => t`서버를 나간 ${count}명은 파일에 ID만 적었습니다.`,
  namesFailed: (count) =>
    t`디스코드가 응답하지 않아 ${count}명은 파일에 ID만 적었습니다. 이름이 필요하면 잠시 뒤에 다시 요청하세요.`,
  csv: {
    columns: ['과제', '이름', '멤버', '완료', '지각'],
    marks: { d: '완료', l: '지각', t: '시도', '-': '' },
  },
  reminder: (title) => t`마감 알림: ${title}`,
  behind: (members) => t`아직 다 풀지 않은 사람: ${members}`,
  andMore: (count) => t`외 ${count}명`,
  summary: (title) => t`과제 마감: ${title}`,
  finished: (count, members) => t`${members}명 중 ${count}명이 기한 안에 다 풀었습니다.`,
  lateCounts: t`마감 뒤에 풀어도 지각으로 기록됩니다.`,
  saved: {
    heading: t`이 서버의 문제`,
    none: t`저장된 문제가 없습니다. «/save 계단: 1..100 1..1000 using +1, *2, *3»처럼 저장해 보세요.`,
    unknown: (name) =>
      t`그런 이름으로 저장된 문제가 없습니다: ${name}. 목록은 «/save»로 볼 수 있습니다.`,
    deleted: (name) => t`${name} 문제를 삭제했습니다. 이미 낸 과제와 도전은 그대로 풀 수 있습니다.`,
    tooMany: (most) =>
      t`문제는 ${most}개까지 저장할 수 있습니다. «/save 삭제 계단»처럼 하나를 먼저 지워 주세요.`,
    assigned: (name, title) =>
      t`${name} 문제는 진행 중인 ${title} 과제에 들어 있어 규칙을 바꿀 수 없습니다. 다른 이름을 써 주세요.`,
    done: (name, replaced) =>
      t`${name} 문제를 ${replaced ? '새 내용으로 바꿨습니다' : '저장했습니다'}.`,
    tryIt: (name) =>
      t`${code(`/problem ${name}`)} 또는 ${code(`/challenge ${name}`)} 명령을 써 보세요.`,
    noSample: t`이 규칙으로는 정확히 답할 수 있는 입력을 찾지 못했습니다. «in 0..100000»처럼 범위를 정해 주세요.`,
    task: (ends, rules) => t`시작과 목표: ${ends}\n연산: ${rules}`,
  },
};
