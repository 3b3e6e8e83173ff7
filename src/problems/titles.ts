import type { Locale } from '../base/index.js';
import type { Listing } from './listing.js';

/** By puzzle id, for the titles that the judge gives in another language. */
const TITLES: Partial<Record<Locale, Partial<Record<string, string>>>> = {
  en: {
    calc: 'The Strange Calculator',
    fourops: 'Four Operations',
    'boj-1697': 'Hide and Seek',
    'boj-12851': 'Hide and Seek 2',
    'boj-13549': 'Hide and Seek 3',
    'boj-13913': 'Hide and Seek 4',
    'boj-17071': 'Hide and Seek 5',
    'boj-1463': 'Make It One',
    'boj-12852': 'Make It One 2',
    'boj-27440': 'Make It One 3',
    'boj-16397': 'Escape',
    'boj-5014': 'Startlink',
    'boj-25418': 'Turn Integer a into k',
    'boj-12761': 'Stone Bridge',
    'boj-2839': 'Sugar Delivery',
    'boj-1699': 'Sum of Squares',
    'boj-1963': 'Prime Path',
    'boj-1039': 'Swap',
    'boj-1107': 'Remote Control',
    'boj-7562': 'Knight Moves',
    'boj-1525': 'Puzzle',
    'boj-16928': 'Snakes and Ladders',
    'boj-14226': 'Emoticons',
    'boj-14867': 'Water Jugs',
    'boj-2251': 'Water Jugs',
    'boj-12886': 'Stone Groups',
    'boj-12869': 'Mutalisk',
    'swea-5247': 'Operations',
    'programmers-154538': 'Converting a Number',
  },
  ko: {
    'cf-520b': '두 버튼',
    'cf-727a': 'A에서 B로 변환',
    'cf-710e': '문자열 만들기',
    'cf-1681d': '필요한 길이',
    'abc235-d': '곱하기와 회전',
    'agc044-a': '돈 내고 이기기',
    'cses-removing-digits': '자리 숫자 빼기',
    'leetcode-397': '정수 바꾸기',
    'leetcode-1553': '오렌지 N개를 먹는 최소 일수',
    'leetcode-2998': 'X와 Y를 같게 만드는 최소 연산 횟수',
    'leetcode-991': '고장 난 계산기',
    'leetcode-1342': '0으로 만드는 횟수',
    'leetcode-2059': '수를 바꾸는 최소 연산',
    'leetcode-752': '자물쇠 열기',
    'leetcode-2571': '정수를 0으로 만드는 최소 연산',
    'leetcode-3377': '자리 숫자를 바꿔 같게 만들기',
    'leetcode-650': '키 두 개짜리 키보드',
    'leetcode-818': '경주용 자동차',
    'leetcode-1654': '집까지 가는 최소 점프',
  },
};

/** A puzzle's title in a language, or else the judge's own. */
export function titleOf({ id, title }: Listing, locale: Locale): string {
  return TITLES[locale]?.[id] ?? title;
}

/** The names that the catalogue gives to moves. Those that a judge prints are left as they are. */
export const MOVE_NAMES: Partial<Record<Locale, Partial<Record<string, string>>>> = {
  ko: {
    'Fill A': 'A 채우기',
    'Fill B': 'B 채우기',
    'Empty A': 'A 비우기',
    'Empty B': 'B 비우기',
    'A to B': 'A를 B에 붓기',
    'B to A': 'B를 A에 붓기',
    Roll: '주사위',
    Copy: '복사',
    Paste: '붙여넣기',
    Delete: '지우기',
    Insert: '글자 넣기',
    Forward: '앞으로',
    Back: '뒤로',
    Swap: '맞바꾸기',
    Turn: '돌리기',
    Rot: '회전',
    Key: '숫자 버튼',
  },
};

/** So that a list of moves can be typed back as it was shown. */
export function withOwnMoveNames(text: string): string {
  return Object.values(MOVE_NAMES)
    .flatMap((names) => Object.entries(names))
    .reduce((line, [own, shown = own]) => line.replaceAll(shown, own), text);
}
