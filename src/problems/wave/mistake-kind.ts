/** The mistakes of grids and graphs. Their words are in `wave-mistakes.ts`, under `src/view/messages`. */
export type WaveMistakeKind =
  | 'movesForCells'
  | 'sidesSwapped'
  | 'squareOnly'
  | 'onlyRightAndDown'
  | 'firstWayFound'
  | 'markedWhenTakenOut'
  | 'triesEveryWay'
  | 'deepRecursion';
