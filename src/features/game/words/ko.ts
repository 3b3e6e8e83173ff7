import { KOREAN_WEEKDAYS } from '../../../base/index.js';
import { code, t } from '../../../view/index.js';
import type * as en from './en.js';

export const play: typeof en.play = {
  labels: {
    play: '풀기',
    answer: '답 입력',
    results: '결과',
    undo: '되돌리기',
    hint: '힌트',
    giveUp: '포기',
    choose: '연산 고르기',
    type: '연산 입력',
  },
  answerForm: {
    title: '답 입력',
    label: '출력값, 연산 목록 또는 경로',
    hint: '최소 횟수 또는 경로 전체',
  },
  moveForm: { title: '연산 입력', label: '다음 값 또는 연산 이름', hint: '연산 하나' },
  challenge: (ends) => t`도전: ${ends}`,
  daily: (day, ends) => t`오늘의 문제 (${day}): ${ends}`,
  finishFirst: t`정답이 드러나므로 «/daily»를 먼저 풀거나 포기해야 볼 수 있습니다.`,
  aim: (costs, none) =>
    t`${costs ? '최소 비용으로' : '최소 횟수로'} 목표를 만드세요.${none ? t` 만들 수 없을 때의 답은 ${code(none)}입니다.` : ''}`,
  atMost: (moves) => t`연산은 ${moves}번까지 할 수 있습니다.`,
  solvedBy: (count) => t`맞힌 사람: ${count}명`,
  yesterday: (headline, day) => t`${day ? `${day} 문제` : '어제의 문제'}: ${headline}`,
  others: {
    trying: (users) => t`시도한 사람: ${users}`,
    gaveUp: (users) => t`포기한 사람: ${users}`,
  },
  nothingToPick: t`이 규칙으로는 낼 만한 문제(연산이 두 번 이상 필요하고 정확히 채점할 수 있는 문제)를 찾지 못했습니다. «in 0..1000»처럼 범위를 정하거나 수를 직접 골라 주세요.`,
  noGoal: t`목표 상태가 없는 문제라 도전으로 낼 수 없습니다. 문제 내용은 «/problem»에서 볼 수 있습니다.`,
  unsettled: t`정확히 채점할 수 없는 문제입니다. «in 0..100000»처럼 범위를 정해 주세요.`,
  position: (state, goal) => t`현재: ${state}   목표: ${goal}`,
  tally: (moves, cost, hints, failures) =>
    t`연산 ${moves}번${cost === undefined ? '' : `, 비용 ${cost}`}, 힌트 ${hints}번, 오답 ${failures}번`,
  stuck: t`여기서는 쓸 수 있는 연산이 없습니다.`,
  practice: t`이미 결과가 기록되어, 이번 판은 연습입니다.`,
  news: {
    notBest: (costs) =>
      t`목표에 도착했지만 ${costs ? '비용이 더 적은' : '더 짧은'} 경로가 있습니다. 다시 도전해 보세요.`,
    detour: (step, move) => t`${step}번째 연산에서 최단 경로를 벗어났습니다: ${code(move)}`,
    wrong: t`틀렸습니다. 다시 도전해 보세요.`,
    pathOnly: t`횟수를 두 번 틀린 뒤에는 경로를 내야 점수를 받습니다. 버튼으로 풀거나 연산 목록 또는 경로를 입력하세요.`,
    duelPathOnly: t`대결에서는 힌트가 없고 경로만 답으로 인정합니다. 버튼으로 풀거나 연산 목록 또는 경로를 입력하세요.`,
    noSuchMove: t`지금은 쓸 수 없는 연산입니다.`,
    full: t`연산을 더 할 수 없습니다. 되돌리거나 답을 직접 입력하세요.`,
    impossible: t`힌트: 만들 수 없는 문제입니다. 답 입력 버튼으로 제출하세요.`,
    least: (cost, costs) =>
      t`힌트: ${costs ? `최소 비용은 ${cost}` : `최소 연산 횟수는 ${cost}번`}입니다.`,
    onTrack: t`힌트: 아직 최단 경로 위에 있습니다.`,
    offTrack: t`힌트: 최단 경로를 벗어났습니다.`,
    goBack: t`힌트: 최단 경로를 벗어났으니 되돌려야 합니다.`,
    next: (move) => t`힌트: 다음 연산은 ${code(move)}입니다.`,
  },
  solved: (points) => t`맞았습니다! ${points}점`,
  unpaid: {
    own: t`맞았습니다! 직접 낸 문제라 점수는 없습니다`,
    private: t`맞았습니다! 비공개 도전이라 점수는 없습니다`,
    short: t`맞았습니다! 연산이 두 번 미만인 문제라 점수는 없습니다`,
    guessed: t`맞았습니다! 횟수를 두 번 틀린 뒤라 점수는 없습니다`,
    capped: t`맞았습니다! 직접 시작한 도전으로 오늘 받을 수 있는 점수를 다 받았습니다`,
    posted: t`맞았습니다! 풀이가 이미 공개되어 점수는 없습니다`,
    seen: t`맞았습니다! 다른 곳에서 풀이를 본 문제라 점수는 없습니다`,
  },
  gaveUp: t`포기했습니다: 0점`,
  firstStands: (solved, points) =>
    t`처음 기록이 유지됩니다: ${solved ? '정답' : '포기'}, ${points}점`,
  solvedAgain: t`맞았습니다!`,
  points: (points) => t`${points}점`,
  nobody: t`아직 맞힌 사람이 없습니다.`,
  andMore: (count) => t`외 ${count}명`,
};

export const leaderboard: typeof en.leaderboard = {
  week: (monday) => t`주간 순위 (${monday}부터)`,
  all: t`전체 순위`,
  duels: t`대결 레이팅`,
  rating: (rating) => t`Elo ${rating}`,
  unrated: t`아직 내 레이팅이 없습니다`,
  noDuels: t`아직 승부가 난 대결이 없습니다. «/duel»로 시작해 보세요.`,
  empty: t`아직 점수를 얻은 사람이 없습니다. «/daily»로 시작해 보세요.`,
  streak: (days) => t`${days}일 연속`,
  own: (rank, points) => t`내 순위: ${rank}위, ${points}`,
  noSuchPage: (page) => t`${page}쪽은 없습니다. 목록이 그보다 짧습니다.`,
  solvers: (problem) => t`${problem} 문제를 푼 사람`,
  noSolvers: t`아직 이 문제에 통과한 코드가 없습니다.`,
  firstAccepted: (points) => t`이 문제를 처음 맞혀서 ${points}점을 얻었습니다.`,
  solutionWasOpened: t`이 문제를 처음 맞혔습니다. 풀이를 먼저 열어 봐서 점수는 없습니다.`,
  unranked: t`아직 내 점수가 없습니다`,
};

export const schedule: typeof en.schedule = {
  weekdays: [...KOREAN_WEEKDAYS],
  set: (time, zone, channel, days) =>
    t`${days ? `매주 ${days}` : '매일'} ${time}(${code(zone)})에 ${channel} 채널에 오늘의 문제를 올립니다.`,
  next: (day, when) => t`다음 게시(${day}): ${when}`,
  theme: (theme) => t`문제 종류: ${theme}.`,
  zoneOnly: (zone) => t`시간대는 ${code(zone)}이고, 예약된 게시는 없습니다.`,
  moved: (from) =>
    t`오늘의 문제는 서버마다 한 곳에만 올리므로, ${from} 채널에서 이 채널로 옮겼습니다.`,
  noChannel: t`터미널에는 올릴 채널이 없으니 «/daily»를 쓰세요.`,
  unset: t`예약이 없고 날짜는 UTC 기준입니다. «/schedule 오전 9시 서울»처럼 정할 수 있습니다.`,
  whichZone: (example) =>
    t`어느 시간대인가요? 아직 정해진 시간대가 없으니 한 번만 함께 적어 주세요. 예: ${example}`,
  whichTime: t`몇 시에 올릴까요? «/schedule 오전 9시 월수금»처럼 함께 적어 주세요.`,
  off: t`오늘의 문제를 더는 올리지 않습니다.`,
  needsServer: t`예약은 서버에서만 할 수 있습니다. 여기서는 «/daily»를 쓰세요.`,
  needsManager: t`예약을 바꾸려면 서버 관리 권한이 필요합니다.`,
  cannotPost: t`numhop이 이 채널에 글을 올릴 수 없습니다. 초대 링크로 서버에 추가하고, 이 채널의 채널 보기와 메시지 보내기(스레드라면 스레드에서 메시지 보내기) 권한을 준 뒤 다시 시도해 주세요.`,
};

export const duel: typeof en.duel = {
  accept: '수락',
  ratings: '레이팅',
  offer: (host, guest, theme) =>
    t`${host} 님이 ${guest ? t`${guest} 님에게 대결을 신청했습니다` : '대결 상대를 찾습니다'}: ${theme}`,
  rules: (minutes) =>
    t`두 사람이 같은 새 문제를 힌트 없이 풉니다. 최단 경로를 먼저 내면 이기고, 포기하면 집니다. 제한 시간은 ${minutes}분입니다.`,
  acceptBy: (time) => t`수락 기한: ${time}`,
  begun: (host, guest, end) => t`대결: ${host} 대 ${guest}, ${end}까지`,
  yourself: t`자기 자신과는 대결할 수 없습니다. 다른 사람이 수락해야 합니다.`,
  notPrivate: t`비공개 대결은 아무도 수락할 수 없습니다. «private»을 빼 주세요.`,
  notYours: t`다른 사람들의 대결입니다. «/duel»로 새로 시작해 보세요.`,
  taken: t`이미 수락된 대결입니다. «/duel»로 새로 시작해 보세요.`,
  over: t`이미 끝난 대결입니다. «/duel»로 새로 시작해 보세요.`,
  won: (gain) => t`대결에서 이겼습니다! Elo +${gain}`,
  lost: (loss) => t`대결을 포기했습니다. Elo -${loss}`,
  alone: t`시간 안에 풀었습니다! 상대가 없어 레이팅은 그대로입니다`,
  tooLate: t`맞았습니다! 다만 대결은 이미 끝났습니다`,
  winner: (winner, loser, gain) =>
    t`${winner} 님이 ${loser} 님과의 대결에서 이겼습니다. Elo +${gain}, -${gain}.`,
  timeUp: (one, other) =>
    t`${one} 님과 ${other} 님의 대결은 시간이 다 되어 끝났습니다. 레이팅은 그대로입니다.`,
};

export const byHand: typeof en.byHand = {
  task: t`이 입력에 대해 올바른 프로그램이 내놓을 답을 손으로 구해 보세요. 기회는 한 번입니다.`,
  readProblem: '문제 보기',
  another: '다른 입력',
  field: { label: '올바른 프로그램이 내놓을 답', hint: '예제 출력과 같은 형식' },
  unreadable: (command) =>
    t`이 문제의 출력 형식이 아니어서 시도로 세지 않았습니다. ${code(command)}의 예제를 참고해 주세요.`,
  wrong: t`틀렸습니다. 풀이를 보고 다른 입력에 도전해 보세요`,
  firstStands: (isRight, wasRight) =>
    t`${isRight ? '맞았습니다' : '틀렸습니다'}. 다만 기록에는 첫 번째 답(${wasRight ? '정답' : '오답'})만 남습니다`,
};
