import type { Claim } from '../../judging/claim.js';
import type { Rejection } from '../../judging/verdict.js';
import type { Phrase } from '../../locale.js';
import { lettersOf } from '../../puzzles/question.js';
import { rulesOf } from '../../rules/rules.js';
import { quote, spoiler } from '../markup.js';
import { format } from './puzzles.js';

export const ACCEPTED: Phrase = { en: '**Accepted**', ko: '**맞았습니다**' };

export function rejected(reading: Claim['reading']): Phrase {
  const { en, ko } = {
    output: { en: "the judge's output", ko: '출력으로' },
    moves: { en: 'a list of moves', ko: '연산 목록으로' },
    values: { en: 'a list of values', ko: '값 목록으로' },
  }[reading];
  return { en: `**Rejected, read as ${en}**`, ko: `**틀렸습니다 (${ko} 읽음)**` };
}

export function rightAnswer(hidden: string): Phrase {
  return { en: `Right answer: ${hidden}`, ko: `정답: ${hidden}` };
}

export function bestPath(hidden: string): Phrase {
  return { en: `A best path: ${hidden}`, ko: `최단 경로: ${hidden}` };
}

export function fault({ answered: { question, best }, fault }: Rejection): Phrase {
  const rules = rulesOf(question.task.moves);
  switch (fault.code) {
    case 'malformed': {
      const { en, ko } = format(question.output, rules.weighted);
      return {
        en: `That is not the judge's format. It wants ${en}.`,
        ko: `출력 형식이 다릅니다. 출력할 것: ${ko}.`,
      };
    }
    case 'path-exists':
      return {
        en: 'You say that it cannot be done, but there is a path.',
        ko: '만들 수 없다고 답했지만 만들 수 있습니다.',
      };
    case 'no-path':
      return {
        en: 'There is no path at all, and the judge has its own output for that.',
        ko: '목표를 만들 수 없는 입력이며, 이때 출력할 값은 따로 정해져 있습니다.',
      };
    case 'over-limit':
      return {
        en: `Even the shortest path takes more than the ${question.moveLimit} moves allowed.`,
        ko: `최단 경로도 허용된 횟수(${question.moveLimit}번)를 넘습니다.`,
      };
    case 'longer':
      return {
        en: 'Your path is legal, but there is a shorter one.',
        ko: '올바른 경로이지만 더 짧은 경로가 있습니다.',
      };
    case 'tie': {
      const first = spoiler(best.kind === 'found' ? lettersOf(question.task, best.moves) : '');
      return {
        en: `Yours is as short, but ${first} comes first.`,
        ko: `길이는 같지만 사전순으로 더 앞서는 답이 있습니다: ${first}`,
      };
    }
    case 'plus-one-missing':
      return {
        en: 'You gave the operation count, and this judge wants one more.',
        ko: '연산 횟수를 답했습니다. 이 문제는 거기에 1을 더해 출력해야 합니다.',
      };
    case 'too-low':
      return {
        en: 'Too low: no path is that short.',
        ko: '너무 작습니다. 그렇게 짧은 경로는 없습니다.',
      };
    case 'too-high':
      return {
        en: 'Too high: there is a shorter path.',
        ko: '너무 큽니다. 더 짧은 경로가 있습니다.',
      };
    case 'miscounted':
      return {
        en: 'The path is right, but the count does not match it.',
        ko: '경로는 맞지만 횟수가 경로와 다릅니다.',
      };
    case 'wrong-ways':
      return {
        en: 'The count is right, but the number of ways is not. Different moves count separately, even between the same values.',
        ko: '횟수는 맞지만 방법의 수가 틀렸습니다. 거치는 값이 같아도 연산이 다르면 따로 셉니다.',
      };
    case 'wrong-start':
      return {
        en: `Your values start at ${quote(fault.value)}, not at ${quote(fault.wanted)}.`,
        ko: `값 목록은 ${quote(fault.wanted)}에서 시작해야 하는데 ${quote(fault.value)}에서 시작합니다.`,
      };
    case 'wrong-end':
      return {
        en: `Your path ends at ${quote(fault.value)}, not at ${quote(fault.wanted)}.`,
        ko: `경로가 ${quote(fault.wanted)}에서 끝나야 하는데 ${quote(fault.value)}에서 끝납니다.`,
      };
    case 'move-does-not-apply': {
      const move = quote(rules.moves[fault.move].label);
      return {
        en: `Move ${fault.step} is illegal: ${move} does not apply to ${quote(fault.from)}.`,
        ko: `${fault.step}번째 연산이 규칙에 어긋납니다. ${quote(fault.from)}에서는 ${move} 연산을 쓸 수 없습니다.`,
      };
    }
    case 'runs-away':
      return {
        en: `At move ${fault.step} a value grows too large to compute.`,
        ko: `${fault.step}번째 연산에서 값이 계산할 수 없을 만큼 커집니다.`,
      };
    case 'no-such-move':
    case 'leaves-range':
    case 'detour': {
      const hop = `${quote(fault.from)} -> ${quote(fault.to)}`;
      const { en, ko } = {
        'no-such-move': {
          en: 'is illegal: no move does that',
          ko: '어떤 연산으로도 할 수 없습니다',
        },
        'leaves-range': { en: 'is illegal: it leaves the range', ko: '범위를 벗어납니다' },
        detour: {
          en: 'is the first that leaves every shortest path',
          ko: '처음으로 모든 최단 경로에서 벗어납니다',
        },
      }[fault.code];
      return {
        en: `Move ${fault.step}, ${hop}, ${en}.`,
        ko: `${fault.step}번째 이동(${hop})은 ${ko}.`,
      };
    }
  }
}
