import { t, type Text } from '../../text.js';
import { waveMistakes } from './wave-mistakes.js';

/**
 * A few words for a list of cases; what the program does; and how to mend it.
 *
 * A known mistake is recognised from outputs alone. So `cause` completes "it acts as if ...", and
 * names no array, loop or statement, which the program may not have.
 */
type Words = readonly [label: Text, cause: Text, remedy: Text];

export type MistakeWords = (move?: Text, instead?: Text) => Words;

const WORDS = {
  ...waveMistakes,
  forgotMove: (move: Text = 'a move'): Words => [
    t`forgets ${move}`,
    t`the move ${move} is never tried`,
    t`Add it to the moves that each state tries.`,
  ],
  costsIgnored: (move: Text = 'every move'): Words => [
    'ignores costs',
    t`${move} costs 1`,
    t`Add each move's own cost, and take the cheapest state next, with a deque or a heap.`,
  ],
  cutAtEnds: (): Words => [
    'must pass both ends',
    'no value may pass the goal, or the larger end',
    'A best path may overshoot and come back, so allow larger values.',
  ],
  cutAtLargest: (): Words => [
    'must pass the largest input',
    'no value may pass the largest input',
    'The statement bounds the input and not the values on the way, so allow larger ones.',
  ],
  arrayShort: (): Words => [
    'needs the largest value',
    'the largest allowed value cannot be used',
    'Look for a bound or a size that is one too small.',
  ],
  wraps: (): Words => [
    '32-bit overflow',
    'a value overflows 32 bits and wraps around',
    t`Use 64-bit integers, such as «long long» or «long».`,
  ],
  overflowBreaks: (): Words => [
    'a value passes 2^31',
    'it cannot go on once a value passes 2^31',
    t`Use 64-bit integers, such as «long long» or «long».`,
  ],
  oneTooLow: (): Words => [
    'off by one',
    'the count is off by one, too low',
    'Count the last step too, and add the plus one where the judge wants it.',
  ],
  oneTooHigh: (): Words => [
    'off by one',
    'the count is off by one, too high',
    'Give the start the distance 0: count moves, not values.',
  ],
  endsSwapped: (): Words => [
    'the ends cannot be swapped',
    'the start and the goal are swapped',
    'The moves do not work both ways, so search from the start even if it is the larger.',
  ],
  equalEnds: (): Words => [
    'equal ends',
    'the case where the start equals the goal is mishandled',
    'Test the start itself before any move: it takes 0 moves, in one way.',
  ],
  greedy: (): Words => [
    'a greedy choice loses',
    'each step is a greedy choice',
    'The move that looks best now can lose later, so try them all with a BFS.',
  ],
  plainQueue: (): Words => [
    'a plain queue loses',
    'the first way found to a state is final, although the moves differ in cost',
    'Use a heap, or a deque with free moves at the front, and update a state when a cheaper way turns up.',
  ],
  markedEarly: (): Words => [
    'marked as visited too early',
    'a state counts as visited before its cheapest way is known',
    'Mark it when it is taken out, or compare distances instead.',
  ],
  tieBreak: (): Words => [
    'the order of the moves matters',
    'the moves are tried in the wrong order, which breaks ties the wrong way',
    'Try them in the order in which the judge ranks them.',
  ],
  valueOrder: (): Words => [
    'the order of a level matters',
    'each level is explored in order of value, which breaks ties the wrong way',
    'Keep the states in a queue, in order of discovery.',
  ],
  waysMerged: (): Words => [
    'two moves, the same values',
    'two moves between the same values are counted as one way',
    t`Count the ways for each move: from 1, «+1» and «*2» are two.`,
  ],
  stopsEarly: (): Words => [
    'the search must go on',
    'the search stops early at a value that is too large',
    'Skip only that value, and go on with the others.',
  ],
  notReset: (): Words => [
    'several cases',
    'something from one case is carried over to the next',
    'Set everything up afresh at the start of each case.',
  ],
  neverEnds: (): Words => [
    'an odd value not ending in 1',
    'going backwards never ends on an odd value that does not end in 1',
    'Stop there: no move leads to such a value.',
  ],
  capTooHigh: (): Words => [
    'right at the limit',
    'the cap on values is higher than the statement allows',
    'Refuse every value above the limit itself.',
  ],
  limitTestedLate: (): Words => [
    'the limit is tested first',
    'the limit is tested after the digit is lowered',
    'Test the doubled value against 99999 first.',
  ],
  neverClimbs: (): Words => [
    'must climb before dividing',
    'the value never climbs to a multiple before dividing',
    'Also try going up to the next multiple.',
  ],
  elseIf: (): Words => [
    'both divisions must be tried',
    'one division is tried only when the other is not',
    'Where both are possible, try both.',
  ],
  ruleMissed: (): Words => [
    'a rule that is easy to miss',
    'a special rule of the statement is left out',
    t`Compare your moves with the rules that «/judge» shows for this puzzle.`,
  ],
  ceilingLow: (): Words => [
    'the ceiling is too low',
    'the ceiling on values is too low',
    'The best path goes higher than your program allows, and comes back. Raise the bound.',
  ],
  wallTooNear: (): Words => [
    'a bound is too tight',
    'the range is smaller than the statement allows',
    t`Check «<» against «<=» at both ends.`,
  ],
  wallTooFar: (): Words => [
    'a bound is too loose',
    'values outside the range are allowed',
    'Refuse every move that leaves the range of the statement.',
  ],
  ruleOff: (move: Text = 'a rule', instead: Text = 'another'): Words => [
    'a rule is slightly off',
    t`${move} were ${instead}`,
    'Compare that rule with the statement.',
  ],
  conditionMissed: (move: Text = 'a condition'): Words => [
    'a condition is missed',
    t`the condition ${move} has no effect`,
    'Test it before a state is queued.',
  ],
  costsOverflow: (): Words => [
    'costs past 32 bits',
    'the sum of the costs overflows 32 bits',
    t`Use 64-bit integers, such as «long long» or «long», for every cost.`,
  ],
  wrongEnd: (): Words => [
    'the wrong end of the queue',
    'the search is depth first, and goes on from the newest state',
    'Go on from the oldest state, as a queue does.',
  ],
  recursionLimit: (): Words => [
    'recursion too deep',
    "the recursion goes deeper than the language's limit",
    t`Check that it ends. Then use a queue or a loop, or in Python «sys.setrecursionlimit».`,
  ],
  absentLine: (): Words => [
    'reads an absent line',
    'the program reads a line that this input does not have',
    'A list of no items has no line. Read it only if its count is above 0.',
  ],
  debugPrints: (): Words => [
    'extra output',
    'the answer is right, but more is printed around it',
    'Remove prompts and debug prints, or send them to standard error.',
  ],
  ownFile: (file: Text = 'a file'): Words => [
    'opens its own file',
    t`the program opens ${file}, which the judge does not have`,
    'Read standard input instead.',
  ],
  printedNothing: (): Words => [
    'prints nothing',
    'your program printed nothing on any input',
    'It has to print its answer to standard output. A bare function works only for LeetCode and Programmers, given as a source file.',
  ],
  ignoresInput: (): Words => [
    'reads no input',
    'your program prints the same whatever the input',
    'It has to read standard input.',
  ],
} satisfies Record<string, MistakeWords>;

export const mistakes: Record<keyof typeof WORDS, MistakeWords> = WORDS;
