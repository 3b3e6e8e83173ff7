import { MAX_INTERMEDIATE_EXPONENT } from '../../limits.js';
import type { Phrase } from '../../locale.js';
import type { Input, Puzzle } from '../../puzzles/puzzle.js';
import { printNumber } from '../../rules/print.js';
import type { Task } from '../../rules/task.js';
import type { Limits } from '../../search/budget.js';
import type { Found, LimitReason } from '../../search/problem.js';
import { clip, code } from '../markup.js';
import { bounds, name } from './puzzles.js';

export function grouped(count: number): string {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, ',');
}

function ends({ start, goal }: Task): string {
  return `${start} -> ${goal}`;
}

export function solved(task: Task, { moves: { length }, cost }: Found, weighted: boolean): Phrase {
  const en = `${length} operation${length === 1 ? '' : 's'}`;
  return weighted
    ? {
        en: `**${ends(task)} at cost ${cost}, in ${en}**`,
        ko: `**${ends(task)}: 최소 비용 ${cost}, 연산 ${length}번**`,
      }
    : { en: `**${ends(task)} in ${en}**`, ko: `**${ends(task)}: 최소 연산 ${length}번**` };
}

export function unreachable(task: Task): Phrase {
  return { en: `**${ends(task)} is unreachable**`, ko: `**${ends(task)}: 만들 수 없습니다**` };
}

export const PROVED: Phrase = {
  en: 'The search ruled out every sequence of operations.',
  ko: '어떤 순서로 연산해도 도달할 수 없음을 확인했습니다.',
};

export function nearest(values: readonly bigint[]): Phrase {
  const list = values.join(', ');
  return { en: `Nearest reachable: ${list}`, ko: `만들 수 있는 가장 가까운 수: ${list}` };
}

export function echo(puzzle: Puzzle, input: Input): Phrase {
  const numbers = Object.entries(input).map(
    ([field, value]) => `${field}=${clip(printNumber(value), 40)}`,
  );
  const list = code(numbers.join(' '));
  return { en: `${name(puzzle).en}: ${list}`, ko: `${name(puzzle).ko}: ${list}` };
}

export function outsideJudge(puzzle: Puzzle): Phrase {
  return {
    en: `This is outside the judge's range: ${bounds(puzzle)}`,
    ko: `채점 범위를 벗어난 입력입니다: ${bounds(puzzle)}`,
  };
}

export const RULES: Phrase = { en: 'Rules:', ko: '규칙:' };

export function range({ low, high }: Task, divides: boolean): Phrase {
  const span = code(`${printNumber(low)}..${printNumber(high)}`);
  return {
    en: `Range: ${span}${divides ? '. Division rounds down.' : ''}`,
    ko: `범위: ${span}${divides ? '. 나눗셈은 내림합니다.' : ''}`,
  };
}

export const JUDGE_OUTPUT: Phrase = { en: 'Judge output:', ko: '정답 출력:' };

export function judgeOutputInFile(file: string): Phrase {
  return {
    en: `The judge output is long: see ${code(file)}.`,
    ko: `정답 출력은 길어서 ${code(file)}에 담았습니다.`,
  };
}

export function firstOfCases(count: number): Phrase {
  return {
    en: `The trace is for the first of ${count} cases.`,
    ko: `테스트 케이스 ${count}개 중 첫 번째의 과정입니다.`,
  };
}

export function overLimit(limit: number): Phrase {
  return {
    en: `That is more than the ${limit} allowed.`,
    ko: `허용된 횟수(${limit}번)를 넘습니다.`,
  };
}

export function operations(list: string): Phrase {
  return { en: `Operations: ${list}`, ko: `연산 순서: ${list}` };
}

export function ways(count: string): Phrase {
  return { en: `Shortest sequences: ${count}`, ko: `최단 경로의 수: ${count}` };
}

export function waysInFile(digits: number, file: string): Phrase {
  return {
    en: `Shortest sequences: a number of ${digits} digits, in ${code(file)}`,
    ko: `최단 경로의 수: ${digits}자리 수 (${code(file)})`,
  };
}

export const WAYS_NOT_COUNTED: Phrase = {
  en: 'The path is exact, but counting the shortest sequences hit a limit.',
  ko: '경로는 정확하지만, 최단 경로의 수는 한도에 걸려 세지 못했습니다.',
};

export function statesVisited(count: number): Phrase {
  return { en: `States visited: ${grouped(count)}`, ko: `방문한 상태: ${grouped(count)}개` };
}

export function gaveUp(task: Task): Phrase {
  return {
    en: `**${ends(task)}: the search gave up**`,
    ko: `**${ends(task)}: 탐색을 중단했습니다**`,
  };
}

export function limitReason(reason: LimitReason, limits: Limits, states: number): Phrase {
  const seconds = limits.timeMs / 1000;
  const mebibytes = limits.memoryBytes / 2 ** 20;
  const cap = `10^${MAX_INTERMEDIATE_EXPONENT}`;
  const { en, ko } = {
    time: { en: `Its ${seconds} s ran out`, ko: `제한 시간 ${seconds}초를 다 썼습니다` },
    memory: { en: `Its ${mebibytes} MiB ran out`, ko: `메모리 ${mebibytes} MiB를 다 썼습니다` },
    overflow: {
      en: `A value inside a move passed ${cap}`,
      ko: `계산 중간값이 한도(${cap})를 넘었습니다`,
    },
  }[reason];
  return {
    en: `${en} after ${grouped(states)} states.`,
    ko: `상태 ${grouped(states)}개를 방문한 뒤 ${ko}.`,
  };
}

export function knownSoFar(leastCost: number, weighted: boolean): Phrase {
  if (leastCost <= (weighted ? 0 : 1))
    return { en: 'A path may still exist.', ko: '경로가 있을 수도 있습니다.' };
  if (weighted) {
    return {
      en: `If there is a path, it costs at least ${leastCost}.`,
      ko: `경로가 있다면 비용은 ${leastCost} 이상입니다.`,
    };
  }
  return {
    en: `If there is a path, it takes more than ${leastCost - 1} move${leastCost === 2 ? '' : 's'}.`,
    ko: `경로가 있다면 연산이 ${leastCost - 1}번보다 많이 필요합니다.`,
  };
}

export const ADVICE = {
  size: {
    en: 'Try a narrower range (`in 0..100000`), closer ends, or only moves like `3x+1` and `x/2`, which are searched from both ends.',
    ko: '범위를 좁히거나(`in 0..100000`) 더 가까운 두 수로 해 보세요. `3x+1`, `x/2` 같은 연산만 쓰면 양쪽에서 탐색해 훨씬 빠릅니다.',
  },
  overflow: {
    en: 'Try a condition that keeps the move small, such as `x^x if x<100`.',
    ko: '`x^x if x<100`처럼 값이 커지지 않게 조건을 붙여 보세요.',
  },
} satisfies Record<string, Phrase>;
