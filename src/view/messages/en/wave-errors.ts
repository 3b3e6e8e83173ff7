/** Why the input of a grid or graph problem is refused. */
import {
  MAX_CASES,
  MAX_JUDGE_INPUT_BYTES,
  type InputErrors,
  type InputPromise,
} from '../../../base/index.js';
import { code, quote, t, type Text } from '../../text.js';

const PROMISES: Record<InputPromise, Text> = {
  openCorners: 'The top left and the bottom right cell must both be open.',
  wayThrough: 'This problem always has a way between the corners, and this board has none.',
  emptyBorder: t`Every cell on the edge of the board must be «0».`,
  twoCells: 'The board must have at least two cells.',
  someTomato: t`The box must hold a tomato, and every cell of this one is «-1».`,
  onePiece: 'The ice must be in one piece at the start.',
  icebergSize: 'At most 10000 cells may hold ice.',
  twoIslands: 'The board must have at least two islands.',
  openEntrance: 'The entrance must be an open cell.',
  distinctCells: 'No cell may be listed twice.',
  noLoops: 'No edge may join a node to itself.',
  noRepeats: 'No edge may be listed twice, in either direction.',
  connected: 'Every node must be reachable from node 1.',
  familyTree: 'Nobody may have two parents, or be their own ancestor.',
  symmetric: t`The table must have «1» all along its diagonal, and be the same on both sides of it.`,
  oneLength: 'All the words must have the same length.',
  distinctWords: 'No word may be in the list twice.',
};

function amount(least: number, most: number): Text {
  if (least === most) return t`exactly ${least}`;
  return most === Infinity ? t`at least ${least}` : t`from ${least} to ${most}`;
}

export const waveErrors = {
  inputTooLarge: (): Text =>
    t`The input is too large: the limit is ${MAX_JUDGE_INPUT_BYTES / 2 ** 20} MiB.`,
  tooManyCases: (): Text => t`Too many cases: the limit is ${MAX_CASES}.`,
  inputEnds: ({ name }): Text => t`The input ends too soon: ${code(name)} is missing.`,
  inputLeftOver: ({ text }): Text =>
    t`The input is complete, but more follows: ${quote(text)}. Check the sizes at its start.`,
  unpairedBrackets: (): Text =>
    t`The brackets «[» and «]» do not pair up. Part of the input may have been cut off.`,
  badCell: ({ text, allowed }): Text =>
    t`${quote(text)} is not a cell of this board. A cell is one of ${code(allowed.join(' '))}.`,
  unevenSpaces: (): Text =>
    t`Some cells have a space between them and some do not. Part the cells in one way, and the rows with «/».`,
  rowLength: ({ row, found, wanted }): Text =>
    t`Row ${row} has a length of ${found}, and it should be ${wanted}. Check the row, and which of the sizes comes first.`,
  cellCount: ({ rows, columns, found }): Text =>
    t`Too few cells: a board of ${rows} by ${columns} has ${rows * columns}, and you gave ${found}.`,
  symbolCount: ({ symbol, found, least, most }): Text =>
    t`The board must have ${amount(least, most)} of ${code(symbol)}, and it has ${found}.`,
  pairCount: ({ found, wanted }): Text =>
    t`Too few pairs: the input announces ${wanted}, and then gives ${found}.`,
  halfPair: ({ number }): Text =>
    t`Pair ${number} has only one number. Check the pairs, and the numbers before them.`,
  tooManyWords: ({ limit }): Text => t`Too many words: the list may have ${limit}.`,
  badWord: ({ text }): Text => t`${quote(text)} is not a word of the letters a to z.`,
  brokenPromise: ({ promise }): Text => PROMISES[promise],
} satisfies { [Code in keyof InputErrors]?: (error: InputErrors[Code]) => Text };
