/** What numhop says about the line at fault: a crash, a slow run, a flaw in the code, or a change. */
import type { Flaw } from '../../../judge/index.js';
import type { Crash } from '../../../sandbox/index.js';
import { counted, grouped, quote, t, type Text } from '../../text.js';

/** Where something happened. Undefined for the line that has just been quoted. */
export type CodePlace = { readonly number: number; readonly code: Text } | undefined;

function at(place: CodePlace): Text {
  return place ? t`on line ${place.number}, ${place.code}` : 'there';
}

export const diagnosis = {
  lookAt: (line: number, code: Text): Text => t`Look at line ${line}: ${code}`,
  change: (hidden: Text): Text =>
    t`With this small change it passed a fresh set of cases. ${hidden}`,
  removed: (line: number): Text => t`Remove line ${line}`,
  replaced: (line: number): Text => t`Change line ${line} to`,
  added: (line: number): Text => t`After line ${line}, add`,
  moved: (from: number, to: number, after: number): Text =>
    t`Move ${from === to ? `line ${from}` : `lines ${from}-${to}`} to after line ${after}`,
  addedFirst: t`At the top, add`,
  moreLines: (count: number): Text => t`Do the like on ${counted(count, 'more line')}`,
  crashed: (place: CodePlace, why: Text): Text => t`It crashed ${at(place)}. ${why}`,
  wentWrong: (place: CodePlace, why: Text): Text =>
    t`On this input something goes wrong ${at(place)}, though the program carries on. ${why}`,
  busy: (place: CodePlace): Text => t`While it was watched, it was busiest ${at(place)}.`,
  grew: (name: Text, from: number | undefined, to: number): Text =>
    t`${name} grew ${from === undefined ? '' : `from ${grouped(from)} `}to ${grouped(to)} items.`,
};

/** For each kind of crash: a few words for a table, and what it means. */
export const crashes: Record<Crash['kind'], (crash: Crash) => readonly [Text, Text]> = {
  index: ({ index, length }) => [
    'an index is out of range',
    index && length
      ? t`The index is ${quote(index)}, and the array has only ${quote(length)} places, counted from 0.`
      : 'An index is outside its list or array.',
  ],
  key: ({ name }) => [
    'a key is missing',
    t`${name ? t`The key ${quote(name)}` : 'A key'} is looked up, and has not been stored.`,
  ],
  empty: () => [
    'taking from an empty collection',
    'An item is taken from a queue or list that is empty.',
  ],
  null: () => [
    'a value is missing',
    t`A value that is not there («null», «None» or «undefined») is used. It comes from a place that was never filled, a function that returned nothing, or reading past the end of the input.`,
  ],
  recursion: () => [
    'recursion too deep',
    t`The calls went deeper than the language allows. Check that the recursion ends. If it does, use a queue or a loop, or in Python raise the limit with «sys.setrecursionlimit».`,
  ],
  inputEnded: () => [
    'reads more than there is',
    'It asked for a line or a value that is not there. Compare what it reads with the input above.',
  ],
  notANumber: ({ text }) => [
    'text is not a number',
    t`${text?.trim() ? quote(text) : 'The text that it got'} cannot be read as one number of that type.`,
  ],
  unpack: ({ expected = 0, got }) => [
    'wrong number of values',
    `It expects ${counted(expected, 'value')} and gets ${got ?? 'more'}.`,
  ],
  divideByZero: () => ['division by zero', 'A number is divided by zero.'],
  overflow: ({ operation = '', type = '' }) => [
    'integer overflow',
    t`${quote(operation)} does not fit in ${quote(type)}.${type === 'int' ? t` Use «long long».` : ''}`,
  ],
  undefinedName: ({ name }) => [
    'a name has no value',
    t`${name ? quote(name) : 'A name'} has no value at that point. Check its spelling, and that it is set or imported first.`,
  ],
  wrongType: () => [
    'a value of the wrong type',
    'A value is used in a way that its type does not allow.',
  ],
  noFile: ({ name }) => [
    'opens its own file',
    t`It opens ${name ? quote(name) : 'a file'}, which the judge does not have. Read standard input instead.`,
  ],
  noModule: ({ name }) => [
    'a module is missing',
    t`${name ? quote(name) : 'That module'} is not installed here. Use only the standard library.`,
  ],
  memory: () => ['out of memory', 'It asked for more memory than there was.'],
  negativeSize: () => ['an array of no size', 'An array is made with a size that is not positive.'],
  changedInLoop: () => [
    'changed during a loop',
    'A collection is changed while a loop is going through it. Loop over a copy.',
  ],
  noReturn: () => [
    'no value is returned',
    t`A function that has to return a value ends without «return».`,
  ],
  badAddress: () => [
    'a bad address',
    'It uses memory that is not its own, as after a bad index or pointer.',
  ],
  other: () => ['an error', ''],
};

/** For each flaw: what the code does, and how to mend it. `figure` is what was measured. */
export const flaws: Record<Flaw['kind'], (figure?: Text) => readonly [Text, Text]> = {
  boundsFirst: () => [
    'an index is used before it is tested against its bounds',
    'Conditions are checked from left to right, so put the bounds first.',
  ],
  everyPath: () => [
    'the visited mark is taken back, so the search tries every path',
    'There are far too many of those. A BFS visits each state once.',
  ],
  extraPrint: () => [
    'more than the answer is printed',
    'The judge compares all of the output, so print debugging text to standard error.',
  ],
  largeTable: (cells) => [
    t`a table is too large for the memory limit${cells ? t` (${cells} cells)` : ''}`,
    'Store only what is reached: in a set or a map, or as a list of neighbours for each node.',
  ],
  lateMark: () => [
    'a state is marked as visited too late, when it is taken from the queue',
    'Until then it can be queued again and again. Mark it when it is queued.',
  ],
  listAsQueue: (length) => [
    t`a list${length ? t` of ${length} items` : ''} is used as a queue`,
    'Taking its first item moves all the others. Use a deque, or keep the index of the head.',
  ],
  listAsSet: (length) => [
    t`a list${length ? t` of ${length} items` : ''} is used as a set`,
    'Each test goes through it item by item. Use a set, or an array of marks.',
  ],
  memo: () => [
    'a function calls itself and keeps no results (no memo)',
    'The same values can be worked out again and again. Store each result, or use a BFS.',
  ],
  noMark: () => [
    'states that are queued are never marked as visited',
    'So they are queued again and again. Mark each one when it is queued.',
  ],
  noRange: (value) => [
    t`no range test keeps the search near the input${value ? t`, and its values reached ${value}` : ''}`,
    'Decide which values can be of use, and skip the rest.',
  ],
  oneWay: () => [
    'each edge is stored in one direction only',
    'Here an edge can be used both ways.',
  ],
  ownFile: () => [
    'the program opens a file that the judge does not have',
    'Read standard input instead.',
  ],
  packedDigits: () => [
    'the program expects spaces between the digits of a row',
    'There are none, so read the row as text and take its characters.',
  ],
  queueEnd: () => [
    'states are taken from the wrong end of the queue',
    'That makes the search depth first. Take the oldest state.',
  ],
  rebuiltTable: () => [
    'most of the time goes into making a whole table afresh inside a loop',
    'Make it once, or do the work in a single search.',
  ],
  repeats: () => [
    'the queue fills with copies of the same states',
    'Mark each state as visited when it is queued, and skip those that are marked.',
  ],
  reset: () => [
    'something is carried over from one turn of this loop to the next',
    'Set it up afresh in each turn.',
  ],
  sharedRows: () => [
    'all the rows of the table are one and the same list',
    t`«*» repeats a list without copying it. Make each row in a loop.`,
  ],
  slowReading: () => [
    t`«input()» is too slow for so many lines`,
    t`Read them with «sys.stdin.readline».`,
  ],
  startMark: () => ['the start is not marked as visited', 'So the search can come back to it.'],
  textOrder: () => [
    t`«sort()» orders numbers as text, with 10 before 9`,
    'Give it a function that compares two numbers.',
  ],
  type: () => ['a value overflows 32 bits', t`Use 64-bit integers, such as «long long» or «long».`],
  unsorted: () => ['a list is gone through in the wrong order', 'Sort it first.'],
  valuesOnOneLine: () => [
    'the program reads a whole line for one value, but the line holds several',
    t`Read the line once and split it at the spaces, as «map(int, input().split())» does.`,
  ],
};
