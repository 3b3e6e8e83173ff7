import type { Locale, Phrase } from '../../locale.js';
import type { Tree } from '../tree.js';
import { grouped } from './answers.js';

export function tooLarge(states: number): Phrase {
  return {
    en: `A forward search is too large to finish here: it was stopped after ${grouped(states)} states in whole levels.`,
    ko: `앞에서부터 하는 탐색은 너무 커서 끝까지 보여 드릴 수 없습니다. 다 채운 레벨(상태 ${grouped(states)}개)까지만 표시합니다.`,
  };
}

export function levels(weighted: boolean, whole: boolean): Phrase {
  return {
    en: `Values first reached at each ${weighted ? 'cost' : 'level'}${whole ? '' : ' (the first few only)'}:`,
    ko: `${weighted ? '비용' : '레벨'}별로 처음 도달하는 값${whole ? '' : ' (앞부분만)'}:`,
  };
}

export function sizes(states: number): Phrase {
  return {
    en: `Level sizes, ${grouped(states)} states in all:`,
    ko: `레벨별 크기 (전체 상태 ${grouped(states)}개):`,
  };
}

export const TREE: Record<Tree['shape'], Phrase> = {
  whole: { en: 'Search tree:', ko: '탐색 트리:' },
  path: { en: 'Search tree, pruned to the winning path:', ko: '탐색 트리 (최단 경로 주변만):' },
  top: { en: 'Search tree, pruned to its top:', ko: '탐색 트리 (윗부분만):' },
};

export const PATH: Phrase = { en: 'The winning path:', ko: '최단 경로:' };

const SIGNS: Record<string, Phrase> = {
  '<==': { en: 'winning path', ko: '최단 경로' },
  '(seen)': { en: 'already seen', ko: '이미 방문함' },
  '(out)': { en: 'out of range', ko: '범위 밖' },
  '...': { en: 'branches left out', ko: '생략한 가지' },
};

/** Explains the signs that a tree uses. */
export function legend(tree: readonly string[]): Phrase {
  const used = Object.entries(SIGNS).filter(([sign]) => tree.some((line) => line.includes(sign)));
  const list = (locale: Locale): string =>
    used.map(([sign, meaning]) => `\`${sign}\` ${meaning[locale]}`).join(', ');
  return { en: list('en'), ko: list('ko') };
}
