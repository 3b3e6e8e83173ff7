/** Splits text into tokens, in one pass. */

export interface RuleToken {
  readonly kind: 'number' | 'word' | 'symbol' | 'end';
  /** The standard spelling: `*` for `×` and `곱하기`, `and` for `&&`. */
  readonly text: string;
  readonly typed: string;
  readonly at: number;
  /** What stands between this token and the one before. */
  readonly gap: '' | ' ' | '\n';
  /**
   * True for an operator that was typed as a word, as in `곱하기 2`. A word needs a space after it, so
   * that space says nothing about where a move ends.
   */
  readonly spelledOut?: boolean;
}

const SPELLINGS = new Map(
  Object.entries({
    '×': '*',
    '·': '*',
    '÷': '/',
    '//': '/',
    '**': '^',
    '&&': 'and',
    '||': 'or',
    '!': 'not',
    '=': '==',
    '≠': '!=',
    '≤': '<=',
    '≥': '>=',
    '+/-': '±',
    '~': '..',
    '...': '..',
    더하기: '+',
    빼기: '-',
    곱하기: '*',
    나누기: '/',
  }),
);

/**
 * Matches a number. A comma is part of it only where a zero shows that it groups digits, as in
 * 1,000.
 */
const NUMBER = String.raw`0b[01]+|0x[\da-f]+|\d{1,3},0\d\d(?:,\d{3})*(?!\d)|\d+(?:(?:\.\d+)?e[+-]?\d+|\.\d+|(?:_\d+)*)`;
/** Accented Latin, Greek, Cyrillic, Hangul, kana and Chinese. Unicode's own class is slow to compile. */
const OTHER_LETTERS = 'À-ÖØ-öø-ɏͰ-ӿぁ-ヿㄱ-ㅣ一-鿿가-힣';
const MULTIPLE = `(?:double|두 ?배)(?![a-z${OTHER_LETTERS}])`;
const WORD = `[a-z]+|[${OTHER_LETTERS}]+`;
const SYMBOL = String.raw`\+/-|\.{2,3}|\*\*|//|&&|\|\||[=!<>]=|[\ud800-\udbff][\udc00-\udfff]|\S`;
const TOKEN = new RegExp(`(\\s*)(?:(${NUMBER})(배)?|(${MULTIPLE})|(${WORD})|(${SYMBOL}))`, 'iy');
/** These words need no space between them, as in `x/2ifx%2==0`. */
const GLUED = /^(?:and|or|if|cost|digits|x)+$/i;
const GLUED_PIECE = /and|or|if|cost|digits|x/gi;

/** The last token is always of the kind `end`. */
export function tokenize(source: string): RuleToken[] {
  const tokens: RuleToken[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(source); match !== null; match = TOKEN.exec(source)) {
    const [whole, space, number, times, double, word] = match;
    const gap = space === '' ? '' : space.includes('\n') ? '\n' : ' ';
    const typed = whole.slice(space.length);
    const at = match.index + space.length;
    const lower = typed.toLowerCase();
    if (times || double) {
      tokens.push({ kind: 'symbol', text: '*', typed: '', at, gap, spelledOut: true });
      tokens.push({ kind: 'number', text: number ?? '2', typed, at, gap: '' });
    } else if (number) {
      tokens.push({ kind: 'number', text: lower, typed, at, gap });
    } else if (
      word &&
      word.length > 2 &&
      GLUED.test(word) &&
      !(lower === 'xor' && /^ ?\(/.test(source.slice(at + 3, at + 5)))
    ) {
      for (const { 0: piece, index } of word.matchAll(GLUED_PIECE)) {
        const text = piece.toLowerCase();
        tokens.push({ kind: 'word', text, typed: piece, at: at + index, gap: index ? '' : gap });
      }
    } else {
      const text = SPELLINGS.get(typed);
      const kind = word && text === undefined ? 'word' : 'symbol';
      tokens.push({ kind, text: text ?? lower, typed, at, gap, spelledOut: !!word && !!text });
    }
  }
  tokens.push({ kind: 'end', text: '', typed: '', at: source.length, gap: '' });
  return tokens;
}

/** The text that some tokens were typed as, on one line. */
export function typedText(tokens: readonly RuleToken[]): string {
  return tokens.map(({ typed, gap }, at) => (gap && at > 0 ? ` ${typed}` : typed)).join('');
}
