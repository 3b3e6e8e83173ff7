import { t, type Text } from '../../text.js';

/** What a puzzle's formulas do not make plain. */
export const notes = {
  'boj-9019': t`L and R rotate the four digits, leading zeros included.`,
  'boj-16397': t`B doubles, then lowers the leading digit by one. The limit of 99999 is tested in between.`,
  'abc235-d': t`Rot moves the last digit to the front.`,
  'boj-17071': t`At second t the target is at K + t(t+1)/2. Print the first second at which you can be there too; p is the parity of the time.`,
  'boj-1039': t`Print the largest number after exactly K swaps. No number may begin with 0.`,
  'boj-2251': t`Pour until one jug is empty or the other full. Print what the third can hold while the first is empty, in rising order.`,
  'boj-1107': t`t is 1 while a channel is being typed.`,
  'boj-1525': t`The digits of x are the tiles, row by row, and p is the place of the blank from the right. A move takes the blank up, down, left or right.`,
  'boj-16928': t`The list has the N ladders and then the M snakes, each as its two ends.`,
  'leetcode-752': t`No move leaves a deadend, even if that is 0000.`,
  'leetcode-3377': t`The cost is the sum of all the values, n included. None of them may be prime.`,
  'leetcode-1654': t`j is 1 after a jump back, since two may not follow each other.`,
} satisfies Record<string, Text>;
