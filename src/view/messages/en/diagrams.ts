import type { InputErrors } from '../../../base/index.js';
import { code, counted, grouped, quote, t, type Text } from '../../text.js';

/** The words around a board or a graph. Pictures use them too, so most are plain strings. */
export const diagrams = {
  meanings: {
    distance: 'Moves from the start',
    walls: 'Walls broken on the way',
    day: 'When it is reached',
    melts: 'When it melts',
    eaten: 'When it is eaten',
    region: 'Regions',
    side: 'The two sides',
    visit: 'Order of visits',
    value: 'Values at the end',
  },
  components: 'Components',
  blanks: { region: 'water', melts: 'air', eaten: 'nothing eaten here' },
  styles: {
    path: 'The path',
    steps: "The path, by the last digit of each move's number",
    reach: 'What the start can reach',
    letters: 'A letter for each region',
  },
  lastDigits: (meaning: string): string => `${meaning}, last digit only`,
  tree: 'Each node below the one that it was reached from',
  nodesBy: (meaning: string): string => `${meaning}, with the nodes of each`,
  captions: {
    redIsGreen: 'red and green as one',
    danger: 'the fire or water',
    depthFirst: 'depth first',
    breadthFirst: 'breadth first',
  },
  numberedCaptions: {
    case: (number: number): string => `case ${number}`,
    waterLevel: (number: number): string => `water at ${number}`,
    afterYears: (number: number): string => `after year ${number}`,
    afterDays: (number: number): string => `after day ${number}`,
  },
  signs: {
    start: 'start',
    goal: 'goal',
    path: 'path',
    reached: 'reached',
    notReached: 'not reached',
    blocked: 'blocked',
    breakable: 'wall (may be broken)',
  },
  marks: {
    brokenWall: 'broken wall',
    newWall: 'new wall',
    jump: 'where a jump lands',
    meal: 'fish eaten',
    danger: 'fire or water',
    leftOver: 'left over',
    farthest: 'farthest',
    clash: 'edge within one side',
  },
  markedAt: (meaning: string, places: Text, areCells: boolean): Text =>
    t`${meaning[0].toUpperCase()}${meaning.slice(1)}${areCells ? ' (row, column)' : ''}: ${places}`,
  cropped: (rows: string, columns: string, all: { rows: number; columns: number }): Text =>
    t`This is rows ${rows} and columns ${columns} of ${all.rows} × ${all.columns}.`,
  someFloors: (shown: number, all: number): string => `The first ${shown} of ${all} floors.`,
  floor: (number: number, all: number): string => `floor ${number} of ${all}`,
  scaled: (rows: number, columns: number): string => `One square is ${rows} × ${columns} cells.`,
  moreNodes: (count: number): string => `${grouped(count)} more nodes lie deeper.`,
  unreachedNodes: (count: number): string => `Nodes never reached: ${grouped(count)}`,
  firstOfCases: (count: number): Text => t`What follows is for the first of ${count} cases.`,
  ofSample: (line: string): Text => t`This is the sample: ${code(line)}`,
  howToPaste: t`Paste the input as it is, on one line or many. A long one can be attached as a file.`,
  moreInputs: (command: string): Text => t`${code(command)} has inputs that tell mistakes apart.`,
  tooLarge: t`The input is too large to draw within the limits.`,
};

export const maze = {
  solved: (steps: number): Text => t`Start -> goal in ${counted(steps, 'operation')}`,
  unreachable: t`No path from start to goal`,
  reason: (cells: number): Text =>
    t`The start can reach ${counted(cells, 'cell')}, and no goal is among them.`,
  gaveUp: t`The maze: the search gave up`,
  size: (rows: number, columns: number): Text =>
    t`${counted(rows, 'row')}, ${counted(columns, 'column')}`,
  wholeInFile: (file: string): Text => t`The whole map is in ${code(file)}.`,
  operationsInFile: (file: string): Text => t`All operations are in ${code(file)}.`,
  form: {
    title: 'Solve a maze',
    map: 'The map, a row on each line',
    file: 'Or a text file with the map',
  },
};

const MAP_SIGNS = t`A map has «#» for a wall, «.» for an open cell, «S» for a start and «G» for a goal.`;

/** Why a map cannot be read. */
export const mazeErrors = {
  missingMap: (): Text => t`Give a map. ${MAP_SIGNS}`,
  unknownCell: ({ text, row }: InputErrors['unknownCell']): Text =>
    t`Row ${row} has ${quote(text)}, which is not a cell. ${MAP_SIGNS} After it may come «diagonal», «knight» or «break 2».`,
  digitCells: (): Text =>
    t`A map of digits has two readings, because «1» is a wall in some problems and open in others. ${MAP_SIGNS} For a judge's input, use «/judge».`,
  raggedMap: ({ row, text, length, wanted }: InputErrors['raggedMap']): Text =>
    t`Row ${row}, ${quote(text)}, has ${counted(length, 'cell')}, but row 1 has ${wanted}. Write every open cell as «.», and never as a space.`,
  spacesInMap: (): Text =>
    t`This map has two readings: a space may end a row, or be part of one. Write «.» for each open cell, with «/» or a line break between the rows.`,
  twoLetters: ({ letters: [first, second] }: InputErrors['twoLetters']): Text =>
    t`This map has two readings, because it has both ${code(first)} and ${code(second)}. Write «S» for every start and «G» for every goal.`,
  missingEnd: ({ end }: InputErrors['missingEnd']): Text =>
    end === 'start'
      ? t`The map has no start. Mark one with «S» or «A».`
      : t`The map has no goal. Mark one with «G», «B» or «E».`,
  wrongMapSize: ({ text, rows, columns }: InputErrors['wrongMapSize']): Text =>
    t`The size ${quote(text)} does not match the map, which has ${counted(rows, 'row')} and ${counted(columns, 'column')}.`,
  badMazeOption: ({ text }: InputErrors['badMazeOption']): Text =>
    t`${quote(text)} cannot be used like this. After the map may come one of «diagonal» and «knight», and one «break» with a number, such as «break 2».`,
};
