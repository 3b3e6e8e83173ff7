import { MAX_INTERMEDIATE_EXPONENT, UserError } from '../../base/index.js';
import { LARGEST } from '../meaning/arithmetic.js';

/** Powers are remembered, because one message has room for a thousand copies of `1e999`. */
const powersOfTen: bigint[] = [1n];

function tenTo(exponent: number): bigint {
  while (powersOfTen.length <= exponent)
    powersOfTen.push(10n * powersOfTen[powersOfTen.length - 1]);
  return powersOfTen[exponent];
}

/** Reads `12`, `1_000`, `1,000`, `2.5e3`, `0b11` or `0xff`. The size is checked before it is built. */
export function literalValue(text: string): bigint {
  if (/^\d{1,30}$/.test(text)) return BigInt(text);
  if (/^0[bx]/i.test(text)) {
    if (BigInt(text) > LARGEST) throw new UserError({ code: 'tooLarge', text });
    return BigInt(text);
  }
  const [mantissa, exponent = '0'] = text.replace(/[,_]/g, '').split(/e/i);
  const [whole, decimals = ''] = mantissa.split('.');
  const digits = (whole + decimals).replace(/^0+/, '');
  if (digits === '') return 0n;
  const significant = digits.replace(/(?<!0)0+$/, '');
  const zeros = Number(exponent) - decimals.length + digits.length - significant.length;
  if (zeros < 0) throw new UserError({ code: 'fraction', text });
  const places = significant.length + zeros - (significant === '1' ? 1 : 0);
  if (places > MAX_INTERMEDIATE_EXPONENT) throw new UserError({ code: 'tooLarge', text });
  return BigInt(significant) * tenTo(zeros);
}
