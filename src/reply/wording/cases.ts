import type { Phrase } from '../../locale.js';
import type { Probe, Puzzle } from '../../puzzles/puzzle.js';
import { code } from '../markup.js';
import { name } from './puzzles.js';

export const PROBES: Record<Probe, Phrase> = {
  example: { en: 'the example', ko: '예제' },
  equal: { en: 'equal ends', ko: '시작과 목표가 같음' },
  above: { en: 'start above target', ko: '시작이 목표보다 큼' },
  smallest: { en: 'smallest values', ko: '가장 작은 입력' },
  largest: { en: 'largest values', ko: '가장 큰 입력' },
  tie: { en: 'a tie between shortest paths', ko: '최단 경로가 여러 개' },
  unreachable: { en: 'unreachable', ko: '만들 수 없음' },
  overflow: { en: '32-bit overflow', ko: '32비트 오버플로' },
  longest: { en: 'the longest path', ko: '가장 긴 경로' },
  long: { en: 'a long path', ko: '긴 경로' },
  'one-move': { en: 'a single move', ko: '연산 한 번' },
  overshoot: { en: 'passes both ends on the way', ko: '두 수보다 큰 값을 거침' },
  greedy: { en: 'a greedy choice loses', ko: '그리디로는 틀림' },
  'free-move': { en: 'the free move must come first', ko: '비용 0인 연산을 먼저 봐야 함' },
  boundary: { en: 'right at a limit', ko: '경계값' },
  zeros: { en: 'zeros among the digits', ko: '자릿수에 0이 있음' },
};

export const IN_FILE: Phrase = { en: '(in the file)', ko: '(파일 참고)' };

export function heading(puzzle: Puzzle): Phrase {
  return {
    en: `**Tricky inputs for ${name(puzzle).en}**`,
    ko: `**${name(puzzle).ko}에서 틀리기 쉬운 입력**`,
  };
}

export function more({ id }: Puzzle, count: number, file: string): Phrase {
  const stress = code(`numhop stress ${id} -- ./a.out`);
  return {
    en: `${code(file)} has ${count} cases. To run your program on them: ${stress}`,
    ko: `${code(file)}에 케이스 ${count}개가 있습니다. 내 프로그램으로 돌려 보려면: ${stress}`,
  };
}
