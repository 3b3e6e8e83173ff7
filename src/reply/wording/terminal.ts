import type { Phrase } from '../../locale.js';

export function usage(commandLines: Phrase): Phrase {
  return {
    en: `numhop turns one number into another in the fewest operations.

Run one command (exit 0: answered, 1: gave up, 2: bad input):
${commandLines.en}

  numhop chat                   the same commands at a prompt, or piped line by line
  numhop judge ID < input.txt   print what an accepted submission would
  numhop stress ID -- PROGRAM   look for a small input that your program gets wrong
      --cases N                 how many inputs to try (100)
      --seed N                  which random inputs (1)
      --timeout MS              time for each run, such as 500 or 2s (2000)
  numhop bot                    run the Discord bot (settings: see .env.example)
  numhop register [--clear]     only register its commands, or remove them
  numhop start                  the bot if DISCORD_TOKEN is set, otherwise the chat

  --json                        one line of JSON for each command
  --locale en|ko                the language of replies
  --help, --version

Quote what your shell would expand: numhop solve '5 17 using -1, +1, *2'`,
    ko: `numhop은 한 수를 다른 수로 바꾸는 최소 연산을 찾습니다.

명령어 하나 실행 (종료 코드 0: 답을 구함, 1: 탐색 중단, 2: 잘못된 입력):
${commandLines.ko}

  numhop chat                   같은 명령어를 프롬프트나 파이프로 한 줄씩 실행
  numhop judge ID < input.txt   정답 코드와 똑같이 출력
  numhop stress ID -- PROGRAM   내 프로그램이 틀리는 작은 입력 찾기
      --cases N                 시도할 입력 수 (100)
      --seed N                  무작위 입력의 시드 (1)
      --timeout MS              실행당 제한 시간. 예: 500, 2s (2000)
  numhop bot                    디스코드 봇 실행 (설정은 .env.example 참고)
  numhop register [--clear]     명령어 등록만 하거나 등록 해제
  numhop start                  DISCORD_TOKEN이 있으면 봇, 없으면 chat

  --json                        명령어마다 JSON 한 줄 출력
  --locale en|ko                답장 언어
  --help, --version

셸이 해석하는 문자는 따옴표로 감싸세요: numhop solve '5 17 using -1, +1, *2'`,
  };
}

export function badFlag(flag: string): Phrase {
  return {
    en: `${flag} is not an option of this command, or lacks its value. Example: numhop calc 10 --locale ko`,
    ko: `이 명령어에 없는 옵션이거나 값이 빠졌습니다: ${flag}. 예: numhop calc 10 --locale ko`,
  };
}

export function badFlagValue(flag: string, low: number, high: number, example: string): Phrase {
  return {
    en: `--${flag} must be a whole number from ${low} to ${high}. Example: --${flag} ${example}`,
    ko: `--${flag} 값은 ${low} 이상 ${high} 이하의 정수여야 합니다. 예: --${flag} ${example}`,
  };
}

export function takesNoInput(mode: string): Phrase {
  return {
    en: `numhop ${mode} takes no input. Example: numhop ${mode}`,
    ko: `numhop ${mode} 뒤에는 입력을 쓰지 않습니다. 예: numhop ${mode}`,
  };
}

export const NO_TOKEN: Phrase = {
  en: 'This is the terminal chat. To connect to Discord, set DISCORD_TOKEN in .env (see .env.example).',
  ko: '터미널 채팅으로 실행합니다. 디스코드에 연결하려면 .env에 DISCORD_TOKEN을 적어 주세요(.env.example 참고).',
};

export const GREETING: Phrase = {
  en: 'Try /calc 10 or /help. Tab completes, and Ctrl-D leaves.',
  ko: '/calc 10이나 /help를 입력해 보세요. Tab으로 자동 완성하고 Ctrl-D로 나갑니다.',
};
