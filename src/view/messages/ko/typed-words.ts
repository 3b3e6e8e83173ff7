/** What a Korean reader is told to type. Every command takes both languages. */
import { TOPIC_TITLES } from '../../../problems/index.js';

/** The choices that an error lists, by their English names. */
const CHOICES = new Map<string, string>(
  Object.entries({
    easy: '쉬움',
    medium: '보통',
    hard: '어려움',
    week: '이번 주',
    'last week': '지난주',
    all: '전체',
    duels: '대결',
    ...TOPIC_TITLES.ko,
  }),
);

/** The commands whose English examples have words that Korean can replace. */
const EXAMPLES = new Map(
  Object.entries({
    '/assign': '3주차: 1697, 13549, 12851 금요일 오후 9시까지',
    '/duel': '쉬움',
    '/leaderboard': '이번 주',
    '/progress': '3주차',
    '/save': '계단: 1..100 1..1000 using +1, *2, *3',
    '/schedule': '오전 9시 서울',
  }),
);

export function koreanChoice(choice: string): string {
  return CHOICES.get(choice) ?? choice;
}

export function koreanExample(line: string): string {
  const [command] = line.split(' ');
  return EXAMPLES.has(command) ? `${command} ${EXAMPLES.get(command)}` : line;
}
