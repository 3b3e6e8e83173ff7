/** The keys of the standard Korean keyboard, in the order that Unicode lists the letters. */
const INITIALS = 'r R s e E f a q Q t T d w W c z x v g'.split(' ');
const VOWELS = 'k o i O j p u P h hk ho hl y n nj np nl b m ml l'.split(' ');
const FINALS = ' r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g'.split(' ');
const LONE = [
  ...'r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g'.split(' '),
  ...VOWELS,
];

/**
 * The keys that type a text: `ㅁ새ㅠ` is `atob`. Half-typed Hangul differs from the start of the
 * finished word, as `숨밖` does from `숨바꼭질`, but its keys do not.
 */
export function keystrokes(text: string): string {
  return text.replace(/[ㄱ-ㅣ가-힣]/g, (letter) => {
    const code = letter.charCodeAt(0) - '가'.charCodeAt(0);
    if (code < 0) return LONE[letter.charCodeAt(0) - 'ㄱ'.charCodeAt(0)];
    const syllable = Math.floor(code / FINALS.length);
    const final = code % FINALS.length;
    return (
      INITIALS[Math.floor(syllable / VOWELS.length)] +
      VOWELS[syllable % VOWELS.length] +
      FINALS[final]
    );
  });
}
