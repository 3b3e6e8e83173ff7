import { code, t } from '../../text.js';
import type * as en from '../en/index.js';

export const delivery: typeof en.delivery = {
  leftOut: (count, steps) => t`가운데 ${count}${steps ? '단계는' : '줄은'} 생략했습니다.`,
  wholeInFile: (file) => t`전체는 ${code(file)}에 있습니다.`,
  startInFile: (file) => t`파일에도 다 담을 수 없어 ${code(file)}에는 앞부분만 있습니다.`,
  uploadFailed: t`파일을 보내지 못했습니다. «numhop chat»에서는 볼 수 있습니다.`,
  refused: t`디스코드가 이 응답을 막았습니다. 서버의 AutoMod에 걸렸을 수 있으니 DM에서 해 보세요.`,
  stopped: t`제한 시간을 넘겨 탐색을 중단했습니다`,
  notYours: t`다른 사람의 버튼입니다. 직접 풀려면 문제 아래의 풀기 버튼을 누르세요.`,
  previous: '이전',
  next: '다음',
  needsServer: t`서버에서만 쓸 수 있습니다. 여기서는 «/daily»나 «/problem»을 써 보세요.`,
  inputFileOption: '입력이 든 텍스트 파일',
  fileOption: '바로 채점할 소스 파일',
  privateOption: '응답을 나에게만 보이기',
  trouble: {
    'user-busy': t`앞서 요청한 큰 탐색이 아직 진행 중입니다. 답이 나온 뒤 다시 시도해 주세요.`,
    'queue-full': t`대기 중인 탐색이 너무 많습니다. 몇 초 뒤 다시 시도해 주세요.`,
    stopping: t`numhop이 종료되는 중이라 끝내지 못했습니다. 다시 켜지면 시도해 주세요.`,
    failed: t`탐색이 예기치 않게 멈췄습니다. 입력이 잘못된 것은 아니니 다시 시도해 주세요.`,
    'store-down': t`지금은 데이터베이스에 연결할 수 없어 도전 기능을 쓸 수 없습니다. 잠시 뒤 다시 시도해 주세요. 풀이 명령어는 그대로 됩니다.`,
    'store-unsure': t`저장하는 순간 데이터베이스 연결이 끊겨 반영됐는지 알 수 없습니다. 다시 하기 전에 풀기를 눌러 현재 상태를 확인해 주세요.`,
    'store-newer': t`더 최신 버전의 numhop이 만든 데이터베이스라서 열지 않았습니다. 봇 운영자에게 업데이트를 요청해 주세요. 풀이 명령어는 그대로 됩니다.`,
  },
};

export const posts: typeof en.posts = {
  daily: (day) => t`오늘의 문제(${day})`,
  other: t`예약 메시지`,
  refused: (what, channel) => t`${what}: 디스코드가 거부해 ${channel} 채널에 올리지 못했습니다.`,
  stopped: (what, channel) =>
    t`${what}: ${channel} 채널이 사라졌거나 일주일째 올릴 수 없어 예약을 멈췄습니다. «/schedule»로 다시 시작하세요.`,
  missed: (what, channel) =>
    t`${what}: numhop이 꺼져 있었거나 디스코드에 연결하지 못해 제때 ${channel} 채널에 올리지 못했습니다.`,
  unsure: (what, channel) =>
    t`${what}: ${channel} 채널에 올라갔는지 확인할 수 없어 다시 보내지 않았습니다.`,
  advice: t`그 채널에서 numhop에 채널 보기, 메시지 보내기(스레드라면 스레드에서 메시지 보내기), 메시지 기록 보기 권한이 필요합니다.`,
};

export const privacy: typeof en.privacy = {
  delete: '삭제',
  heading: t`numhop에 저장된 내 데이터`,
  counts: (results, boards, challenges, others) =>
    t`사용자 ID와 함께 결과 ${results}개, 진행 기록 ${boards}개, 직접 낸 문제 ${challenges}개, 채점·강의·과제·대결 기록 ${others}개가 있습니다. 이름, 메시지, 코드는 저장하지 않습니다.`,
  inFile: (file) =>
    t`전체 내용은 ${code(file)}에 있습니다. 삭제하면 모든 서버에서 지워지고 되돌릴 수 없습니다.`,
  policy: (link) => t`개인정보 처리방침: ${link}`,
  deleted: t`저장된 내 데이터를 모두 삭제했습니다. 오늘의 문제를 봤다는 기록도 남지 않고, 아직 처리 중인 요청의 결과도 저장하지 않습니다.`,
  tracesRemain: t`내 데이터를 삭제했고 numhop은 더 이상 읽을 수 없습니다. 다만 지금은 파일을 다시 쓸 수 없어 디스크에 흔적이 남아 있습니다. 한 시간마다, 그리고 삭제를 누를 때마다 다시 지웁니다.`,
  notKept: t`처리하는 동안 관련된 사용자가 데이터를 삭제해서 저장하지 않았습니다.`,
};
