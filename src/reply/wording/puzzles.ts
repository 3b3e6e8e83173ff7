import type { Locale, Phrase } from '../../locale.js';
import type { Output, OutputPart, Puzzle } from '../../puzzles/puzzle.js';
import { printNumber } from '../../rules/print.js';
import { code } from '../markup.js';

export function name({ id, title }: Puzzle): Phrase {
  return { en: `${title.en} (${id})`, ko: `${title.ko} (${id})` };
}

export function bounds({ fields, constraint }: Puzzle): string {
  const ranges = Object.entries(fields).map(
    ([field, [low, high]]) => `${printNumber(low)} <= ${field} <= ${printNumber(high)}`,
  );
  return [...ranges, ...(constraint ? [constraint.rule] : [])].map(code).join(', ');
}

export function input(puzzle: Puzzle): Phrase {
  const line = code(Object.keys(puzzle.fields).join(' '));
  const { cased, reachableOnly } = puzzle;
  return {
    en: `Input: ${cased ? '`T`, then T lines of ' : ''}${line}, with ${bounds(puzzle)}${reachableOnly ? ', always reachable' : ''}`,
    ko: `입력: ${cased ? '`T`, 이어서 T줄에 걸쳐 ' : ''}${line} (${bounds(puzzle)}${reachableOnly ? ', 만들 수 있는 수만' : ''})`,
  };
}

export function moves({ start, goal, moves: text }: Puzzle): Phrase {
  const list = text.replace(/[{}]/g, '').split(', ').map(code).join(', ');
  const divides = text.includes('/');
  return {
    en: `From ${start} to ${goal} by ${list}${divides ? '. Division rounds down.' : ''}`,
    ko: `${start}에서 ${goal}까지, 연산은 ${list}${divides ? '. 나눗셈은 내림합니다.' : ''}`,
  };
}

const PARTS: Record<OutputPart, Phrase> = {
  cost: { en: 'the least count', ko: '최소 횟수' },
  'count+1': { en: 'the least count plus one', ko: '최소 횟수에 1을 더한 값' },
  ways: { en: 'the number of shortest sequences', ko: '최단 경로의 수' },
  values: { en: 'the values of any shortest path', ko: '최단 경로 하나에서 거치는 수들' },
  letters: {
    en: 'the moves of a shortest path as one string',
    ko: '최단 경로의 연산을 이어 쓴 문자열',
  },
  yes: { en: '`YES`', ko: '`YES`' },
  case: { en: '`#` with the case number', ko: '`#`과 케이스 번호' },
};

export function format({ parts }: Output, weighted: boolean): Phrase {
  const leastCost = { en: 'the least cost', ko: '최소 비용' };
  const list = (locale: Locale): string[] =>
    parts.map((part) => (weighted && part === 'cost' ? leastCost : PARTS[part])[locale]);
  return { en: list('en').join(', then '), ko: list('ko').join(', 이어서 ') };
}

export function output(puzzle: Puzzle): Phrase {
  const { firstOnly, same, none } = puzzle.output;
  const limit = puzzle.moveLimit;
  const clauses = [
    format(puzzle.output, puzzle.moves.includes(' cost ')),
    firstOnly && {
      en: 'of several, the first in ASCII order',
      ko: '여럿이면 아스키 순으로 가장 앞선 것',
    },
    same && { en: `${code(same)} if the ends are equal`, ko: `두 수가 같으면 ${code(same)}` },
    {
      en: `${code(none)} if there is no path${limit ? ` of at most ${limit} moves` : ''}`,
      ko: `${limit ? `${limit}번 안에 ` : ''}만들 수 없으면 ${code(none)}`,
    },
  ].filter((clause) => typeof clause === 'object');
  const list = (locale: Locale): string => clauses.map((clause) => clause[locale]).join('; ');
  return { en: `Output: ${list('en')}`, ko: `출력: ${list('ko')}` };
}

export function tryIt(judgeLine: string, solveLine: string): Phrase {
  return {
    en: `Try: ${code(judgeLine)}\nThe same search: ${code(solveLine)}`,
    ko: `예: ${code(judgeLine)}\n같은 탐색: ${code(solveLine)}`,
  };
}
