import { code, t } from '../../../view/index.js';
import type { en } from './en.js';

export const ko: typeof en = {
  labels: {
    join: '참여',
    leave: '반 나가기',
    progress: '진행 상황',
    edit: '수정',
    members: '명단',
    add: '멤버 추가',
    remove: '멤버 빼기',
    undo: '되돌리기',
    term: '전체 기간',
    sameTitle: '제목이 같은 다른 과제',
    tick: '다 푼 링크 체크하기',
    tickOne: (position, name) => `체크 ${position} ${name}`,
    untick: '체크 해제',
    read: '문제나 강의 열기',
    challenge: '풀기',
    submit: '제출',
  },
  lesson: (number) => `강의 ${number}`,
  heading: (title) => t`과제: ${title}`,
  due: (deadline) => t`마감: ${deadline}`,
  doneBy: {
    program: (name) => t`${code(`/submit ${name}`)}처럼 제출한 코드가 통과하면 완료됩니다.`,
    challenge: (name) =>
      t`여기서는 코드를 실행하지 않으므로, ${code(`/challenge ${name}`)}처럼 그 문제의 도전을 풀면 완료됩니다.`,
  },
  linksAreTicked: t`링크 문제는 numhop이 채점하지 못합니다. 다 풀면 아래 메뉴에서 직접 체크하세요.`,
  newClass: (others) =>
    t`이 채널은 이제 ${others} 채널과 별개의 반입니다. 이 반의 멤버는 참여 버튼을 눌러 주세요.`,
  noZone: t`시간대가 정해져 있지 않아 마감은 UTC 기준입니다. «/schedule 서울»로 정하면 그 뒤에 내는 과제부터 적용됩니다.`,
  deadlinesStay: t`이미 낸 과제의 마감은 옮겨지지 않았습니다. 시각이 틀렸다면 «/assign 연장 3주차 일요일 21시까지»처럼 옮겨 주세요.`,
  cannotPost: t`numhop이 이 채널에 글을 올릴 수 없습니다. 권한을 주지 않으면 알림과 결과가 올라오지 않습니다.`,
  needsManager: t`서버 관리 권한이 필요합니다.`,
  titleTaken: (title) =>
    t`같은 제목의 과제가 진행 중입니다: ${title}. 제목을 바꾸거나 먼저 취소해 주세요.`,
  tooManyOpen: (most) =>
    t`한 반에서 과제는 ${most}개까지 동시에 진행할 수 있습니다. 하나를 먼저 취소해 주세요.`,
  tooManyItems: (most) => t`과제 하나에는 항목을 ${most}개까지 넣을 수 있습니다.`,
  linksTooLong: (most) =>
    t`과제 하나의 링크는 모두 합쳐 ${most}자까지 쓸 수 있습니다. 짧은 링크를 쓰거나 과제를 둘로 나눠 주세요.`,
  listTooLong: t`과제 하나에 넣기에는 목록이 너무 깁니다.`,
  lastItem: t`과제에는 항목이 하나는 있어야 합니다. 과제를 없애려면 «/assign 취소» 뒤에 제목을 적어 주세요.`,
  unknownLesson: (typed, lessons) =>
    t`그런 강의가 없습니다: ${typed}. 강의는 1번부터 ${lessons}번까지 있고, «강의 3»이나 «강의 1-4»처럼 적습니다.`,
  hasAlready: (title, items) => t`${title} 과제에 이미 있습니다: ${items}`,
  hasNot: (title, items) => t`${title} 과제에 없는 항목이라 아무것도 빼지 않았습니다: ${items}`,
  oneChangeAtATime: t`항목과 마감은 «/assign 추가 3주차: 2178», «/assign 연장 3주차 일요일까지»처럼 하나씩 바꿔 주세요. 수정 버튼으로는 한 번에 바꿀 수 있습니다.`,
  whichClass: (channels) =>
    t`이 서버에는 반이 여러 개 있습니다. 원하는 반의 채널에서 다시 입력해 주세요: ${channels}`,
  whichTitle: (known) =>
    t`«/assign 추가 3주차: 2178»이나 «/assign 취소 3주차»처럼 어느 과제인지 적어 주세요. 지금 있는 과제: ${known}`,
  changes: {
    moved: (from) => t`마감이 바뀌었습니다. 이전 마감: ${from}`,
    broughtForward: (from) => t`마감이 앞당겨졌습니다. 이전 마감: ${from}`,
    added: (items) => t`추가한 항목: ${items}`,
    removed: (items) => t`뺀 항목: ${items}`,
    restored: t`취소했던 과제를 되살렸습니다.`,
  },
  form: {
    heading: '과제 수정',
    title: '제목',
    items: '문제, 강의, 링크 (한 줄에 하나)',
    deadline: '마감',
    line: (title, items, deadline) => `지금 내용: ${title}: ${items} ${deadline}까지`,
    tooSlow: t`입력 창을 제때 열지 못했습니다. 수정 버튼을 다시 눌러 주세요.`,
  },
  course: {
    title: (week) => `${week}주차`,
    over: (weeks) =>
      t`이 반에는 ${weeks}주 코스를 모두 냈습니다. «/assign 코스 1 일요일까지»로 처음부터 다시 시작할 수 있습니다.`,
    noSuchWeek: (weeks) =>
      t`코스는 1주차부터 ${weeks}주차까지 있습니다. «/assign 코스 5 일요일까지»처럼 적어 주세요.`,
    leftOut: (names) => t`코드를 실행해야 채점할 수 있어서 뺀 문제: ${names}`,
  },
  members: {
    heading: (count) => t`이 반의 멤버 ${count}명`,
    pick: { add: '반에 넣을 멤버', remove: '반에서 뺄 멤버' },
    added: (who) => t`추가했습니다: ${who}`,
    removed: (who) => t`반에서 뺐습니다. 푼 기록은 남습니다: ${who}`,
    wereNotIn: (who) => t`원래 이 반에 없는 멤버입니다: ${who}`,
    unreadable: (typed, most) =>
      t`멤버 목록으로 읽을 수 없습니다: ${typed}. «민수 지은»처럼 이름을 ${most}명까지 띄어 써 주세요.`,
    stranger: (who) => t`${who} 님은 이 반의 멤버가 아닙니다.`,
    pickFromList: t`@를 입력한 뒤 디스코드 목록에서 멤버를 골라 주세요. 내 기록은 «/progress 나»로 볼 수 있습니다.`,
  },
  term: {
    word: '전체',
    heading: (from, to) => t`전체 기간 (마감 ${from} ~ ${to})`,
    size: (assignments, items) => t`과제 ${assignments}개, 항목 ${items}개`,
    key: (hasLinks) =>
      t`숫자는 완료한 항목 수, 🕒는 그중 지각한 수입니다.${hasLinks ? ' 링크는 채점 없이 직접 체크한 것입니다.' : ''}`,
    others: (number, terms, other) =>
      t`${terms}개 기수 중 ${number}기입니다. 다른 기수는 ${code(`/progress 전체 ${other}`)}처럼 볼 수 있습니다.`,
    unknown: (terms) =>
      t`이 반은 ${terms}기까지 있습니다. 최근 기수는 «/progress 전체»로 볼 수 있습니다.`,
    done: (done, items, late) => t`${items}개 중 ${done}개 완료, 그중 지각 ${late}개`,
    notInClass: t`(이때는 멤버가 아니었음)`,
  },
  topicSpent: (topic, left) =>
    t`${topic} 주제에서 아직 내지 않은 문제는 ${left}개입니다. 개수를 줄이거나 문제를 직접 골라 주세요.`,
  noChallenge: (name) =>
    t`${name} 문제는 도전으로 낼 수 없고 여기서는 코드도 실행하지 않아 완료할 방법이 없습니다. 목록에서 빼 주세요.`,
  unknown: (title, known) => t`그런 과제가 없습니다: ${title}. 지금 있는 과제: ${known}`,
  none: t`진행 중인 과제가 없습니다. 운영진이 «/assign 1주차: 1697, 1463 금요일 오후 9시까지»처럼 낼 수 있습니다.`,
  open: t`진행 중인 과제`,
  listed: (title, items, deadline) => t`${title}: 항목 ${items}개, 마감 ${deadline}`,
  moreOpen: (count) => t`그 밖의 ${count}개는 각 반의 채널에서 볼 수 있습니다.`,
  cancelled: (title) => t`${title} 과제는 취소되었습니다. 푼 기록은 남아 있습니다.`,
  isCancelled: (title) =>
    t`${title} 과제는 취소된 상태입니다. 운영진이 «/assign 복구» 뒤에 제목을 적으면 되살릴 수 있습니다.`,
  notCancelled: (title) => t`${title} 과제는 취소된 상태가 아닙니다.`,
  joined: (title) =>
    t`${title} 과제를 하는 반에 참여했습니다. 다음 과제에도 계속 참여하며, 다 풀지 못했다면 마감 알림에서 멘션합니다.`,
  left: t`반에서 나왔습니다. 푼 기록은 다시 참여할 때를 위해 남겨 둡니다.`,
  ticked: (link) => t`${link} 문제를 체크했습니다. 채점하지 않은 문제로 표시됩니다.`,
  unticked: (link) => t`${link} 문제의 체크를 해제했습니다.`,
  linkIsGone: t`그 링크는 과제에서 빠졌습니다.`,
  notJudged: (positions) => t`채점 없이 직접 체크하는 항목: ${positions}`,
  progress: (title) => t`진행 상황: ${title}`,
  key: (hasLinks) =>
    t`✅ 완료  ${hasLinks ? '☑️ 직접 체크(채점 안 함)  ' : ''}🕒 지각  ❌ 시도  ⬜ 시작 전`,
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
    assignment: '과제',
    columns: ['이름', '멤버', '완료', '지각'],
    states: {
      done: '완료',
      ticked: '직접 체크(채점 안 함)',
      late: '지각',
      tried: '시도',
      untouched: '',
    },
    tickedLate: '지각 체크(채점 안 함)',
    notInClass: '멤버 아님',
    time: (item, zone) => `${item} 완료 시각 (${zone})`,
    tries: (item) => `${item} 시도 횟수`,
  },
  reminder: (title) => t`마감 알림: ${title}`,
  behind: (members) => t`아직 다 풀지 않은 사람: ${members}`,
  andMore: (count) => t`외 ${count}명`,
  summary: (title) => t`과제 마감: ${title}`,
  finished: (count, members) => t`${members}명 중 ${count}명이 기한 안에 다 풀었습니다.`,
  unjudged: (count) =>
    t`기한 안에 제출했지만 채점되지 못한 코드가 ${count}개 있습니다. 같은 코드를 다시 제출하면 처음 제출한 시각으로 인정됩니다.`,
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
