import { code, quote, t } from '../../text.js';
import type * as en from '../en/index.js';

export const terminal: typeof en.terminal = {
  usage: (commandLines) => `numhop은 한 수를 다른 수로 바꾸는 최소 연산을 찾습니다.

명령어 하나 실행 (종료 코드 0: 답을 구함, 1: 탐색 중단, 2: 잘못된 입력):
${commandLines}

  numhop chat                   같은 명령어를 프롬프트나 파이프로 한 줄씩 실행
  numhop press N                직전 응답의 버튼을 번호나 이름으로 누르기
  numhop judge ID < input.txt   정답 코드와 똑같이 출력
  numhop maze FILE              파일이나 표준 입력의 미로 풀기
    --picture FILE              그림을 .png나 .svg로 저장 (explain, map도 가능)
  numhop cases ID --out DIR     .in, .out 파일 만들기 (--cases, --seed 사용 가능)
  numhop stress ID FILE         C, C++, Python, JavaScript, Java 코드의 반례 찾기
  numhop stress ID -- PROGRAM   그 밖의 프로그램의 반례 찾기
      --cases N                 정확히 이만큼의 입력 (없으면 빠른 프로그램일수록 더 많이)
      --seed N                  랜덤 입력의 시드 (1)
      --timeout MS              실행당 CPU 시간. 예: 500, 2s (문제의 제한)
      --memory MB               실행당 메모리 제한 (문제의 제한)
  numhop grade ID FOLDER|ZIP    그 안의 제출물을 샌드박스에서 모두 채점 (옵션 동일)
    --csv FILE                  결과 표를 파일로도 저장
    --trust                     샌드박스 없이 실행
  numhop sandbox                샌드박스 점검
  numhop bot                    디스코드 봇 실행 (설정은 .env.example 참고)
  numhop register [--clear]     명령어 등록만 하거나 등록 해제
  numhop backup FILE            데이터 백업 (봇 실행 중에도 가능)
  numhop restore FILE           백업으로 복원
  numhop start                  DISCORD_TOKEN이 있으면 봇, 없으면 chat

  --json                        명령어마다 JSON 한 줄 출력
  --locale en|ko                응답 언어
  --help, --version

셸이 해석하는 문자는 따옴표로 감싸세요: numhop solve '5 17 using -1, +1, *2'`,
  badFlag: (flag) =>
    t`이 명령어에 없는 옵션이거나 값이 빠졌습니다: ${flag}. 예: numhop calc 10 --locale ko`,
  badFlagValue: (flag, low, high, example) =>
    t`--${flag} 값은 ${low} 이상 ${high} 이하의 정수여야 합니다. 예: --${flag} ${example}`,
  takesNoInput: (mode) => t`numhop ${mode} 뒤에는 입력을 쓰지 않습니다. 예: numhop ${mode}`,
  emptyInput: (problem) =>
    t`입력이 비어 있습니다. 규칙과 입력 형식은 ${code(`numhop problem ${problem}`)} 명령어로 볼 수 있습니다.`,
  tooMuchInput: (mebibytes) =>
    t`입력이 너무 깁니다. ${mebibytes} MiB까지 받으며, 실제 채점 입력은 이보다 훨씬 작습니다.`,
  cannotWrite: (folder, reason) =>
    t`${code(folder)}에 파일을 쓸 수 없습니다 (${reason}). --out 뒤에 다른 폴더를 적어 주세요.`,
  cannotSave: (file, reason) => t`파일을 쓸 수 없습니다: ${code(file)} (${reason})`,
  noToken: t`터미널 채팅으로 실행합니다. 디스코드에 연결하려면 .env에 DISCORD_TOKEN을 적어 주세요(.env.example 참고).`,
  greeting: t`/calc 10, /daily, /help를 입력해 보세요. Tab으로 자동 완성하고 Ctrl-D로 나갑니다.`,
  restOfFile: (lines) => t`(${lines}줄 더 있습니다. 파이프나 파일로 출력하면 전부 볼 수 있습니다.)`,
  howToPress: t`«press 1»처럼 번호나 버튼 이름으로 고르세요.`,
  pictureName: (path) =>
    t`파일 이름은 «.png»나 «.svg»로 끝나야 합니다: ${quote(path)}. 예: «--picture tree.png»`,
  noPicture: t`탐색이 한도에 걸려 그림을 그리지 못했습니다.`,
  pictureNotWritten: (path, why) => t`파일을 쓰지 못했습니다: ${quote(path)} (${quote(why, 200)})`,
  nothingToPress: t`아직 누를 버튼이 없습니다. «/challenge»나 «/daily»로 시작하세요.`,
  typeAnswer: (label) =>
    t`다음 줄에 답을 입력하거나, ${code(`press ${label} 5`)}처럼 한 번에 입력하세요.`,
};

export const backups: typeof en.backups = {
  needsFile: (mode) => t`파일을 하나 적어 주세요. 예: numhop ${mode} numhop-monday.db`,
  usePostgres: (restoring) =>
    t`PostgreSQL은 전용 도구를 씁니다. ${restoring ? '봇을 모두 끄고, ' : ''}환경 변수 DATABASE_URL을 둔 채 다음을 실행하세요:`,
  missing: (file) => t`파일이 없습니다: ${code(file)}`,
  exists: (file) => t`이미 있는 파일은 덮어쓰지 않습니다: ${code(file)}. 새 이름을 적어 주세요.`,
  failed: (reason) => t`실패했습니다: ${reason}`,
  backedUp: (path, file) => t`백업했습니다: ${code(path)} → ${code(file)}`,
  restored: (path, file) => t`복원했습니다: ${code(file)} → ${code(path)}`,
  deletedAreBack: t`이 백업을 만든 뒤에 데이터를 삭제한 멤버의 기록도 함께 되살아납니다. 다시 삭제할 수 있도록 서버에 알려 주세요.`,
  kept: (file) =>
    t`원래 있던 데이터는 ${code(file)}에 남겨 두었습니다. 이 파일에도 멤버의 데이터가 있고 삭제 버튼으로는 지워지지 않으니, 복원을 확인한 뒤 직접 지워 주세요.`,
  inUse: (path) =>
    t`봇이나 채팅이 ${code(path)} 파일을 쓰고 있습니다. 먼저 종료해 주세요. 바뀐 것은 없습니다.`,
  damaged: (file, reason) =>
    t`${code(file)} 파일은 손상되었거나 numhop 데이터베이스가 아닙니다 (${reason}). 바뀐 것은 없습니다.`,
  newer: (file) =>
    t`${code(file)} 파일은 더 최신 버전에서 만든 것입니다. numhop을 먼저 업데이트해 주세요. 바뀐 것은 없습니다.`,
};
