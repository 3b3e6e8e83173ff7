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
  yesterday: (headline) => t`어제의 문제: ${headline}`,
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
    noSuchMove: t`지금은 쓸 수 없는 연산입니다.`,
    full: t`연산을 더 할 수 없습니다. 되돌리거나 답을 직접 입력하세요.`,
    impossible: t`힌트: 만들 수 없는 문제입니다. 답 입력으로 제출하세요.`,
    least: (cost, costs) =>
      t`힌트: ${costs ? `최소 비용은 ${cost}` : `최소 연산은 ${cost}번`}입니다.`,
    onTrack: t`힌트: 아직 최단 경로 위에 있습니다.`,
    offTrack: t`힌트: 최단 경로를 벗어났습니다.`,
    goBack: t`힌트: 최단 경로를 벗어났으니 되돌려야 합니다.`,
    next: (move) => t`힌트: 다음 연산은 ${code(move)}입니다.`,
  },
  solved: (points) => t`맞았습니다! ${points}점`,
  solvedOwn: t`맞았습니다! 직접 낸 문제라 점수는 없습니다`,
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
  empty: t`아직 점수를 얻은 사람이 없습니다. «/daily»로 시작해 보세요.`,
  streak: (days) => t`${days}일 연속`,
  own: (rank, points) => t`내 순위: ${rank}위, ${points}`,
  unranked: t`아직 내 점수가 없습니다`,
};

export const schedule: typeof en.schedule = {
  set: (time, zone, channel, day) =>
    t`${day}부터 매일 ${time}(${code(zone)})에 ${channel} 채널에 오늘의 문제를 올립니다.`,
  zoneOnly: (zone) =>
    t`시간대를 바꿨습니다: ${code(zone)}. 터미널에는 올릴 채널이 없으니 «/daily»를 쓰세요.`,
  off: t`오늘의 문제를 더는 올리지 않습니다.`,
  needsServer: t`예약은 서버에서만 할 수 있습니다. 여기서는 «/daily»를 쓰세요.`,
  needsManager: t`예약을 바꾸려면 서버 관리 권한이 필요합니다.`,
  cannotPost: t`numhop이 이 채널에 글을 올릴 수 없습니다. 초대 링크로 서버에 추가하고, 이 채널의 채널 보기와 메시지 보내기(스레드라면 스레드에서 메시지 보내기) 권한을 준 뒤 다시 시도해 주세요.`,
};
