/** The names of the topics, as they are shown and as they may be typed. */
import { tidy, type Locale } from '../base/index.js';
import { WAVE_TOPICS, type NumberTopic, type Topic } from './listing.js';

/** In the order in which to learn them. */
export const TOPICS: readonly Topic[] = [
  'basics',
  'paths',
  'costs',
  ...WAVE_TOPICS,
  'digits',
  'families',
  'tuples',
  'huge',
];

export function isNumberTopic(topic: Topic): topic is NumberTopic {
  return !WAVE_TOPICS.some((other) => other === topic);
}

export const TOPIC_TITLES: Record<Locale, Record<Topic, string>> = {
  en: {
    basics: 'Plain BFS',
    paths: 'Paths, ties and ways',
    costs: 'Costs',
    huge: 'Too large to search forward',
    digits: 'Digits',
    families: 'Many moves from a state',
    tuples: 'Several numbers in a state',
    mazes: 'Mazes',
    regions: 'Regions',
    spreading: 'Spreading',
    extraState: 'Extra state',
    graphs: 'Graphs',
    simulations: 'Simulations',
  },
  ko: {
    basics: '기본 BFS',
    paths: '경로 복원, 사전순, 경우의 수',
    costs: '가중치',
    huge: '그냥 탐색하기에는 너무 큰 수',
    digits: '자릿수 다루기',
    families: '연산이 아주 많은 문제',
    tuples: '여러 값으로 된 상태',
    mazes: '미로',
    regions: '영역',
    spreading: '확산',
    extraState: '추가 상태',
    graphs: '그래프',
    simulations: '시뮬레이션',
  },
};

/** Shorter Korean words for the topics. In English, a topic's own id is its short word. */
const KOREAN_WORDS: Partial<Record<Topic, string[]>> = {
  basics: ['기본', '기초'],
  paths: ['경로'],
  costs: ['비용'],
  digits: ['자릿수'],
  families: ['연산'],
  tuples: ['상태'],
  huge: ['큰 수'],
};

/** Letter case, spaces, commas, hyphens and an English plural make no difference. */
function comparable(name: string): string {
  return name.toLowerCase().replace(/[ ,-]/g, '').replace(/s$/, '');
}

/** Made once, because a command may ask about each of the thousands of words in a line. */
const TOPIC_BY_NAME = new Map(
  TOPICS.flatMap((topic) => {
    const titles = Object.values(TOPIC_TITLES).map((byTopic) => byTopic[topic]);
    const names = [topic, ...titles, ...(KOREAN_WORDS[topic] ?? [])];
    return names.map((name) => [comparable(name), topic] as const);
  }),
);

/** The topic that a text names, by its id, a short word or its title in either language. */
export function topicIn(text: string): Topic | undefined {
  return TOPIC_BY_NAME.get(comparable(tidy(text)));
}
